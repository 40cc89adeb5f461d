// The wall, and every draw from it, derived again from the seed for the fairness check.

import { TILES } from "../../pieces/tiles.js";

const [DEALT, DREW, DREW_REPLACEMENT] = [0, 1, 2];
const [HAND, PRIVATE_WALL, FIRST_FLOWER] = [13, 21, 34];

/** @type {import("../../games/contract.js").Dealer} */
export default {
  versions: [1],

  derive({ rules, events, chance, seat }) {
    const stream = chance(0);
    const set = TILES.flatMap((_, tile) =>
      tile < FIRST_FLOWER ? [tile, tile, tile, tile] : rules.flowers ? [tile] : [],
    );
    const tiles = stream.shuffle(set);
    const duplicate = rules.wall === "duplicate";
    const shares = Array.from({ length: rules.seats }, () =>
      tiles.splice(0, HAND + (duplicate ? PRIVATE_WALL : 0)),
    );
    const hands = shares.map((share) => share.splice(0, HAND).sort((a, b) => a - b));
    const walls = duplicate ? shares : [tiles];
    /** @type {unknown[]} */
    const derived = [
      [rules.dealer ?? stream.below(rules.seats), hands, walls.map((wall) => [...wall])],
    ];
    const mine = [...hands[seat]];
    const drawing = events.filter(({ tag }) => tag === DREW || tag === DREW_REPLACEMENT);
    for (const {
      tag,
      fields: [drawer],
    } of drawing) {
      const tile =
        (duplicate ? walls[drawer].shift() : tag === DREW ? tiles.shift() : tiles.pop()) ?? -1;
      derived.push([drawer, tile]);
      if (drawer === seat) mine.push(tile);
    }
    const logged = [...events.filter(({ tag }) => tag === DEALT), ...drawing].map(
      ({ fields }) => fields,
    );
    return { derived, logged, mine: mine.map((tile) => TILES[tile]) };
  },

  shown(event, seat) {
    if (event.type === "dealt_to") return event.hand;
    return (event.type === "drew" || event.type === "drew_replacement") && event.seat === seat
      ? [event.tile]
      : [];
  },

  held: (view) => view.hand,
};
