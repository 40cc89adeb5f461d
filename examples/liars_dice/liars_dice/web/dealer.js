// Rolls the dice again from the seed, for the fairness check. It follows `start` in Python.

import { times } from "../../ui/dom.js";

const ROLLED = 0; // the event's tag

/** @type {import("../../games/contract.js").Dealer} */
export default {
  versions: [1],
  pieces: ["dice", "骰子"],

  derive({ rules, events, chance, seat }) {
    const stream = chance(0);
    const cups = times(rules.players, () => times(rules.dice, () => stream.below(6) + 1).sort());
    const logged = events.filter(({ tag }) => tag === ROLLED).map(({ fields }) => fields[0]);
    return { derived: [cups], logged, mine: cups[seat].map(String) };
  },

  shown: (event, seat) => (event.type === "rolled" ? event.cups[seat].map(String) : []),

  held: (view, seat) => view.cups[seat]?.map(String) ?? [],
};
