// The dialog that opens a table with options: the game's rules, from their schema, and the room's.

import { chosenBot } from "../room/seats.js";
import { button, h } from "../ui/dom.js";
import { recall, remember } from "../ui/memory.js";
import { openDialog } from "../ui/overlays.js";
import { phrase, say } from "../ui/words.js";

/** @typedef {import("../games/contract.js").RuleWords} RuleWords */

/** @type {Record<string, import("../ui/words.js").Phrase>} */
const SKILLS = {
  random: ["Beginner", "新手"],
  rule: ["Steady", "普通"],
  aggro: ["Aggressive", "快攻"],
  control: ["Defensive", "控场"],
  search: ["Strong", "高手"],
};

export const botSeconds = () => recall("bot seconds") ?? 0.9;

/** @param {string} label @param {[unknown, string][]} choices @param {unknown} chosen @param {(value: any) => void} choose */
function select(label, choices, chosen, choose) {
  const onchange = (/** @type {Event} */ { target }) =>
    choose(choices[/** @type {HTMLSelectElement} */ (target).selectedIndex][0]);
  return h(
    "label.field",
    null,
    label,
    h(
      "select",
      { onchange },
      choices.map(([value, words]) => h("option", { selected: value === chosen }, words)),
    ),
  );
}

/** @param {string} label @param {import("../ui/dom.js").Props} props @param {(text: string) => void} enter */
function input(label, props, enter) {
  const oninput = (/** @type {Event} */ { target }) =>
    enter(/** @type {HTMLInputElement} */ (target).value);
  return h("label.field", null, label, h("input", { ...props, oninput }));
}

/** The values that a schema allows, if they are few. @param {any} schema @returns {unknown[]} */
function valuesOf(schema) {
  if (schema.anyOf) return schema.anyOf.flatMap(valuesOf);
  if (schema.type === "boolean") return [true, false];
  return schema.type === "null" ? [null] : (schema.enum ?? []);
}

/** @param {string} key @param {any} schema @param {RuleWords | undefined} words @param {(value: unknown) => void} choose */
function ruleField(key, schema, words, choose) {
  const label = words ? phrase(words.label) : key.replaceAll("_", " ");
  /** @type {[unknown, string][]} */
  const choices = words
    ? words.values.map(([value, ...wording]) => [value, phrase(wording)])
    : valuesOf(schema).map((value) => [
        value,
        value === true
          ? say("Yes", "是")
          : value === false
            ? say("No", "否")
            : String(value ?? "–"),
      ]);
  if (choices.length > 1) return select(label, choices, schema.default, choose);
  const { type, minimum: min, maximum: max, default: value } = schema;
  if (type === "string") return input(label, { value }, choose);
  if (type !== "integer" && type !== "number") return null;
  return input(label, { type: "number", min, max, value }, (text) =>
    choose(text ? Number(text) : undefined),
  );
}

/**
 * @param {string} title @param {import("../api.js").GameInfo} game @param {import("../games/contract.js").Listing} listing
 * @param {(rules: object, settings: object) => Promise<void>} create
 */
export function openSettings(title, game, listing, create) {
  /** @type {Record<string, unknown>[]} */
  const [rules, settings] = [{}, {}];
  const set = (/** @type {string} */ key) => (/** @type {unknown} */ value) =>
    void (settings[key] = value);
  const seconds = (/** @type {number[]} */ counts) =>
    counts.map(
      (count) => /** @type {[number, string]} */ ([count, say(`${count} s`, `${count} 秒`)]),
    );
  const ruleFields = Object.entries(game.rules.properties ?? {}).map(([key, schema]) =>
    ruleField(key, schema, listing.rules?.[key], (value) => (rules[key] = value)),
  );
  const tableFields = [
    input(
      say("Table name", "桌名"),
      { maxlength: 24, placeholder: say("Optional", "可不填") },
      set("name"),
    ),
    select(
      say("Who can find it", "谁能看到"),
      [
        [true, say("Everyone", "所有人")],
        [false, say("Only by link", "仅凭链接")],
      ],
      true,
      set("listed"),
    ),
    select(
      say("Turn timer", "出牌时限"),
      [[null, say("None", "不限")], ...seconds([15, 30, 60, 120])],
      null,
      set("turn_seconds"),
    ),
    select(
      say("If someone quits", "有人退出时"),
      [
        ["abort", say("End the game", "中止对局")],
        ["bot", say("A bot plays on", "电脑接替")],
      ],
      "abort",
      set("on_quit"),
    ),
    select(
      say("Bots’ pace", "电脑速度"),
      [
        [1.6, say("Relaxed", "从容")],
        [0.9, say("Normal", "正常")],
        [0.4, say("Quick", "快")],
        [0, say("Instant", "立即")],
      ],
      botSeconds(),
      (value) => remember("bot seconds", value),
    ),
    game.bots.length > 1 &&
      select(
        say("Bots’ skill", "电脑水平"),
        game.bots.map((bot) => [bot, Object.hasOwn(SKILLS, bot) ? phrase(SKILLS[bot]) : bot]),
        chosenBot(game),
        (bot) => remember(`bot ${game.name}`, bot),
      ),
    game.claims &&
      select(
        say("Pause for claims", "吃碰等待"),
        [[0, say("None", "无")], ...seconds([2, 4])],
        0,
        set("pause_seconds"),
      ),
  ];
  const confirm = button(".primary.big", say("Open the table", "开桌"), () =>
    create(rules, settings),
  );
  const form = h(
    ".settings",
    null,
    ruleFields.some(Boolean) && [h("h3", null, say("Rules", "规则")), ...ruleFields],
    h("h3", null, say("Table", "牌桌")),
    tableFields,
  );
  openDialog(title, form, confirm);
}
