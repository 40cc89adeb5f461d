// What the server keeps for a logged-in player. A guest, or a server with no accounts, has nothing.

import { hasAccounts, request } from "./api.js";

/**
 * @typedef {{id: string, game: string, name: string, players: (string | null)[], seat: number}} Played
 * @typedef {Played & {stage: string, ready: boolean, to_act: boolean}} OwnTable
 * @typedef {Played & {ended: number, scores: number[] | null}} PastGame
 */

/** No failure here may stop a page, which works without an account. @param {string} path */
async function own(path) {
  try {
    return (await hasAccounts()) ? await request(`me/${path}`) : null;
  } catch {
    return null;
  }
}

/** `null` where there is no account. @returns {Promise<OwnTable[] | null>} */
export const ownTables = async () => (await own("tables"))?.tables ?? null;

/** @returns {Promise<PastGame[]>} */
export const recentGames = async () => (await own("games?limit=5"))?.games ?? [];
