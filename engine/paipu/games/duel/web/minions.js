// A seat's row of minions, with the gaps that a card can be summoned into.

import { arrowKeys, button, h } from "../../ui/dom.js";
import { playerAt } from "../../ui/players.js";
import { say } from "../../ui/words.js";
import { cardName, keywordMeanings, minionFace, minionLabel } from "./cards.js";
import { blow } from "./field.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table @param {number} seat */
export function minions(table, seat) {
  const { scene, near, aim, field } = table;
  const gapAt = (/** @type {number} */ place) => seat === near && gap(table, place);
  const row = field.sides[seat]
    .slice(1)
    .map((figure) => [minion(table, seat, figure), !figure.dead && gapAt(figure.place + 1)]);
  const onclick = (/** @type {PointerEvent} */ at) => {
    const action = aim.picked?.startsWith("summon") && at.detail > 0 && aim.actionAt(at);
    if (action) aim.act(action);
  };
  const { name } = playerAt(scene, seat);
  return h(
    `.duel-board.${seat === near ? "near" : "far"}`,
    {
      key: seat,
      role: "group",
      "aria-label": say(`${name}’s minions`, `${name} 的随从`),
      "data-piece": JSON.stringify({ kind: "board", seat, place: 0 }),
      vars: { count: row.length || 1 },
      onclick,
      onkeydown: arrowKeys,
    },
    gapAt(1),
    row,
  );
}

/** @param {Table} table @param {number} seat @param {import("./field.js").Figure} figure */
function minion({ scene, near, aim }, seat, figure) {
  const { id, place, dead, arrived, minion: state } = figure;
  const is = { arrived, resting: state.resting, ready: state.ready && scene.view.turn === seat };
  const props = {
    ...(dead ? { is: { ...is, dead } } : aim.props({ kind: "minion", seat, place }, is)),
    // With a card picked up, a press on one's own board belongs to the nearest gap.
    ...(aim.picked?.startsWith("summon") && seat === near && { onclick: null }),
    key: id,
    disabled: dead,
    title: [cardName(state.card), ...keywordMeanings(state.card)].join("\n"),
    "data-figure": id,
    "aria-label": minionLabel(state),
  };
  return h("button.duel-minion", props, minionFace(state), blow(figure));
}

/** @param {Table} table @param {number} place */
function gap({ scene, near, aim, hint }, place) {
  const action = aim.actionTo(`at ${place}`);
  if (!action) return null;
  const board = scene.view.boards[near];
  const neighbour = board.length > 0 && cardName((board[place - 1] ?? board.at(-1)).card);
  const label = !neighbour
    ? say("Summon here", "召唤到这里")
    : place > board.length
      ? say(`Summon to the right of ${neighbour}`, `召唤到${neighbour}右边`)
      : say(`Summon to the left of ${neighbour}`, `召唤到${neighbour}左边`);
  return button(".duel-gap", "+", () => aim.act(action), {
    key: place,
    is: { nearest: aim.drag?.action === action, hinted: hint.favours(action) },
    "data-action": action,
    "data-start": true,
    "aria-label": label,
  });
}
