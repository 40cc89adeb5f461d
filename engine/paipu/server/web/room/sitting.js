// Taking a seat. The token and nonce are saved before they are sent, so any request can be repeated.

import { codeOf, isPassing, request, requestAgain } from "../api.js";
import { hex, unhex } from "../fair/bytes.js";
import { sha256 } from "../fair/sha256.js";
import { loadListing } from "../games/loading.js";
import { recall } from "../ui/memory.js";
import { toastOnNextPage } from "../ui/overlays.js";
import { phrase } from "../ui/words.js";
import { keepRoom } from "./rooms.js";
import {
  claimAt,
  holdSeat,
  keepSeat,
  makeClaim,
  myName,
  newSeat,
  seatAt,
  spendNonce,
} from "./seats.js";

/** @typedef {import("./seats.js").Seat} Seat */
/** @typedef {import("../api.js").Update} Update */

/** @param {string} nonce */
const hashOf = (nonce) => hex(sha256(unhex(nonce)));

/** The reader, if they have a seat. @param {Update} update */
export const readerOf = ({ players, seat }) => (seat === null ? null : players[seat]);

/** Whether the table expects this nonce from the reader's seat. @param {Update} update @param {string | null | undefined} nonce */
export const expectsNonce = (update, nonce) =>
  Boolean(nonce && readerOf(update)?.nonce_hash === hashOf(nonce));

/** Whether a waiting table only keeps a seat for this player. @param {import("../api.js").Sitter | null} player */
export const isKeptFor = (player) => player !== null && (!player.ready || player.autoplay);

/** Whether the reader has yet to take a seat that is kept for them. @param {Update} update */
export const isAwaited = (update) => update.stage === "waiting" && isKeptFor(readerOf(update));

/**
 * Asks for a seat with the options last chosen, which this table's rules may not allow.
 * @template T @param {string} game @param {string} nonce @param {(choices: object) => Promise<T>} take
 */
async function withChoices(game, nonce, take) {
  const options = recall(`options ${game}`) ?? undefined;
  try {
    return await take({ options, nonce_hash: hashOf(nonce) });
  } catch (error) {
    const refused = options && codeOf(error) === "invalid";
    const fallback = refused && (await loadListing(game)).fallback?.(options);
    if (!fallback) throw error;
    const taken = await take({ options: fallback.options, nonce_hash: hashOf(nonce) });
    toastOnNextPage(phrase(fallback.notice));
    return taken;
  }
}

/** `null` if the token has no seat there. @param {string} id @param {string} token @returns {Promise<Update | null>} */
export async function viewWith(id, token) {
  try {
    return await request(`tables/${id}`, { token });
  } catch (error) {
    if (codeOf(error) === "bad_token") return null;
    throw error;
  }
}

/** @param {string} id @param {string} [token] @returns {Promise<{first: string, latest: string}>} */
export const chainOf = (id, token) => requestAgain(`tables/${id}/chain`, { token });

/** @param {string} id @param {string} game @returns {Promise<Seat>} */
export async function sit(id, game) {
  const held = seatAt(id);
  if (held) return held;
  const { token, nonce } = makeClaim(id, "seat");
  try {
    const { seat } = await withChoices(game, nonce, (choices) =>
      requestAgain(`tables/${id}/seats`, { body: { name: myName(), token, ...choices } }),
    );
    return seatAt(id) ?? holdSeat(id, seat, token, nonce);
  } catch (error) {
    // The seat may be ours though no reply came.
    if (isPassing(error)) keepRoom(token, { table: id });
    if (codeOf(error) !== "already_seated") throw error;
    // An earlier try got the seat under another name, or the account sat on another device.
    return (await claimedSeat(id)) ?? resume(id);
  }
}

/** Takes the account's seat on this device. @param {string} id */
export async function resume(id) {
  const { nonce } = makeClaim(id, "seat");
  const path = `tables/${id}/resume`;
  try {
    const { seat, token } = await requestAgain(path, { body: { nonce_hash: hashOf(nonce) } });
    return holdSeat(id, seat, token, nonce);
  } catch (error) {
    // A nonce can be replaced only while the table waits.
    if (codeOf(error) !== "wrong_stage") throw error;
    const { seat, token } = await requestAgain(path, { body: {} });
    return seatAt(id) ?? holdSeat(id, seat, token, null);
  }
}

/** Takes the seat that the table after `id` keeps for us. @param {string} id @param {string} token @param {string} game */
export async function sitAgain(id, token, game) {
  const { nonce } = makeClaim(id, "rematch");
  /** @param {object} body @param {boolean} withNonce */
  const take = async (body, withNonce) => {
    const asked = { body: { ...body, new_series: true }, token };
    const next = await requestAgain(`tables/${id}/rematch`, asked);
    return (
      seatAt(next.id) ??
      holdSeat(next.id, next.seat, token, withNonce ? spendNonce(id, next.id) : null)
    );
  };
  try {
    return await withChoices(game, nonce, (choices) => take(choices, true));
  } catch (error) {
    // The game has been dealt without us, or another device has taken the seat.
    if (codeOf(error) !== "already_seated") throw error;
    return take({}, false);
  }
}

/** Whether a spectator's update shows the seat that we asked for. @param {Update} update */
export function showsClaim({ id, players }) {
  const claim = claimAt(id, "seat");
  return claim !== null && players.some((player) => player?.nonce_hash === hashOf(claim.nonce));
}

/** The seat that we hold, or that a request got though its reply was lost. @param {Update} update @param {string} token */
export function seatWithNonce(update, token) {
  const { id, seat, previous } = update;
  const held = seatAt(id);
  if (held || seat === null) return held;
  const own = claimAt(id, "seat")?.nonce ?? null;
  if (expectsNonce(update, own)) return holdSeat(id, seat, token, own);
  if (!previous || !expectsNonce(update, claimAt(previous, "rematch")?.nonce)) return null;
  return holdSeat(id, seat, token, spendNonce(previous, id));
}

/** The seat that a request to sit got though its reply was lost. @param {string} id */
export async function claimedSeat(id) {
  const claim = claimAt(id, "seat");
  const update = claim && (await viewWith(id, claim.token));
  return claim && update && seatWithNonce(update, claim.token);
}

/** The seat that a room's token has at another of its tables. One that is only being kept is not
 * stored, since it has no nonce yet. @param {string} id @param {string} token */
export async function keptSeat(id, token) {
  const update = await viewWith(id, token);
  if (!update || update.seat === null) return null;
  if (isAwaited(update)) return newSeat(id, update.seat, token, null);
  return seatWithNonce(update, token) ?? holdSeat(id, update.seat, token, null);
}

/** Reveals the seat's nonce if the table is waiting for it. @param {Seat} mine @param {Update} update
 * @returns {Promise<Update> | null} */
export function reveal(mine, update) {
  // The seat's nonce may be another device's.
  if (!update.to_reveal.includes(mine.seat) || !expectsNonce(update, mine.nonce)) return null;
  // Only the first counts: after it, the server may know the nonce.
  mine.promise ??= seatAt(mine.id)?.promise ?? update.receipt;
  keepSeat(mine);
  return request(`tables/${mine.id}/nonce`, { body: { nonce: mine.nonce }, token: mine.token });
}
