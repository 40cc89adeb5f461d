// Taking a seat. The token and nonce are saved before they are sent, so any request can be repeated.

import { codeOf, request, requestAgain } from "../api.js";
import { hex, unhex } from "../fair/bytes.js";
import { sha256 } from "../fair/sha256.js";
import { recall } from "../ui/memory.js";
import { claimAt, holdSeat, makeClaim, myName, seatAt, seatBefore } from "./seats.js";

/** @typedef {import("./seats.js").Seat} Seat */
/** @typedef {import("../api.js").Update} Update */

/** @param {string} nonce */
const hashOf = (nonce) => hex(sha256(unhex(nonce)));

/** Whether the table expects this nonce from the reader's seat. @param {Update} update @param {string | null | undefined} nonce */
export const expectsNonce = ({ players, seat }, nonce) =>
  Boolean(nonce && seat !== null && players[seat]?.nonce_hash === hashOf(nonce));

/** @param {string} game @param {string} nonce */
const choices = (game, nonce) => ({
  options: recall(`options ${game}`) ?? undefined,
  nonce_hash: hashOf(nonce),
});

/** `null` if the token has no seat there. @param {string} id @param {string} token @returns {Promise<Update | null>} */
export async function viewWith(id, token) {
  try {
    return await request(`tables/${id}`, { token });
  } catch (error) {
    if (codeOf(error) === "bad_token") return null;
    throw error;
  }
}

/** @param {string} id @param {string} game @returns {Promise<Seat>} */
export async function sit(id, game) {
  const held = seatAt(id);
  if (held) return held;
  const { token, nonce } = makeClaim(id, "seat");
  try {
    const body = { name: myName(), token, ...choices(game, nonce) };
    const { seat } = await requestAgain(`tables/${id}/seats`, { body });
    return holdSeat(id, seat, token, nonce);
  } catch (error) {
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

/** Takes the seat that the next table keeps for us. @param {Seat} old @param {string} game */
export async function sitAgain({ id, token }, game) {
  const { nonce } = makeClaim(id, "rematch");
  /** @param {object} body @param {string | null} given */
  const take = async (body, given) => {
    const next = await requestAgain(`tables/${id}/rematch`, { body, token });
    return seatAt(next.id) ?? holdSeat(next.id, next.seat, token, given);
  };
  try {
    return await take(choices(game, nonce), nonce);
  } catch (error) {
    // A series has gone on without us, or another device has taken the seat.
    if (codeOf(error) !== "already_seated") throw error;
    return take({}, null);
  }
}

/** Whether a spectator's update shows the seat that we asked for. @param {Update} update */
export function showsClaim({ id, players }) {
  const claim = claimAt(id, "seat");
  return claim !== null && players.some((player) => player?.nonce_hash === hashOf(claim.nonce));
}

/** The seat that a request got though its reply was lost. @param {string} id */
async function claimedSeat(id) {
  const claim = claimAt(id, "seat");
  const seat = claim && (await viewWith(id, claim.token))?.seat;
  if (!claim || typeof seat !== "number") return null;
  return seatAt(id) ?? holdSeat(id, seat, claim.token, claim.nonce);
}

/** Our seat at the next game of a series, which may have been dealt without us. @param {string} id */
async function seriesSeat(id) {
  const before = seatBefore(id);
  const update = before && (await viewWith(id, before.token));
  if (!before || !update) return null;
  if (update.stage === "waiting") return sitAgain(before, update.game);
  const nonce = claimAt(before.id, "rematch")?.nonce ?? null;
  return holdSeat(id, before.seat, before.token, expectsNonce(update, nonce) ? nonce : null);
}

/** This browser's seat at a table, even if the server gave it without our hearing. @param {string} id */
export const findSeat = async (id) =>
  seatAt(id) ?? (await seriesSeat(id)) ?? (await claimedSeat(id));
