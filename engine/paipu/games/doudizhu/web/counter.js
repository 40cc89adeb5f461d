// The card counter (记牌器): how many of each rank are neither played nor in the reader's hand.

import { cardName, DECK, RANKS } from "../../pieces/cards.js";
import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { rankText } from "./faces.js";

/** @type {Record<string, string>} */
const JOKERS = { B: "小", R: "大" };

/** @param {any} view */
export function counter({ hand, played, wild }) {
  const seen = new Set([...hand, ...played.flat()]);
  const columns = [...RANKS].reverse().map((rank) => {
    const left = DECK.filter((card) => card.endsWith(rank) && !seen.has(card)).length;
    const joker = rank in JOKERS;
    return h(
      "li",
      {
        key: rank,
        is: { gone: !left, whole: left === 4, wild: rank === wild, red: rank === "R" },
        "aria-label": `${joker ? cardName(rank) : rankText(rank)}: ${left}`,
      },
      h("span", null, joker ? say("JK", JOKERS[rank]) : rankText(rank)),
      h("b", null, left),
    );
  });
  const label = say("Cards not yet played, outside your hand", "记牌器");
  return h("ul.ddz-counter", { "aria-label": label, title: label }, columns);
}
