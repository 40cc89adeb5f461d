// The plays that `legal` lists, and the real cards that each is made of.

import { RANKS } from "../../pieces/cards.js";

/** @param {string} one @param {string} other */
export const byRank = (one, other) => RANKS.indexOf(one) - RANKS.indexOf(other);

/** Cards as `legal` spells a play: their ranks, rising. @param {Iterable<string>} cards */
export const ranksOf = (cards) =>
  [...cards]
    .map((card) => card.slice(-1))
    .sort(byRank)
    .join("");

/** @param {string} ranks @param {string} rank */
export const copies = (ranks, rank) => ranks.split(rank).length - 1;

/** @param {string} action */
export const isPlay = (action) => RANKS.includes(action[0]);

/** The ranks that a play such as `34567*5` stands for, each with whether a wild card fills it.
 * @param {string} play */
export function placesOf(play) {
  const [ranks, filled = ""] = play.split("*");
  return [...ranks].map((rank, at) => ({
    rank,
    filled: ranks.lastIndexOf(rank) - at < copies(filled, rank),
  }));
}

/** A lead with four wild cards has up to 20,000 plays, so these are gone through only on demand. */
export class Plays {
  /** @type {Map<string, string[]> | undefined} */
  #byCards;

  /** @param {string[]} legal @param {string | null} wild */
  constructor(legal, wild) {
    this.all = legal.filter(isPlay);
    this.wild = wild ?? "";
  }

  /** The ranks of the cards that a play takes from the hand. @param {string} play */
  cardsOf(play) {
    const [ranks, filled] = play.split("*");
    if (!filled) return ranks;
    const natural = [...filled].reduce((left, rank) => left.replace(rank, ""), ranks);
    const higher = [...natural].findIndex((rank) => byRank(rank, this.wild) > 0);
    const at = higher < 0 ? natural.length : higher;
    return natural.slice(0, at) + this.wild.repeat(filled.length) + natural.slice(at);
  }

  /** The plays, by the ranks of their cards. */
  get byCards() {
    if (this.#byCards) return this.#byCards;
    const found = new Map();
    for (const play of this.all) {
      const cards = this.cardsOf(play);
      if (!found.get(cards)?.push(play)) found.set(cards, [play]);
    }
    return (this.#byCards = found);
  }

  /** Each play that these cards can be read as. @param {Set<string>} cards @returns {string[]} */
  readings(cards) {
    return (cards.size && this.byCards.get(ranksOf(cards))) || [];
  }
}

/** The action that makes a play with exactly these cards. @param {string} play @param {string[]} cards */
export function withSuits(play, cards) {
  // Jokers are kept apart, since BJ and RJ are also ways to write one.
  if (!play.includes("*")) return cards.join(" ");
  // After the star, a card with no suit would be read as one more rank to fill.
  return [play, ...cards.filter((card) => card.length > 1)].join(" ");
}
