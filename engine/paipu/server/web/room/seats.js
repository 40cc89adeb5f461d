// The seats that this browser holds: each one's token, and what the fairness check will need.

import { codeOf, requestAgain } from "../api.js";
import { hex } from "../fair/bytes.js";
import { recall, remember } from "../ui/memory.js";
import { say } from "../ui/words.js";
import { keepRoom } from "./rooms.js";

/**
 * @typedef {object} Seat
 * @property {string} id the table's
 * @property {number} seat
 * @property {string} token
 * @property {string | null} nonce `null` if this browser gave the seat none
 * @property {import("../api.js").Receipt | null} promise the receipt held when the nonce was revealed
 * @property {import("../api.js").Receipt[]} receipts
 * @property {string[]} shown the cards that chance was said to give this seat
 * @property {number} [dealt] where in `shown` the latest deal begins
 * @property {boolean} [strayed] whether a hand on screen ever held a card that `shown` lacks
 * @property {number} seen how many events `shown` covers
 */

/** @typedef {{token: string, nonce: string, table?: string}} Claim what a request for a seat is sent with, each time */
/** @typedef {"seat" | "rematch"} ClaimKind */

const MOST_KEPT = 40;
// A match leaves a thousand receipts or more, and a browser's storage has room for few such.
const [KEPT_WHOLE, MOST_OLD_RECEIPTS] = [4, 200];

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
  tables.slice(KEPT_WHOLE).forEach(thinReceipts);
  remember("tables", tables);
}

/** Each receipt covers the whole log before it, so some at even steps and the last will do. @param {string} id */
function thinReceipts(id) {
  const seat = seatAt(id);
  if (!seat || seat.receipts.length <= MOST_OLD_RECEIPTS) return;
  const step = Math.ceil(seat.receipts.length / MOST_OLD_RECEIPTS);
  keepSeat({
    ...seat,
    receipts: seat.receipts.filter((_, at, all) => (all.length - 1 - at) % step === 0),
  });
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

/** The nonce of a rematch's claim, for the first table that takes it and never for another: by
 * then the server may know it. @param {string} previous @param {string} table */
export function spendNonce(previous, table) {
  const claim = claimAt(previous, "rematch");
  if (!claim || (claim.table ?? table) !== table) return null;
  remember(`claim rematch ${previous}`, { ...claim, table });
  return claim.nonce;
}

/** @param {string} id @param {number} seat @param {string} token @param {string | null} nonce @returns {Seat} */
export const newSeat = (id, seat, token, nonce) => ({
  id,
  seat,
  token,
  nonce,
  promise: null,
  receipts: [],
  shown: [],
  seen: 0,
});

/** @param {string} id @param {number} seat @param {string} token @param {string | null} nonce */
export function holdSeat(id, seat, token, nonce) {
  const held = newSeat(id, seat, token, nonce);
  keepTable(id);
  keepSeat(held);
  remember(`claim seat ${id}`, null);
  // Made now, so that two tabs which ask for the rematch at one moment send the same nonce.
  makeClaim(id, "rematch");
  if (nonce !== null)
    keepRoom(token, { table: id, stage: "waiting", closed: false, visited: Date.now() });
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

/** Does nothing if the seat has been taken meanwhile.
 * @param {Seat | null} mine @param {string} id @param {import("../api.js").GameInfo} game @param {number} seat
 * @param {string | null} skill the table's */
export async function seatBot(mine, id, game, seat, skill) {
  const bot = skill || chosenBot(game) || true;
  const body = { bot, seat, name: say(...BOT_NAMES[seat % BOT_NAMES.length]) };
  try {
    await requestAgain(`tables/${id}/seats`, { body, token: mine?.token });
  } catch (error) {
    if (codeOf(error) !== "full") throw error;
  }
}

/** Adds an update's receipt, and the cards that it showed, to what the seat keeps.
 * @param {Seat} seat @param {import("../api.js").Update} update @param {import("../games/contract.js").Dealer} [dealer] */
export function witness(seat, { receipt, events, start, view }, dealer) {
  if (!seat.receipts.some((kept) => kept.digest === receipt.digest)) seat.receipts.push(receipt);
  // Events told a second time, as after a reload, never replace what was first seen.
  for (const event of events.slice(Math.max(0, seat.seen - start))) {
    if (dealer?.dealsAnew?.(event)) seat.dealt = seat.shown.length;
    seat.shown.push(...(dealer?.shown(event, seat.seat) ?? []));
  }
  seat.seen = Math.max(seat.seen, start + events.length);
  const unclaimed = seat.shown.slice(seat.dealt);
  for (const card of dealer?.held(view, seat.seat) ?? []) {
    if (unclaimed.includes(card)) unclaimed.splice(unclaimed.indexOf(card), 1);
    else seat.strayed = true;
  }
  // Another tab may have been the one to reveal the nonce.
  seat.promise ??= seatAt(seat.id)?.promise ?? null;
  keepSeat(seat);
}
