// The pool, heroes, decks, coin and every draw, derived again from the seed for the fairness check.

import { STARTER } from "./starter.js";

/** @typedef {import("./starter.js").StoredCard} StoredCard */
/** @typedef {import("../../fair/chance.js").Chance} Chance */

const [BEGAN, SHUFFLED, DREW] = [0, 1, 3];
const [DECK_SIZE, MOST_COPIES] = [30, 3];
const BY_CHANCE = ["priest", "hunter", "summoner"];
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** @param {number} least @param {number} most @param {Chance} chance */
const between = (least, most, chance) => least + chance.below(most - least + 1);

/** @param {"starter" | "random" | any[]} pool @param {Chance} chance @returns {StoredCard[]} */
function poolOf(pool, chance) {
  if (pool === "starter") return STARTER;
  if (pool !== "random")
    return pool.map(({ name, cost, attack, health, keywords, zh }) => [
      name,
      cost,
      attack,
      health,
      keywords,
      zh,
    ]);
  /** @type {Map<string, StoredCard>} */
  const cards = new Map();
  while (cards.size < 100) {
    const name = Array.from({ length: 5 }, () => LETTERS[chance.below(LETTERS.length)]).join("");
    const cost = between(1, 10, chance);
    const attack = between(1, cost + 2, chance);
    cards.set(name, [
      name,
      cost,
      attack,
      between(attack + 1, 3 * cost + 1, chance) - attack,
      [],
      "",
    ]);
  }
  return [...cards.values()];
}

/** @param {StoredCard[]} pool @param {Chance} chance */
function randomDeck(pool, chance) {
  const unused = [...pool];
  const deck = [];
  while (deck.length < DECK_SIZE) {
    const [card] = unused.splice(chance.below(unused.length), 1);
    const copies = between(
      Math.max(1, DECK_SIZE - deck.length - MOST_COPIES * unused.length),
      MOST_COPIES,
      chance,
    );
    deck.push(...Array(copies).fill(card));
  }
  return deck.slice(0, DECK_SIZE);
}

/** @param {string} name */
const folded = (name) =>
  name.normalize("NFKC").toUpperCase().toLowerCase().trim().replace(/\s+/g, " ");

/** @param {StoredCard[]} pool @param {string[]} names */
const namedDeck = (pool, names) =>
  names.map((name) => pool.find((card) => [card[0], card[5]].map(folded).includes(folded(name))));

/** @param {unknown[]} fields a card's name, cost, attack and health */
const spelled = (fields) => fields.slice(0, 4).join(" ");

/** @param {import("./cards.js").Card} card */
const spelledShown = ({ name, cost, attack, health }) => spelled([name, cost, attack, health]);

/** @type {import("../../games/contract.js").Dealer} */
export default {
  versions: [1],

  derive({ rules, options, events, chance, seat }) {
    const stream = chance(0);
    const pool = poolOf(rules.pool, stream);
    const sides = options.map((chosen) => ({
      hero: chosen?.hero ?? BY_CHANCE[stream.below(BY_CHANCE.length)],
      deck: stream.shuffle(chosen?.deck ? namedDeck(pool, chosen.deck) : randomDeck(pool, stream)),
    }));
    const fieldsOf = (/** @type {number} */ tag) =>
      events.filter((event) => event.tag === tag).map((event) => event.fields);
    const opening = [[sides.map((side) => side.hero), stream.below(2)]];
    const decks = sides.map((side) => [...side.deck]);
    const draws = fieldsOf(DREW).map(([drawer]) => [drawer, sides[drawer].deck.shift()]);
    const loggedDecks = fieldsOf(SHUFFLED).map(([, cards, order]) =>
      order.map((/** @type {number} */ index) => cards[index]),
    );
    return {
      derived: [opening, decks, draws],
      logged: [fieldsOf(BEGAN), loggedDecks, fieldsOf(DREW)],
      mine: draws.filter(([drawer]) => drawer === seat).map(([, card]) => spelled(card ?? [])),
    };
  },

  shown: ({ type, seat: drawer, card }, seat) =>
    type === "drew" && drawer === seat ? [spelledShown(card)] : [],

  held: (view) => view.hand.map(spelledShown),
};
