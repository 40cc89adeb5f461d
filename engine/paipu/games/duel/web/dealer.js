// The pool, heroes, decks, first seat, mulligan and every draw, derived again from the seed for the
// fairness check. Random targets are not, since they depend on all the rules.

import { STARTER } from "./starter.js";

/** @typedef {import("./starter.js").StoredCard} StoredCard */
/** @typedef {import("../../fair/chance.js").Chance} Chance */

const [BEGAN, SHUFFLED, DREW, BURNED] = [0, 1, 3, 23];
const [COIN_GIVEN, ANSWERED, SWAPPED, RESHUFFLED] = [26, 28, 29, 30];
const SECOND_ANSWER = 2; // the number of the action that ends the mulligan
const COIN = ["Copper Coin", 0, 0, 0, [], "铜钱", "spell", "gain 1"];
const [DECK_SIZE, MOST_COPIES] = [30, 3];
const BY_CHANCE = ["priest", "hunter", "summoner"];
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** @param {number} least @param {number} most @param {Chance} chance */
const between = (least, most, chance) => least + chance.below(most - least + 1);

/** As an event stores it, which is without the last two fields if they are at their defaults.
 * @param {any} card @returns {StoredCard} */
function stored({ name, cost, attack, health, keywords, zh, kind = "minion", effects = "" }) {
  const plain = /** @type {const} */ ([name, cost, attack, health, keywords, zh]);
  return effects ? [...plain, kind, effects] : [...plain];
}

/** @param {"starter" | "random" | any[]} pool @param {Chance} chance @returns {StoredCard[]} */
function poolOf(pool, chance) {
  if (pool === "starter") return STARTER;
  if (pool !== "random") return pool.map(stored);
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

/** One seat's cards, as the seed orders them. */
class Side {
  /** All that it has drawn, which until the mulligan ends is its hand. @type {unknown[]} */
  drawn = [];
  /** @type {number[]} */
  swapping = [];

  /** @param {string} hero @param {any[]} deck */
  constructor(hero, deck) {
    this.hero = hero;
    this.deck = deck;
    this.left = [...deck];
  }

  draw() {
    const card = this.left.shift();
    this.drawn.push(card);
    return card;
  }

  /** The new cards stay on top, to be drawn, and the old are shuffled in with the rest.
   * @param {Chance} chance @returns {number[]} each card's old depth */
  reshuffle(chance) {
    const old = this.swapping.map((slot) => this.drawn[slot - 1]);
    const rest = [...this.left.splice(old.length), ...old];
    const order = chance.shuffle(rest.keys());
    this.left.push(...order.map((depth) => rest[depth]));
    return order;
  }
}

/** @param {import("../../games/contract.js").Evidence} evidence */
async function opening({ rules, options, chance, choices }) {
  const stream = chance(0);
  const classic = rules.pool === "classic" ? await choices() : null;
  const pool = poolOf(classic?.cards ?? rules.pool, stream);
  const sides = options.map((chosen) => {
    const hero = chosen?.hero ?? BY_CHANCE[stream.below(BY_CHANCE.length)];
    const names = chosen?.deck ?? classic?.ready_decks[hero] ?? "random";
    const deck = names === "random" ? randomDeck(pool, stream) : namedDeck(pool, names);
    return new Side(hero, stream.shuffle(deck));
  });
  return { sides, first: stream.below(2) };
}

/** @type {import("../../games/contract.js").Dealer} */
export default {
  versions: [1],

  async derive(evidence) {
    const { rules, events, chance, seat } = evidence;
    const { sides, first } = await opening(evidence);
    const fieldsOf = (/** @type {number[]} */ ...tags) =>
      events.filter(({ tag }) => tags.includes(tag)).map(({ fields }) => fields);
    /** @type {Record<string, unknown[]>} */
    const { cards, swaps, reshuffles } = { cards: [], swaps: [], reshuffles: [] };
    const mine = [];
    let answers = 0;
    for (const { tag, fields } of events) {
      const [owner, slots] = fields;
      if (tag === ANSWERED) sides[owner].swapping = slots;
      if (tag === ANSWERED && ++answers === sides.length) {
        const stream = chance(SECOND_ANSWER);
        for (const each of [first, 1 - first]) {
          swaps.push([each, sides[each].swapping]);
          if (sides[each].swapping.length) reshuffles.push([each, sides[each].reshuffle(stream)]);
        }
      }
      if (![DREW, BURNED, COIN_GIVEN].includes(tag)) continue;
      const card = tag === COIN_GIVEN ? rules.coin && owner !== first && COIN : sides[owner].draw();
      cards.push([owner, card]);
      if (owner === seat && tag !== BURNED) mine.push(spelled(card || []));
    }
    const began = [[sides.map(({ hero }) => hero), first]];
    const loggedDecks = fieldsOf(SHUFFLED).map(([, listed, order]) =>
      order.map((/** @type {number} */ index) => listed[index]),
    );
    return {
      derived: [began, sides.map(({ deck }) => deck), swaps, reshuffles, cards],
      logged: [
        fieldsOf(BEGAN),
        loggedDecks,
        fieldsOf(SWAPPED),
        fieldsOf(RESHUFFLED),
        fieldsOf(DREW, BURNED, COIN_GIVEN),
      ],
      mine,
    };
  },

  shown: ({ type, seat: owner, card }, seat) =>
    (type === "drew" || type === "coin_given") && owner === seat ? [spelledShown(card)] : [],

  held: (view) => view.hand.map(spelledShown),
};
