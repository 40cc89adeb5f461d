// The logs that the viewer can show: a finished table's, an uploaded file, and the command's.

import { request } from "../api.js";
import { seatAt } from "../room/seats.js";
import { auditOfCommand } from "./audits.js";

/**
 * @typedef {object} Log
 * @property {string} id what stands for it in the address
 * @property {Record<string, string>} [query] what else the address needs in order to name it
 * @property {string} [name] a file's
 * @property {(number: number) => Promise<import("./moves.js").Replay>} game
 * @property {import("./audits.js").Audit} [audit] a table's log has none but its one game's
 */

/** @param {string} id @returns {Log} */
export const tableLog = (id) => ({
  id,
  game: () => request(`tables/${id}/replay`, { token: seatAt(id)?.token }),
});

/** @type {Log} */
export const commandLog = {
  id: "local",
  game: (number) => request(`replay?game=${number}`),
  audit: auditOfCommand,
};

/** @param {Log} log @param {Record<string, number | string | null>} [place] its game, move and seat */
export function addressOf({ id, query }, place = {}) {
  const given = Object.entries({ ...query, ...place }).filter(([, value]) => value !== null);
  return `#/replay/${id}?${new URLSearchParams(given.map(([key, value]) => [key, `${value}`]))}`;
}
