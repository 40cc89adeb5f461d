// The deal, derived again from the seed for the fairness check.

import { DECK } from "../../pieces/cards.js";

const [DEALT, BID_MADE, PASSED, LANDLORD_CHOSEN, PLAYED] = [0, 1, 2, 3, 4];

/** @param {import("../../fair/chance.js").Chance} chance @param {boolean} inBlocks */
function deal(chance, inBlocks) {
  const deck = chance.shuffle(DECK.keys());
  const owner = (/** @type {number} */ place) =>
    place > 50 ? 3 : inBlocks ? Math.floor(place / 17) : place % 3;
  const piles = [0, 1, 2, 3].map((pile) =>
    deck.filter((_, place) => owner(place) === pile).sort((a, b) => b - a),
  );
  return { hands: piles.slice(0, 3), kitty: piles[3], first: chance.below(3) };
}

/** @type {import("../../games/contract.js").Dealer} */
export default {
  versions: [1],

  derive({ rules, events, chance, seat }) {
    const [derived, logged, mine] = /** @type {any[][]} */ ([[], [], []]);
    let actions = 0;
    /** @type {number[]} */
    let kitty = [];
    for (const { tag, fields } of events) {
      if (tag === BID_MADE || tag === PASSED || tag === PLAYED) actions++;
      if (tag === DEALT) {
        const dealt = deal(chance(actions), rules.deal === "blocks");
        kitty = dealt.kitty;
        derived.push([dealt.hands, kitty, dealt.first]);
        logged.push(fields);
        mine.push(...dealt.hands[seat]);
      } else if (tag === LANDLORD_CHOSEN) {
        derived.push(kitty);
        logged.push(fields[2]);
        mine.push(...kitty);
      }
    }
    return { derived, logged, mine: mine.map((card) => DECK[card]) };
  },

  shown: (event) =>
    event.type === "dealt_to" ? event.hand : event.type === "landlord_chosen" ? event.kitty : [],

  held: (view) => view.hand,
};
