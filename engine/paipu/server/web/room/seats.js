// The seats that this browser holds: each one's token, and what the fairness check will need.

import { request } from "../api.js";
import { hex } from "../fair/bytes.js";
import { recall, remember } from "../ui/memory.js";
import { say } from "../ui/words.js";

/**
 * @typedef {object} Seat
 * @property {string} id the table's
 * @property {number} seat
 * @property {string} token
 * @property {string | null} nonce `null` if this browser gave the seat none
 * @property {string} [next] the table of a series' next game
 * @property {import("../api.js").Receipt | null} promise the receipt held when the nonce was revealed
 * @property {import("../api.js").Receipt[]} receipts
 * @property {string[]} shown the cards that chance was said to give this seat
 * @property {boolean} [strayed] whether a hand on screen ever held a card that `shown` lacks
 * @property {number} seen how many events `shown` covers
 */

/** @typedef {{token: string, nonce: string}} Claim what a request for a seat is sent with, each time */
/** @typedef {"seat" | "rematch"} ClaimKind */

const MOST_KEPT = 40;

/** @param {string} id @returns {Seat | null} */
export const seatAt = (id) => recall(`seat ${id}`);

/** @param {Seat} seat */
export const keepSeat = (seat) => remember(`seat ${seat.id}`, seat);

/** @param {string} id */
export function forgetSeat(id) {
  for (const key of ["seat", "claim seat", "claim rematch"]) remember(`${key} ${id}`, null);
}

/** @returns {string[]} */
const keptTables = () => recall("tables") ?? [];

/** Puts a table first among those kept, and forgets the oldest. @param {string} id */
function keepTable(id) {
  const tables = [id, ...keptTables().filter((old) => old !== id)];
  tables.splice(MOST_KEPT).forEach(forgetSeat);
  remember("tables", tables);
}

/** Our seat at the game before this one in a series, until we have come to this one. @param {string} id */
export function seatBefore(id) {
  const tables = keptTables();
  return tables.includes(id) ? undefined : tables.map(seatAt).find((seat) => seat?.next === id);
}

/** @param {string} id @param {ClaimKind} kind @returns {Claim | null} */
export const claimAt = (id, kind) => recall(`claim ${kind} ${id}`);

/** The claim that was saved, or else a new one. @param {string} id @param {ClaimKind} kind */
export function makeClaim(id, kind) {
  const secret = () => hex(crypto.getRandomValues(new Uint8Array(32)));
  const claim = claimAt(id, kind) ?? { token: secret(), nonce: secret() };
  keepTable(id);
  remember(`claim ${kind} ${id}`, claim);
  return claim;
}

/** @param {string} id @param {number} seat @param {string} token @param {string | null} nonce */
export function holdSeat(id, seat, token, nonce) {
  /** @type {Seat} */
  const held = { id, seat, token, nonce, promise: null, receipts: [], shown: [], seen: 0 };
  keepTable(id);
  keepSeat(held);
  remember(`claim seat ${id}`, null);
  return held;
}

/** @returns {string} */
export function myName() {
  if (!recall("name"))
    remember("name", say("Guest ", "玩家") + (100 + Math.floor(Math.random() * 900)));
  return recall("name");
}

/** @type {import("../ui/words.js").Phrase[]} */
const BOT_NAMES = [
  ["Crane", "仙鹤"],
  ["Tiger", "老虎"],
  ["Panda", "熊猫"],
  ["Carp", "锦鲤"],
  ["Monkey", "金猴"],
  ["Magpie", "喜鹊"],
];

/** The kind of bot last chosen for a game. @param {import("../api.js").GameInfo} game */
export const chosenBot = (game) =>
  game.bots.find((bot) => bot === recall(`bot ${game.name}`)) ?? game.default_bot;

/** @param {Seat | null} mine @param {string} id @param {import("../api.js").GameInfo} game @param {number} place */
export function seatBot(mine, id, game, place) {
  const bot = chosenBot(game) || true;
  const name = say(...BOT_NAMES[place % BOT_NAMES.length]);
  return request(`tables/${id}/seats`, { body: { bot, name }, token: mine?.token });
}

/** Adds an update's receipt, and the cards that it showed, to what the seat keeps.
 * @param {Seat} seat @param {import("../api.js").Update} update @param {import("../games/contract.js").Dealer} [dealer] */
export function witness(seat, { receipt, events, start, view, settings, rematch }, dealer) {
  if (settings.series && rematch) seat.next = rematch;
  if (!seat.receipts.some((kept) => kept.digest === receipt.digest)) seat.receipts.push(receipt);
  // Events told a second time, as after a reload, never replace what was first seen.
  for (const event of events.slice(Math.max(0, seat.seen - start))) {
    seat.shown.push(...(dealer?.shown(event, seat.seat) ?? []));
  }
  seat.seen = Math.max(seat.seen, start + events.length);
  const unclaimed = [...seat.shown];
  for (const card of dealer?.held(view, seat.seat) ?? []) {
    if (unclaimed.includes(card)) unclaimed.splice(unclaimed.indexOf(card), 1);
    else seat.strayed = true;
  }
  // Another tab may have been the one to reveal the nonce.
  seat.promise ??= seatAt(seat.id)?.promise ?? null;
  keepSeat(seat);
}
