// Finds out how the reader comes to a table: in a seat, as a spectator, or not at all.

import { ownTables } from "../account.js";
import { codeOf, request } from "../api.js";
import { messageOf } from "../ui/overlays.js";
import { forgetSeat } from "./seats.js";
import { findSeat, viewWith } from "./sitting.js";

/**
 * @typedef {object} Entry
 * @property {import("./seats.js").Seat | null} mine
 * @property {import("../account.js").OwnTable} [own] the account's seat, if this browser lacks it
 * @property {import("../api.js").Update | null} update `null` if the reader may not watch
 * @property {string} [refusal] why not
 */

/** @param {string} id @returns {Promise<Entry>} */
export async function enter(id) {
  const mine = await findSeat(id);
  const update = mine && (await viewWith(id, mine.token));
  if (update) return { mine, update };
  if (mine) forgetSeat(id);
  const own = (await ownTables())?.find((table) => table.id === id);
  try {
    return { mine: null, own, update: await request(`tables/${id}`) };
  } catch (error) {
    if (codeOf(error) !== "forbidden") throw error;
    return { mine: null, own, update: null, refusal: messageOf(error) };
  }
}
