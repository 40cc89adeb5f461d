// A table's rules: those that the server has fixed, the one-click games, and their summary.

import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";
import {
  allowsRule,
  plainWords,
  ruleOptions,
  secondsWords,
  tableOptions,
  usualOf,
} from "./options.js";

/** @typedef {import("../api.js").GameInfo} GameInfo */
/** @typedef {import("../games/contract.js").Listing} Listing */
/** @typedef {import("./options.js").Option} Option */

/** @param {GameInfo} game @param {string} key */
export const isFixed = (game, key) => game.rules.properties?.[key]?.enum?.length === 1;

/** The options by which a game's presets differ. @param {Listing} listing */
export const presetKeys = ({ presets = [] }) => [
  ...new Set(presets.flatMap(({ rules }) => Object.keys(rules))),
];

/**
 * The presets that this server allows. One that is silent on a fixed option which another sets is
 * left out too, since its label may no longer hold.
 * @param {GameInfo} game @param {Listing} listing
 */
export function presetsOf(game, listing) {
  const allowed = (/** @type {string} */ key, /** @type {unknown} */ value) =>
    value === undefined ? !isFixed(game, key) : allowsRule(game, key, value);
  const keys = presetKeys(listing);
  return (listing.presets ?? []).filter(({ rules }) =>
    keys.every((key) => allowed(key, rules[key])),
  );
}

/** The rules that the board suggests, as far as this server leaves them open.
 * @param {GameInfo} game @param {Listing} listing */
export const suggestedRules = (game, { suggested = {} }) =>
  Object.fromEntries(
    Object.entries(suggested).filter(([key, value]) => allowsRule(game, key, value)),
  );

// These settings are told to every joiner; the others only where they are unusual.
const ALWAYS_TOLD = ["turn_seconds", "on_quit", "pause_seconds"];
const NEVER_TOLD = ["name", "bot_seconds", "bots"];

/** `null` if there is nothing to tell. @param {Option} option @param {any} value @param {(string | null)[]} names */
function wordsFor({ key, usual, choices, namesSeat }, value, names) {
  if (namesSeat && typeof value === "number") return names[value] || say("A free seat", "空位");
  const chosen = choices.find(([each]) => each === value)?.[1];
  if (chosen || value === null || value === undefined) return chosen ?? null;
  if (typeof value === "object") return isSame(value, usual) ? null : say("Custom", "自定义");
  return key.endsWith("_seconds") ? secondsWords(value) : plainWords(value);
}

/** @param {unknown} one @param {unknown} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Option[]} options @param {Record<string, any>} values @param {(string | null)[]} names */
function factsOf(options, values, names) {
  const all = { ...usualOf(options), ...values };
  return options.flatMap((option) => {
    const { key, label, usual, applies } = option;
    const words = applies?.(all) !== false && wordsFor(option, all[key], names);
    return words ? [{ key, label, words, unusual: !isSame(all[key], usual) }] : [];
  });
}

/** The rules that are not the game's usual ones, as text.
 * @param {GameInfo} game @param {Listing} listing @param {object} rules @param {(string | null)[]} names */
export const unusualRules = (game, listing, rules, names) =>
  factsOf(ruleOptions(game, listing), rules, names)
    .filter(({ unusual }) => unusual)
    .map(({ label, words }) => `${label}${say(": ", "：")}${words}`);

/** All that a joiner should know of a table.
 * @param {GameInfo} game @param {Listing} listing @param {object} rules @param {object} settings @param {string[]} names */
export function rulesList(game, listing, rules, settings, names) {
  const ofTable = factsOf(tableOptions(game), settings, names).filter(
    ({ key, unusual }) => ALWAYS_TOLD.includes(key) || (unusual && !NEVER_TOLD.includes(key)),
  );
  const items = [...factsOf(ruleOptions(game, listing), rules, names), ...ofTable].map(
    ({ label, words, unusual }) => h("li", { is: { unusual } }, label, " ", h("b", null, words)),
  );
  return h("ul.table-rules", { "aria-label": say("The table’s rules", "本桌规则") }, items);
}
