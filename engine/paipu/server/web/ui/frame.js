// The frame that a live table and a replay share: the bar, the stage and the side window.

import { icon } from "./art.js";
import { button, h } from "./dom.js";
import { lang, say, switchLanguage } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

export function languageButton() {
  const change = () => (switchLanguage(), dispatchEvent(new Event("paipu-language")));
  return button(".plain", say("中文", "EN"), change, {
    key: "language",
    lang: lang === "zh" ? "en" : "zh-Hans",
  });
}

/** A button whose words give way to its icon on a phone.
 * @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => unknown} onclick @param {import("./dom.js").Props} [props] */
export function tool(name, label, onclick, props) {
  return button(".plain.tool", [icon(name), h("span", null, label)], onclick, {
    key: name,
    "aria-label": label,
    ...props,
  });
}

/** @param {Child} title @param {Child[]} tools */
export function bar(title, ...tools) {
  const home = h(
    "a.button.plain",
    { href: "#/", "aria-label": say("Lobby", "大厅") },
    icon("back"),
  );
  return h("header.bar", null, home, h("h1", null, title), ...tools);
}

/** Where the keys begin: at what the board marks `data-start`, or else at an end of the hand.
 * @param {HTMLElement} root @param {string} key */
function startOf(root, key) {
  return (
    root.querySelector("[data-start].hinted:not(:focus)") ??
    root.querySelector("[data-start]:not(:focus)") ??
    [...root.querySelectorAll("[data-hand] button:enabled")].at(key === "ArrowLeft" ? -1 : 0)
  );
}

/** Keys that work anywhere on the page: those that a board's buttons name, and ways into a hand.
 * @param {HTMLElement} root @param {AbortSignal} signal */
export function listenForHotkeys(root, signal) {
  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const focused = /** @type {HTMLElement} */ (event.target);
    // An Enter that is held down must not go on to play the card that it has just reached.
    if (event.repeat && event.key === "Enter" && focused.closest(".stage")) event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented)
      return;
    if (focused.closest("input, select, dialog")) return;
    // Enter presses whatever has the focus, unless that is a card to raise or has just been used to raise some.
    if (
      event.key === "Enter" &&
      focused.matches("a, summary, button:not(.card, [data-hotkey='h'])")
    )
      return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const named = [...root.querySelectorAll(`[data-hotkey="${CSS.escape(key)}"]:enabled`)];
    // A key that names several buttons presses the one with the focus, or else brings it to one.
    const meant = named.length === 1 ? named[0] : named.find((each) => each === focused);
    const entering = key === "Enter" ? !focused.matches("button") : /^Arrow(Left|Right)$/.test(key);
    const start =
      named.find((each) => each.matches(".hinted")) ?? named[0] ?? (entering && startOf(root, key));
    if (meant instanceof HTMLElement) meant.click();
    else if (start instanceof HTMLElement) start.focus();
    else return;
    event.preventDefault();
  }
  addEventListener("keydown", pressed, { signal });
}
