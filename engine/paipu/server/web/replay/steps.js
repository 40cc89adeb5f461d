// What the viewer steps through, in words: the sound moves, and then each finding by itself.

import { narratorOf, reworded } from "../games/wording.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";

/**
 * @typedef {object} Step
 * @property {number} move the one whose position is shown
 * @property {string[]} lines for the board
 * @property {() => HTMLElement[]} words for people, a line each
 * @property {boolean} [faulty]
 * @property {boolean} numbered whether it is someone's move, or the deal
 */

/** @typedef {import("./moves.js").Replay} Replay */
/** @typedef {import("../games/contract.js").Play} Play */

/**
 * @param {Replay} replay @param {Play} play @param {number | null} seat null for all hands
 * @param {any[]} views each seat's, after the last sound move
 * @returns {Step[]}
 */
export function stepsOf({ moves, findings, players }, play, seat, views) {
  const narrate = narratorOf(play);
  const eyes = seat ?? players.length;
  const played = moves.map(({ events, lines: told }, move) => {
    const lines = events[eyes]
      .map((event, at) => narrate(event, told[eyes][at], players))
      .filter(Boolean);
    const words = () => lines.map((line) => reworded(play, line, players));
    return { move, lines, words, numbered: true };
  });
  // A refused move comes straight after the last sound one, and so has the number that it had.
  const refusedFirst = [...findings].sort((one, other) => +!one.refused - +!other.refused);
  const found = refusedFirst.map(({ message, refused }) => ({
    move: moves.length - 1,
    lines: [],
    words: () =>
      refused
        ? [refusalOf(refused, play, players, views[refused.seat])]
        : [h("span", null, say("Audit: ", "审计："), message)],
    faulty: true,
    numbered: Boolean(refused),
  }));
  return [...played, ...found];
}

/** @param {import("./moves.js").Refused} refused @param {Play} play @param {string[]} names @param {any} view */
function refusalOf({ seat, label, text, reason }, play, names, view) {
  const tried = label === null ? text && h("bdi", null, text) : reworded(play, label, names, view);
  return h(
    "span",
    null,
    h("bdi", null, names[seat] ?? say("Someone", "有人")),
    tried ? [say(" tries “", " 试图“"), tried, "”"] : say(" tries a move", " 试图行动"),
    say(". Refused: ", "，被拒绝："),
    reworded(play, reason, names, view),
  );
}
