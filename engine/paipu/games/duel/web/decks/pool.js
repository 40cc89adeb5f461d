// The cards that decks are built from, as the server gives them.

import { counted, say } from "../../../ui/words.js";
import { learnTexts } from "../cards.js";

/** @typedef {import("../cards.js").Card} Card */

export class Pool {
  /** @param {any} choices */
  constructor({ cards, texts, ready_decks, deck_size, most_copies }) {
    learnTexts(texts);
    /** Cheapest first. @type {Card[]} */
    this.cards = cards.toSorted((/** @type {Card} */ a, /** @type {Card} */ b) => a.cost - b.cost);
    this.byName = new Map(this.cards.map((card) => [card.name, card]));
    /** By hero. @type {Record<string, string[]>} */
    this.readyDecks = ready_decks;
    /** @type {number} */
    this.deckSize = deck_size;
    /** @type {number} */
    this.mostCopies = most_copies;
  }

  /** Why a deck cannot be played; "" if it can. @param {string[]} names */
  faultOf(names) {
    const strangers = names.filter((name) => !this.byName.has(name)).length;
    const short = this.deckSize - names.length;
    if (strangers)
      return say(`${counted(strangers, "card")} not in this pool`, `${strangers} 张牌不在此卡池`);
    if (short < 0) return say(`${counted(-short, "card")} too many`, `多了 ${-short} 张`);
    return short ? say(`${counted(short, "card")} short`, `还差 ${short} 张`) : "";
  }
}
