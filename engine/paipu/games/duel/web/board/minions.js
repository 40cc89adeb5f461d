// A seat's row of minions, with the gaps that a card can be summoned into.

import { arrowKeys, button, h } from "../../../ui/dom.js";
import { playerAt } from "../../../ui/players.js";
import { say } from "../../../ui/words.js";
import { picture } from "../art/pictures.js";
import { cardName, minionFace, minionLabel, minionNotes } from "../cards.js";
import { blow } from "./field.js";
import { minionPage } from "./overlays.js";

/** @typedef {import("../table.js").Table} Table */

/** A spell with no target is cast by putting it on either board. @param {Table["aim"]} aim */
const spellOf = (aim) => (aim.picked?.startsWith("cast") ? aim.unconfirmed() : undefined);

/** @param {Table} table @param {number} seat */
export function minions(table, seat) {
  const { scene, near, aim, field } = table;
  const gapAt = (/** @type {number} */ place) => seat === near && gap(table, place);
  const row = field.sides[seat]
    .slice(1)
    .map((figure) => [minion(table, seat, figure), !figure.dead && gapAt(figure.place + 1)]);
  const onclick = (/** @type {PointerEvent} */ at) => {
    const action = (aim.placing || spellOf(aim)) && at.detail > 0 && aim.actionAt(at);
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
      "data-action": spellOf(aim),
      vars: { count: row.length + Number(seat === near && aim.placed !== null) || 1 },
      onclick,
      onkeydown: arrowKeys,
    },
    gapAt(1),
    row,
  );
}

/** @param {Table} table @param {number} seat @param {import("./field.js").Figure} figure */
function minion({ scene, near, aim, field }, seat, figure) {
  const { id, place, dead, arrived, minion: state } = figure;
  const ready = state.ready && scene.view.turn === seat && !aim.targeting;
  const is = { arrived, resting: state.resting, ready, firing: figure === field.source };
  const notes = minionNotes(state);
  const leftward = place > (scene.view.boards[seat].length + 1) / 2;
  const peek =
    state.card.effects &&
    !dead &&
    h("span.duel-peek", { "aria-hidden": true, is: { leftward } }, minionPage(state));
  const props = {
    ...(dead ? { is: { ...is, dead } } : aim.props({ kind: "minion", seat, place }, is)),
    // With a card picked up, such a press belongs to the nearest gap, or to the board.
    ...(((aim.placing && seat === near) || spellOf(aim)) && { onclick: null }),
    key: id,
    disabled: dead,
    title: state.card.effects ? null : [cardName(state.card), ...notes].join("\n"),
    "data-figure": id,
    "aria-label": minionLabel(state),
  };
  return h("button.duel-minion", props, minionFace(state), blow(figure), peek);
}

/** The minion that waits in its place while its battlecry is aimed.
 * @param {Table["scene"]} scene @param {Table["aim"]} aim */
function newcomer({ view }, aim) {
  const card = view.hand[Number(aim.picked?.split(" ")[1]) - 1];
  return button(
    ".duel-minion.newcomer",
    h("span.duel-oval", null, picture(card)),
    () => aim.pick(null),
    {
      key: "newcomer",
      "aria-label": say(`Put ${cardName(card)} back`, `收回${cardName(card)}`),
    },
  );
}

/** @param {Table} table @param {number} place */
function gap({ scene, near, aim, hint }, place) {
  if (aim.placed === `${aim.picked} at ${place}`) return newcomer(scene, aim);
  const action = aim.summonsAt(place);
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
    is: {
      nearest: aim.drag?.action === action,
      hinted: `${hint.advice?.action} `.startsWith(`${action} `),
    },
    "data-action": action,
    "data-start": true,
    "aria-label": label,
  });
}
