// A table's options in words: the game's rules, from their schema, and the table's own settings.

import { phrase, say } from "../ui/words.js";

/** @typedef {import("../api.js").GameInfo} GameInfo */
/** @typedef {import("../games/contract.js").RuleWords} RuleWords */

/**
 * @typedef {object} Option
 * @property {string} key
 * @property {string} label
 * @property {any} usual its value at a new table, unless another is chosen
 * @property {[value: unknown, words: string][]} choices none if it is typed
 * @property {import("../ui/dom.js").Props} [typed] the attributes of the field that it is typed in
 * @property {(chosen: any) => boolean} [applies]
 * @property {boolean} [namesSeat]
 */

/** @type {Record<string, import("../ui/words.js").Phrase>} */
const SKILLS = {
  random: ["Beginner", "新手"],
  rule: ["Steady", "普通"],
  aggro: ["Aggressive", "快攻"],
  control: ["Defensive", "控场"],
  search: ["Strong", "高手"],
};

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

/** @param {GameInfo} game @param {string} key @param {unknown} value */
export function allowsRule({ rules }, key, value) {
  const schema = rules.properties?.[key];
  // A list or an object is left for the server to judge.
  if (schema && value instanceof Object) return !schema.enum;
  return Boolean(schema) && alternativesOf(schema, rules.$defs).some((each) => allows(each, value));
}

/** @param {unknown} value */
export const plainWords = (value) =>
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

/** @param {any} schema */
function typedAs({ type, minimum: min, maximum: max }) {
  if (type === "string") return {};
  if (type === "integer") return { type: "number", min, max };
  return type === "number" ? { type: "number", min, max, step: "any" } : undefined;
}

/** @param {GameInfo} game @param {import("../games/contract.js").Listing} listing @returns {Option[]} */
export function ruleOptions({ rules }, listing) {
  return Object.entries(rules.properties ?? {}).map(([key, schema]) => {
    const words = listing.rules?.[key];
    return {
      key,
      label: words ? phrase(words.label) : key.replaceAll("_", " "),
      usual: schema.default,
      choices: choicesOf(schema, rules.$defs, words),
      typed: typedAs(schema),
      applies: words?.applies,
      namesSeat: words?.namesSeat,
    };
  });
}

/** @param {number} count */
export const secondsWords = (count) => say(`${count} s`, `${count} 秒`);

/** @param {GameInfo} game @returns {Option[]} */
export function tableOptions(game) {
  /** @type {(key: string, label: string, ...choices: [unknown, string][]) => Option} */
  const oneOf = (key, label, ...choices) => ({ key, label, usual: choices[0]?.[0], choices });
  /** @type {(...counts: number[]) => [number, string][]} */
  const seconds = (...counts) => counts.map((count) => [count, secondsWords(count)]);
  /** @type {(key: string, label: string) => Option} */
  const allowed = (key, label) =>
    oneOf(key, label, [true, say("Allowed", "允许")], [false, say("Off", "关闭")]);
  /** @type {[string, string][]} */
  const skills = game.bots.map((bot) => [
    bot,
    Object.hasOwn(SKILLS, bot) ? phrase(SKILLS[bot]) : bot,
  ]);
  const pause = oneOf(
    "pause_seconds",
    say("Pause for claims", "吃碰等待"),
    [0, say("None", "无")],
    ...seconds(1, 2, 4),
  );
  return [
    {
      ...oneOf("name", say("Table name", "桌名")),
      usual: "",
      typed: { maxlength: 24, placeholder: say("Optional", "可不填") },
    },
    oneOf(
      "listed",
      say("Who can find it", "谁能看到"),
      [true, say("Everyone", "所有人")],
      [false, say("Only by link", "仅凭链接")],
    ),
    {
      ...oneOf("series", say("Number of games", "局数")),
      usual: null,
      typed: { type: "number", min: 1, max: 1000, placeholder: say("Any", "不限") },
    },
    oneOf(
      "turn_seconds",
      say("Turn timer", "出牌时限"),
      [null, say("None", "不限")],
      ...seconds(15, 30, 60, 120),
    ),
    oneOf(
      "on_quit",
      say("If someone quits", "有人退出时"),
      ["abort", say("End the game", "中止对局")],
      ["bot", say("A bot plays on", "电脑接替")],
    ),
    {
      ...oneOf(
        "bot_seconds",
        say("Bots’ pace", "电脑速度"),
        [1.6, say("Relaxed", "从容")],
        [0.9, say("Normal", "正常")],
        [0.4, say("Quick", "快")],
        [0, say("Instant", "立即")],
      ),
      usual: 0.9,
    },
    { ...oneOf("default_bot", say("Bots’ skill", "电脑水平"), ...skills), usual: game.default_bot },
    // With no pause, any delay would show everyone that someone can claim.
    ...(game.claims ? [{ ...pause, usual: 2 }] : []),
    ...(game.accounts ? [] : [allowed("stand_ins", say("Bots for the absent", "替离线玩家托管"))]),
    allowed("hints", say("Hints", "提示")),
    allowed("chat", say("Chat", "聊天")),
    allowed("spectators", say("Spectators", "观战")),
    oneOf(
      "bots",
      say("Who can add bots", "谁能添加电脑"),
      ["seated", say("Only the seated", "仅入座玩家")],
      ["anyone", say("Anyone", "任何人")],
    ),
  ];
}

/** @param {Option[]} options @returns {Record<string, any>} */
export const usualOf = (options) =>
  Object.fromEntries(options.map(({ key, usual }) => [key, usual]));
