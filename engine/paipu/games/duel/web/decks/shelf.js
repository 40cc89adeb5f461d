// The decks that this browser keeps, and the deck file.

import { recall, remember } from "../../../ui/memory.js";
import { saveFile } from "../../../ui/overlays.js";
import { say } from "../../../ui/words.js";

/** `cards` has a name for each copy. @typedef {{id: number, name: string, cards: string[]}} Deck */

const KEY = "duel decks";
export const NAME_CHARS = 24;

/** @returns {Deck[]} */
export const keptDecks = () => recall(KEY) ?? [];

/** @param {Deck} deck */
export function keepDeck(deck) {
  const decks = keptDecks();
  const at = decks.findIndex(({ id }) => id === deck.id);
  remember(KEY, at < 0 ? [...decks, deck] : decks.with(at, deck));
}

/** @param {Deck} deck */
export const forgetDeck = (deck) =>
  remember(
    KEY,
    keptDecks().filter(({ id }) => id !== deck.id),
  );

/** @param {string} wanted @param {string[]} cards @returns {Deck} */
export function newDeck(wanted, cards) {
  const decks = keptDecks();
  const stem = wanted.slice(0, NAME_CHARS);
  let name = stem;
  for (let copy = 2; decks.some((deck) => deck.name === name); copy++) name = `${stem} ${copy}`;
  const deck = { id: Math.max(0, ...decks.map(({ id }) => id)) + 1, name, cards: [...cards] };
  keepDeck(deck);
  return deck;
}

/** @param {Deck} deck */
export const nameOf = ({ name }) => name.trim() || say("Unnamed deck", "未命名卡组");

/** Two decks may have the same cards, so the one in use is also noted. @param {Deck} deck */
export const noteInUse = ({ id }) => remember(`${KEY} in use`, id);

/** The kept deck that a seat's option `deck` stands for. @param {unknown} option */
export function deckInUse(option) {
  const alike = keptDecks().filter(({ cards }) => JSON.stringify(cards) === JSON.stringify(option));
  return alike.find(({ id }) => id === recall(`${KEY} in use`)) ?? alike.at(0);
}

/** A list of names in JSON, which no card's name can make ambiguous. @param {Deck} deck */
export const saveDeck = (deck) =>
  saveFile(`${nameOf(deck)}.json`, `${JSON.stringify(deck.cards, null, 1)}\n`);
