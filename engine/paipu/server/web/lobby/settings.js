// The dialog that opens a table with options: the game's rules, from their schema, and the room's.

import { chosenBot } from "../room/seats.js";
import { button, h } from "../ui/dom.js";
import { recall, remember } from "../ui/memory.js";
import { openDialog } from "../ui/overlays.js";
import { phrase, say } from "../ui/words.js";
import { isFixed } from "./rules.js";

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

/** The alternatives in a schema, with references followed. @param {any} schema @param {any} definitions @returns {any[]} */
function alternativesOf(schema, definitions) {
  if (schema.$ref) return alternativesOf(definitions[schema.$ref.split("/").at(-1)], definitions);
  return (
    schema.anyOf?.flatMap((/** @type {any} */ each) => alternativesOf(each, definitions)) ?? [
      schema,
    ]
  );
}

/** The values that an alternative allows, if they are few. @param {any} schema @returns {unknown[] | undefined} */
function valuesOf(schema) {
  if (schema.type === "boolean") return [true, false];
  return schema.type === "null" ? [null] : schema.enum;
}

/** @param {any} schema @param {any} value */
function allows(schema, value) {
  const typed = typeof value === (schema.type === "integer" ? "number" : schema.type);
  return (
    valuesOf(schema)?.includes(value) ??
    (typed && !(value < schema.minimum || value > schema.maximum))
  );
}

/** @param {unknown} value */
const plainWords = (value) =>
  value === true
    ? say("Yes", "是")
    : value === false
      ? say("No", "否")
      : typeof value === "object"
        ? "–"
        : String(value);

/**
 * The board gives the words, but the schema says what may be chosen: house rules that inherit a
 * board may allow other values, or have another default.
 * @param {any} schema @param {any} definitions @param {RuleWords | undefined} words @returns {[unknown, string][]}
 */
function choicesOf(schema, definitions, words) {
  const alternatives = alternativesOf(schema, definitions);
  const worded = new Map(words?.values.map(([value, ...wording]) => [value, phrase(wording)]));
  const values = new Set([
    ...[...worded.keys()].filter((value) => alternatives.some((each) => allows(each, value))),
    ...alternatives.flatMap((each) => valuesOf(each) ?? []),
  ]);
  if (values.size && "default" in schema) values.add(schema.default);
  return [...values].map((value) => [value, worded.get(value) ?? plainWords(value)]);
}

/** @param {string} key @param {any} rules the schema of them all @param {RuleWords | undefined} words @param {(value: unknown) => void} choose */
function ruleField(key, rules, words, choose) {
  const schema = rules.properties[key];
  const label = words ? phrase(words.label) : key.replaceAll("_", " ");
  const choices = choicesOf(schema, rules.$defs, words);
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
  /** @param {string} label @param {string} key */
  const allowed = (label, key) =>
    select(
      label,
      [
        [true, say("Allowed", "允许")],
        [false, say("Off", "关闭")],
      ],
      true,
      set(key),
    );
  const ruleFields = Object.keys(game.rules.properties ?? {})
    .filter((key) => !isFixed(game, key))
    .map((key) =>
      ruleField(key, game.rules, listing.rules?.[key], (value) => (rules[key] = value)),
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
    input(
      say("Number of games", "局数"),
      { type: "number", min: 1, max: 1000, placeholder: say("Any", "不限") },
      (text) => set("series")(text ? Number(text) : null),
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
    allowed(say("Hints", "提示"), "hints"),
    allowed(say("Chat", "聊天"), "chat"),
    allowed(say("Spectators", "观战"), "spectators"),
    select(
      say("Who can add bots", "谁能添加电脑"),
      [
        ["anyone", say("Anyone", "任何人")],
        ["seated", say("Only the seated", "仅入座玩家")],
      ],
      "anyone",
      set("bots"),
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
