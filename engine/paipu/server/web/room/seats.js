// The seats that this browser holds: each one's token, and what the fairness check will need.

import { request } from "../api.js";
import { hex } from "../fair/bytes.js";
import { sha256 } from "../fair/sha256.js";
import { recall, remember } from "../ui/memory.js";
import { say } from "../ui/words.js";

/**
 * @typedef {object} Seat
 * @property {string} id the table's
 * @property {number} seat
 * @property {string} token
 * @property {string} nonce
 * @property {import("../api.js").Receipt | null} promise the receipt held when the nonce was revealed
 * @property {import("../api.js").Receipt[]} receipts
 * @property {string[]} shown the cards that chance was said to give this seat
 * @property {boolean} [strayed] whether a hand on screen ever held a card that `shown` lacks
 * @property {number} seen how many events `shown` covers
 */

const MOST_KEPT = 40;

/** @param {string} id @returns {Seat | null} */
export const seatAt = (id) => recall(`seat ${id}`);

/** @param {Seat} seat */
export const keepSeat = (seat) => remember(`seat ${seat.id}`, seat);

/** @param {string} id */
export const forgetSeat = (id) => remember(`seat ${id}`, null);

/** @returns {string} */
export function myName() {
  if (!recall("name"))
    remember("name", say("Guest ", "玩家") + (100 + Math.floor(Math.random() * 900)));
  return recall("name");
}

/** Posts to a route that seats us, with the hash of a fresh nonce.
 * @param {string} id @param {string} route @param {string} game @param {object} body @param {string} [token] */
async function takeSeat(id, route, game, body, token) {
  const nonce = crypto.getRandomValues(new Uint8Array(32));
  const options = recall(`options ${game}`) ?? undefined;
  const given = await request(`tables/${id}/${route}`, {
    body: { ...body, options, nonce_hash: hex(sha256(nonce)) },
    token,
  });
  /** @type {Seat} */
  const seat = {
    id: given.id ?? id,
    seat: given.seat,
    token: given.token ?? token,
    nonce: hex(nonce),
    promise: null,
    receipts: [],
    shown: [],
    seen: 0,
  };
  /** @type {string[]} */
  const tables = [
    seat.id,
    ...(recall("tables") ?? []).filter((/** @type {string} */ old) => old !== seat.id),
  ];
  tables.splice(MOST_KEPT).forEach(forgetSeat);
  remember("tables", tables);
  keepSeat(seat);
  return seat;
}

/** @param {string} id @param {string} game */
export const sit = async (id, game) =>
  seatAt(id) ?? takeSeat(id, "seats", game, { name: myName() });

/** @param {Seat} old @param {string} game */
export const sitAgain = (old, game) => takeSeat(old.id, "rematch", game, {}, old.token);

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
  const bot = chosenBot(game);
  const name = say(...BOT_NAMES[place % BOT_NAMES.length]);
  return request(`tables/${id}/seats`, { body: { bot, name }, token: mine?.token });
}

/** Adds an update's receipt, and the cards that it showed, to what the seat keeps.
 * @param {Seat} seat @param {import("../api.js").Update} update @param {import("../games/contract.js").Dealer} [dealer] */
export function witness(seat, { receipt, events, start, view }, dealer) {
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
