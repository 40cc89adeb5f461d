// Finds out how the reader comes to a table: in a seat, as a spectator, or not at all.

import { ownTables } from "../account.js";
import { codeOf, request } from "../api.js";
import { messageOf } from "../ui/overlays.js";
import { roomAt } from "./rooms.js";
import { forgetSeat, seatAt } from "./seats.js";
import { chainOf, claimedSeat, keptSeat, viewWith } from "./sitting.js";

/**
 * @typedef {object} Entry
 * @property {import("./seats.js").Seat | null} mine
 * @property {import("../account.js").OwnTable} [own] the account's seat, if this browser lacks it
 * @property {import("../api.js").Update | null} update `null` if the reader may not watch
 * @property {string} [refusal] why not
 * @property {string} [latest] the table to go to instead
 */

/** @param {string} id @param {import("./seats.js").Seat | null} mine @returns {Promise<Entry | null>} */
async function inSeat(id, mine) {
  if (!mine) return null;
  const update = await viewWith(id, mine.token);
  return update ? { mine, update } : (forgetSeat(id), null);
}

/** @param {string} id @returns {Promise<Entry>} */
async function asSpectator(id) {
  try {
    return { mine: null, update: await request(`tables/${id}`) };
  } catch (error) {
    if (codeOf(error) !== "forbidden") throw error;
    return { mine: null, update: null, refusal: messageOf(error) };
  }
}

/** @param {string} id @param {string} known a table by which this browser may know the room */
async function inKeptSeat(id, known) {
  const room = roomAt(known);
  return room ? inSeat(id, await keptSeat(id, room.token)) : null;
}

/** @param {string} id @param {boolean} onward whether to go on to the room's latest table @returns {Promise<Entry>} */
export async function enter(id, onward) {
  const isLatest = roomAt(id)?.table === id;
  const entry =
    (await inSeat(id, seatAt(id) ?? (await claimedSeat(id)))) ??
    (isLatest ? await inKeptSeat(id, id) : null) ??
    (await asSpectator(id));
  const { mine, update } = entry;
  // Without the chain the table itself can still be shown, and its result leads on.
  const chain =
    !update || (onward && update.rematch) ? await chainOf(id, mine?.token).catch(() => null) : null;
  if (onward && chain && chain.latest !== id) return { ...entry, latest: chain.latest };
  if (mine) return entry;
  const kept = isLatest ? null : await inKeptSeat(id, update?.first ?? chain?.first ?? id);
  return kept ?? { ...entry, own: (await ownTables())?.find((table) => table.id === id) };
}
