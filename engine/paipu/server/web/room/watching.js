// Looks after the reader's rooms while they are on another page: reveals a nonce that a deal is
// waiting for, and says when a game begins.

import { codeOf } from "../api.js";
import { notice } from "../ui/overlays.js";
import { say } from "../ui/words.js";
import { forgetRoom, keepRoom, noteRoom, openRooms } from "./rooms.js";
import { chainOf, isAwaited, reveal, seatWithNonce, viewWith } from "./sitting.js";

/** @typedef {import("../api.js").Update} Update */
/** @typedef {import("./rooms.js").Room} Room */

const POLL_MS = 2000;
const LOST = ["not_found", "archived", "damaged", "not_installed"];

/** The room's latest table; `null` if the reader no longer has a seat. @param {Room} room */
async function latestOf({ table, token }) {
  const update = await viewWith(table, token);
  return update?.rematch ? viewWith((await chainOf(table, token)).latest, token) : update;
}

/** @param {Room} before @param {Update} update @param {boolean} unaware whether the page shows nothing of the room yet */
function announce(before, update, unaware) {
  const moved = before.table !== update.id;
  const dealt = update.stage === "playing" && (moved || before.stage !== "playing");
  const link = { label: say("Return", "回到座位"), href: `#/table/${update.id}` };
  if (dealt) notice(say("Your game has begun.", "你的牌局已经开始。"), link);
  else if ((moved || unaware) && isAwaited(update))
    notice(say("The next game is waiting for you.", "下一局在等你入座。"), link);
}

/** @param {Room} room @param {AbortSignal} signal @returns {Promise<Update | null>} */
async function lookAfter(room, signal) {
  let update = await latestOf(room);
  if (!update) return (forgetRoom(room.token), null);
  const mine = seatWithNonce(update, room.token);
  update = (mine && (await reveal(mine, update))) ?? update;
  if (signal.aborted) return null;
  noteRoom(room.token, update, false);
  return update;
}

/**
 * @param {AbortSignal} signal @param {(room: Room) => boolean} wanted
 * @param {(tables: Update[]) => void} [report] is given the latest table of each open room
 */
export async function watchRooms(signal, wanted, report) {
  /** @type {Map<string, Update | null>} */
  const latest = new Map();
  /** @param {Room} room */
  async function look(room) {
    try {
      const update = await lookAfter(room, signal);
      if (update) announce(room, update, !report && !latest.has(room.token));
      latest.set(room.token, update);
    } catch (error) {
      if (LOST.includes(codeOf(error) ?? "")) keepRoom(room.token, { closed: true });
    }
  }
  while (!signal.aborted) {
    // Others may be waiting on a hidden page, but only for its nonce.
    const due = openRooms().filter(
      ({ stage = "" }) => !document.hidden || !["playing", "over"].includes(stage),
    );
    await Promise.all(due.filter(wanted).map(look));
    if (signal.aborted) return;
    report?.(openRooms().flatMap(({ token }) => latest.get(token) ?? []));
    await new Promise((wake) => setTimeout(wake, POLL_MS));
  }
}
