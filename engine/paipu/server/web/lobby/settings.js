// The dialog that opens a table with options: the game's rules, and the table's own settings.

import { chosenBot } from "../room/seats.js";
import { button, h, render } from "../ui/dom.js";
import { recall, remember } from "../ui/memory.js";
import { openDialog } from "../ui/overlays.js";
import { phrase, say } from "../ui/words.js";
import { ruleOptions, tableOptions, usualOf } from "./options.js";
import { isFixed, presetKeys, presetsOf, suggestedRules } from "./rules.js";

/** @typedef {import("./options.js").Option} Option */
/** @typedef {import("../api.js").GameInfo} GameInfo */

// The host may leave the page to send the link. The server shortens this to what it allows.
const REVEAL_SECONDS = 3600;

/** What every table from this browser has, unless the form says otherwise. @param {GameInfo} game */
export const usualSettings = (game) => ({
  bots: "seated",
  stand_ins: !game.accounts,
  bot_seconds: recall("bot seconds") ?? 0.9,
  default_bot: chosenBot(game),
  reveal_seconds: REVEAL_SECONDS,
});

/** @param {Option} option @param {unknown} value @param {(value: unknown) => void} choose */
function control({ choices, typed, usual }, value, choose) {
  if (choices.length > 1) {
    const onchange = (/** @type {Event} */ { target }) =>
      choose(choices[/** @type {HTMLSelectElement} */ (target).selectedIndex][0]);
    const options = choices.map(([each, words]) =>
      h("option", { selected: each === value }, words),
    );
    return h("select", { onchange }, options);
  }
  /** @param {Event} event */
  function oninput({ target }) {
    const text = /** @type {HTMLInputElement} */ (target).value;
    choose(typed?.type !== "number" ? text : text ? Number(text) : usual);
  }
  return typed && h("input", { ...typed, value, oninput });
}

/** Fields that keep `chosen` up to date. One that does not apply is hidden.
 * @param {Option[]} options @param {Record<string, unknown>} chosen @param {() => void} [changed] */
function fieldsFor(options, chosen, changed) {
  const fields = options.map((option) => {
    const choose = (/** @type {unknown} */ value) => (
      (chosen[option.key] = value),
      hideUnused(),
      changed?.()
    );
    const made = control(option, chosen[option.key], choose);
    return made && h("label.field", null, option.label, made);
  });
  const hideUnused = () =>
    fields.forEach((field, at) =>
      field?.toggleAttribute("hidden", options[at].applies?.(chosen) === false),
    );
  hideUnused();
  return fields.filter((field) => field !== undefined);
}

/** The game's presets, each of which fills in the fields, and the fields.
 * @param {GameInfo} game @param {import("../games/contract.js").Listing} listing
 * @param {Option[]} options @param {Record<string, unknown>} rules */
function rulesForm(game, listing, options, rules) {
  const open = options.filter(({ key }) => !isFixed(game, key));
  const [presets, usual] = [presetsOf(game, listing), usualOf(options)];
  const [row, fields] = [h(".presets"), h(".rule-fields")];
  /** @param {import("../games/contract.js").Preset} preset @returns {HTMLElement} */
  function presetButton({ label, about, rules: own }) {
    const values = presetKeys(listing).map((key) => [key, key in own ? own[key] : usual[key]]);
    const words = [phrase(label), about && h("small", null, phrase(about))];
    return button("", words, () => (Object.assign(rules, Object.fromEntries(values)), fill()), {
      "aria-pressed": values.every(([key, value]) => rules[key] === value),
    });
  }
  const mark = () => render(row, presets.map(presetButton));
  const fill = () => (fields.replaceChildren(...fieldsFor(open, rules, mark)), mark());
  fill();
  return (
    fields.hasChildNodes() && [
      h("h3", null, say("Rules", "规则")),
      presets.length > 1 && row,
      fields,
    ]
  );
}

/**
 * @param {string} title @param {GameInfo} game @param {import("../games/contract.js").Listing} listing
 * @param {(rules: object, settings: object) => Promise<void>} create
 */
export function openSettings(title, game, listing, create) {
  const [ofRules, ofTable] = [ruleOptions(game, listing), tableOptions(game)];
  const rules = { ...usualOf(ofRules), ...suggestedRules(game, listing) };
  const settings = { ...usualOf(ofTable), ...usualSettings(game) };
  const form = h(
    ".settings",
    null,
    rulesForm(game, listing, ofRules, rules),
    h("h3", null, say("Table", "牌桌")),
    fieldsFor(ofTable, settings),
  );
  function confirm() {
    if (![...form.querySelectorAll("input")].every((field) => field.reportValidity())) return;
    remember("bot seconds", settings.bot_seconds);
    remember(`bot ${game.name}`, settings.default_bot);
    const changed = ofRules.filter(
      ({ key, usual, applies }) => rules[key] !== usual && applies?.(rules) !== false,
    );
    create(Object.fromEntries(changed.map(({ key }) => [key, rules[key]])), settings);
  }
  openDialog(title, form, button(".primary.big", say("Open the table", "开桌"), confirm));
}
