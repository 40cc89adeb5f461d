// The rooms that this browser has a place in. A room is a table and its rematches, through all of
// which a person keeps one token.

import { recall, remember } from "../ui/memory.js";

/**
 * @typedef {object} Room
 * @property {string} token
 * @property {string} table the latest that is known
 * @property {number} visited when the reader was last there
 * @property {string} [first] its first table
 * @property {string} [stage]
 * @property {boolean} [alone] whether every other seat is a bot's
 * @property {boolean} [closed] whether the server has lost it
 */

const MOST_KEPT = 40;
const MOST_OPEN = 8;
const BETWEEN_GAMES_MS = 2 * 3600_000;

/** @returns {Room[]} */
const keptRooms = () => recall("rooms") ?? [];

/** @param {string} token */
export const forgetRoom = (token) =>
  remember(
    "rooms",
    keptRooms().filter((room) => room.token !== token),
  );

/** @param {string} token @param {Partial<Room>} changes */
export function keepRoom(token, changes) {
  const rooms = keptRooms();
  const kept = { visited: Date.now(), ...rooms.find((room) => room.token === token), ...changes };
  const all = [{ ...kept, token }, ...rooms.filter((room) => room.token !== token)];
  remember("rooms", all.sort((one, other) => other.visited - one.visited).slice(0, MOST_KEPT));
}

/** Takes in how a room stands. @param {string} token @param {import("../api.js").Update} update
 * @param {boolean} present whether the reader is on its page */
export function noteRoom(token, { id, first, rematch, stage, players, seat }, present) {
  if (rematch && keptRooms().some((room) => room.token === token)) return;
  if (seat === null || players[seat]?.left) return forgetRoom(token);
  const alone = players.every((player, at) => at === seat || player?.bot);
  const facts = { table: id, first: first ?? id, stage, alone, closed: false };
  keepRoom(token, present ? { ...facts, visited: Date.now() } : facts);
}

/** @param {string} table its first or its latest */
export const roomAt = (table) =>
  keptRooms().find((room) => room.first === table || room.table === table);

/** Those where a game is under way, or where friends may yet begin another. */
export const openRooms = () =>
  keptRooms()
    .filter(({ stage, alone, visited }) => {
      return stage !== "over" || (!alone && Date.now() - visited < BETWEEN_GAMES_MS);
    })
    .filter(({ closed }) => !closed)
    .slice(0, MOST_OPEN);
