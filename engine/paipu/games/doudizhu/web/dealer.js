// The deal, derived again from the seed for the fairness check.

import { DECK, RANKS } from "../../pieces/cards.js";

const [DEALT, LANDLORD_CHOSEN, WILD_CHOSEN] = [0, 3, 12];
/** The tag of the event that each action begins with. */
const ACTIONS = Object.values({
  bid: 1,
  pass: 2,
  play: 4,
  call: 7,
  rob: 8,
  double: 9,
  show: 11,
  wildPlay: 13,
});
const WILD_RANKS = 13;

/** The wild rank is counted among what a seat is shown. @param {string | null} rank */
const wildAsShown = (rank) => (rank ? [`*${rank}`] : []);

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
    let stream = chance(0);
    /** @type {number[]} */
    let kitty = [];
    for (const { tag, fields } of events) {
      if (ACTIONS.includes(tag)) stream = chance(++actions);
      if (tag === DEALT) {
        const dealt = deal(stream, rules.deal === "blocks");
        kitty = dealt.kitty;
        derived.push([dealt.hands, kitty, dealt.first]);
        logged.push(fields);
        mine.push(...dealt.hands[seat].map((card) => DECK[card]));
      } else if (tag === LANDLORD_CHOSEN) {
        derived.push(kitty);
        logged.push(fields[2]);
        mine.push(...kitty.map((card) => DECK[card]));
        if (!rules.wild) continue;
        const rank = RANKS[stream.below(WILD_RANKS)];
        derived.push(rank);
        mine.push(...wildAsShown(rank));
      } else if (tag === WILD_CHOSEN) {
        logged.push(fields[0]);
      }
    }
    return { derived, logged, mine };
  },

  shown(event) {
    if (event.type === "dealt_to") return event.hand;
    if (event.type === "landlord_chosen") return event.kitty;
    return event.type === "wild_chosen" ? wildAsShown(event.rank) : [];
  },

  held: (view) => [...view.hand, ...wildAsShown(view.wild)],
};
