// The ways from one game of a log to another.

import { button, h } from "../ui/dom.js";
import { say } from "../ui/words.js";

/** @param {string} id @param {number} number */
const addressOf = (id, number) => `#/replay/${id}?game=${number}`;

/** @param {string} id @param {number} number @param {number} games */
export function gamePicker(id, number, games) {
  /** @param {Event} event */
  function onchange({ target }) {
    const typed = Math.trunc(Number(/** @type {HTMLInputElement} */ (target).value));
    location.hash = addressOf(id, Math.min(games, Math.max(1, typed)));
  }
  return [
    h("input.game-number", {
      type: "number",
      min: 1,
      max: games,
      value: number,
      "aria-label": say(`Game, of ${games}`, `第几局，共 ${games} 局`),
      onchange,
    }),
    h("small", null, `\u00a0/\u00a0${games}`),
  ];
}

/** Stands in for a game that cannot be shown, and leads to the log's other games.
 * @param {string} id @param {number} number @param {number} games @param {string} why */
export function unshownPanel(id, number, games, why) {
  /** @param {string} label @param {number} to */
  const step = (label, to) =>
    button(".primary", label, () => (location.hash = addressOf(id, to)), {
      disabled: to < 1 || to > games,
    });
  return h(
    "main.panel.alone",
    null,
    h("h1", null, say(`Game ${number} cannot be shown`, `无法显示第 ${number} 局`)),
    h("p.finding", { role: "alert" }, why),
    h("label", null, say("Go to game ", "跳到牌局 "), gamePicker(id, number, games)),
    h(
      ".row",
      null,
      step(say("Previous game", "上一局"), Math.min(number - 1, games)),
      step(say("Next game", "下一局"), number + 1),
    ),
    id !== "local" && h("a.button", { href: "#/" }, say("To the lobby", "返回大厅")),
  );
}
