// The viewer's keys. A control has them only for someone who came to it with the keyboard.

import { dropFocus } from "../ui/dom.js";

/** @type {import("../ui/keys.js").Shortcut[]} */
export const SHORTCUTS = [
  [
    ["←", "↑"],
    ["Previous move", "上一步"],
  ],
  [
    ["→", "↓"],
    ["Next move", "下一步"],
  ],
  [["Home"], ["To the deal", "回到开局"]],
  [["End"], ["To the end", "跳到结束"]],
  [["Space"], ["Start or stop autoplay", "开始或暂停自动播放"]],
];

/** For a match of several hands. @type {import("../ui/keys.js").Shortcut[]} */
export const HAND_SHORTCUTS = [
  [
    ["[", "PgUp"],
    ["Previous hand", "上一小局"],
  ],
  [
    ["]", "PgDn"],
    ["Next hand", "下一小局"],
  ],
  [["L"], ["List the hands", "列出各小局"]],
];

/** @type {Record<string, 1 | -1>} */
const HAND_STEPS = { "[": -1, PageUp: -1, "]": 1, PageDown: 1 };

/** @type {Record<string, number>} */
const STEPS = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

// `:focus-visible` cannot tell this, since the first key that is pressed turns it on.
let byPointer = false;
addEventListener("pointerdown", () => (byPointer = true), true);
addEventListener("keydown", ({ key }) => (byPointer &&= key !== "Tab"), true);

/** Whether a control that was reached with Tab has a use for this key. @param {Element} focused @param {string} key */
const isNeededBy = (focused, key) =>
  focused.matches("input, select, pre") || (key === " " && focused.matches("button, summary"));

/**
 * @param {HTMLElement} root @param {AbortSignal} signal
 * @param {{step: (by: number) => void, toggleAutoplay: () => void,
 *   stepHand: ((by: 1 | -1) => void) | null}} viewer
 */
export function listenForKeys(root, signal, viewer) {
  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const { key } = event;
    const focused = /** @type {Element} */ (event.target);
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (document.querySelector("dialog[open]")) return;
    const named =
      ["?", "l", "L", "Escape"].includes(key) && root.querySelector(`[data-hotkey="${key}" i]`);
    if (named instanceof HTMLElement && (key === "?" || byPointer || !focused.matches("select"))) {
      named.click();
    } else if (viewer.stepHand && Object.hasOwn(HAND_STEPS, key)) {
      if (!byPointer && isNeededBy(focused, key)) return;
      viewer.stepHand(HAND_STEPS[key]);
    } else if (key === " " || Object.hasOwn(STEPS, key)) {
      if (byPointer) dropFocus();
      else if (isNeededBy(focused, key)) return;
      if (key !== " ") viewer.step(STEPS[key]);
      else if (!event.repeat) viewer.toggleAutoplay();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
  // After a click, the key is taken before the board sees it; after Tab, only if the board leaves it.
  addEventListener("keydown", (event) => byPointer && pressed(event), { signal, capture: true });
  addEventListener("keydown", (event) => byPointer || pressed(event), { signal });
}

/** The picker's control that the keyboard last went to another game with. @type {string | undefined} */
let leftFrom;

/** Each game is a new page, which would leave the keyboard nowhere. @param {HTMLElement} root @param {AbortSignal} signal */
export function keepPickerFocus(root, signal) {
  const control = leftFrom && root.querySelector(`.picker [data-key=${leftFrom}]`);
  if (control instanceof HTMLElement) control.focus();
  signal.addEventListener("abort", () => {
    const focused = root.querySelector(".picker :focus");
    leftFrom = (!byPointer && focused?.getAttribute("data-key")) || undefined;
  });
}
