// The controls that go from one game of a log to another.

import { icon } from "../ui/art.js";
import { button, h } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { addressOf } from "./logs.js";

/** @param {import("./logs.js").Log} log @param {number | null} number @param {number | null} games null if not yet counted */
export function gamePicker(log, number, games) {
  const [here, last] = [number ?? 0, games ?? Infinity];
  /** @param {number} to */
  const go = (to) => (location.hash = addressOf(log, { game: Math.min(last, Math.max(1, to)) }));
  /** @param {Event} event */
  function onchange({ target }) {
    const typed = Math.trunc(/** @type {HTMLInputElement} */ (target).valueAsNumber);
    if (!Number.isNaN(typed)) go(typed);
  }
  /** @param {"back" | "next"} name @param {string} label @param {number} to @param {boolean} disabled */
  const step = (name, label, to, disabled) =>
    button(".plain", icon(name), () => go(to), { key: name, "aria-label": label, disabled });
  return h(
    ".picker",
    { is: { long: last > 999 } },
    step("back", say("Previous game", "上一局"), here - 1, here <= 1),
    h("input.game-number", {
      key: "number",
      type: "number",
      min: 1,
      max: games,
      value: number || null,
      vars: { digits: String(games ?? 10 ** 5).length },
      "aria-label": games
        ? say(`Game, of ${games}`, `第几局，共 ${games} 局`)
        : say("Game", "第几局"),
      onchange,
    }),
    h("small", null, `/\u00a0${games?.toLocaleString("en") ?? "…"}`),
    step("next", say("Next game", "下一局"), here + 1, here >= last),
  );
}
