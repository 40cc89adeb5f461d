// A seat's hand: face up for its owner and in a replay of all hands, and otherwise face down.

import { arrowKeys, h, times } from "../../../ui/dom.js";
import { playerAt } from "../../../ui/players.js";
import { counted, say } from "../../../ui/words.js";
import { cardFace, cardLabel, cardNotes } from "../cards.js";
import { backArt } from "../art/pictures.js";

/** @typedef {import("../table.js").Table} Table */

/** @param {Table["scene"]} scene @param {number} seat
 * @returns {import("../cards.js").Card[] | undefined} nothing if the hand is hidden */
export const cardsOf = (scene, seat) =>
  seat === scene.seat ? scene.view.hand : scene.views?.[seat].hand;

/** @param {Table} table @param {number} seat */
export function hand({ scene, near, aim }, seat) {
  const cards = cardsOf(scene, seat);
  const end = seat === near ? "near" : "far";
  if (!cards) return backs(scene.view.hand_sizes[seat], end);
  const { swapping } = scene.views?.[seat] ?? scene.view;
  const held = cards.map((card, at) => {
    const twins = cards.slice(0, at).filter(({ name }) => name === card.name).length;
    const is = { spell: card.kind === "spell", swapped: swapping?.includes(at + 1) };
    const props = {
      ...aim.props({ kind: "card", seat, place: at + 1 }, is),
      key: `${twins} ${card.name}`,
      title: cardNotes(card).join("\n"),
      "aria-label": cardLabel(card),
    };
    return h("button.duel-card", props, cardFace(card));
  });
  const { name } = playerAt(scene, seat);
  const count = cards.length || 1;
  return h(
    `.duel-hand.${end}`,
    {
      key: seat,
      role: "group",
      "aria-label": scene.views
        ? say(`${name}’s hand`, `${name} 的手牌`)
        : say("Your hand", "手牌"),
      "data-hand": seat === near,
      vars: { count, "phone-row": count > 4 ? Math.ceil(count / 2) : count },
      is: { discarding: scene.view.phase === "discarding" },
      onkeydown: arrowKeys,
    },
    held,
  );
}

/** @param {number} count @param {string} end */
function backs(count, end) {
  const label = say(`${counted(count, "card")} in hand`, `${count} 张手牌`);
  return h(
    `.duel-backs.${end}`,
    { key: end, role: "img", "aria-label": label },
    times(count, () => h("span.duel-back", null, backArt())),
  );
}
