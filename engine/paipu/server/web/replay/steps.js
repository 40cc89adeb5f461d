// What the viewer steps through, in words: the sound moves, and the findings.

import { narratorOf, reworded } from "../games/wording.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";

/**
 * @typedef {object} Step
 * @property {number} move the one whose position is shown
 * @property {string[]} lines for the board
 * @property {() => HTMLElement[]} words for people, a line each
 * @property {boolean} [faulty]
 * @property {string} [finding] what is at fault, in short
 * @property {boolean} [silent] whether it tells nobody anything, as when a result is acknowledged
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
  const [narrate, narrateAll] = [narratorOf(play), narratorOf(play)];
  const eyes = seat ?? players.length;
  const played = moves.map(({ events, lines: told }, move) => {
    const lines = events[eyes]
      .map((event, at) => narrate(event, told[eyes][at], players))
      .filter(Boolean);
    const here = findings.filter((finding) => finding.move === move);
    const words = () => [
      ...lines.map((line) => reworded(play, line, players)),
      ...here.map((finding) => findingOf(finding, play, players)),
    ];
    const all = events[players.length].map((event, at) =>
      narrateAll(event, told[players.length][at], players),
    );
    const silent = move > 0 && !here.length && !all.some(Boolean) && !lines.length;
    return {
      move,
      lines,
      words,
      numbered: true,
      silent,
      faulty: here.length > 0,
      finding: here[0]?.message,
    };
  });
  // A refused move comes straight after the last sound one, and so has the number that it had.
  const refusedFirst = findings
    .filter(({ move }) => move === undefined)
    .sort((one, other) => +!one.refused - +!other.refused);
  const found = refusedFirst.map((finding) => ({
    move: moves.length - 1,
    lines: [],
    words: () =>
      finding.refused
        ? [refusalOf(finding.refused, play, players, views[finding.refused.seat])]
        : [findingOf(finding, play, players)],
    finding: finding.message,
    faulty: true,
    numbered: Boolean(finding.refused),
  }));
  return [...played, ...found];
}

/** @param {import("./moves.js").Finding} finding @param {Play} play @param {string[]} names */
const findingOf = ({ message, detail }, play, names) =>
  h(
    "span",
    null,
    say("Audit: ", "审计："),
    message,
    detail && [" – ", reworded(play, detail, names)],
  );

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
