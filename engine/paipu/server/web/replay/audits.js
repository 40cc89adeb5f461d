// The audit of a whole log, as the page comes by it: at once, in one reply, or bit by bit.

import { request } from "../api.js";

/**
 * @typedef {import("../ui/words.js").Phrase} Phrase
 *
 * @typedef {object} Summary
 * @property {"running" | "done" | "stopped"} state
 * @property {number} entries rows so far: the games, and any damage between them
 * @property {number} games
 * @property {number} findings
 * @property {number} faulty how many rows have findings
 * @property {Record<string, {words: Phrase, count: number}>} kinds of finding, by code
 * @property {Record<string, number>} deals the games with no finding, by the grade of their deal
 * @property {number} withheld a store's games that are still in play
 *
 * @typedef {{number: number, title: Phrase | null, players: Phrase[], status: string | null,
 *   scores: number[] | null, codes: string[], repeats: number | null}} Row
 *
 * @typedef {object} Audit
 * @property {Summary | null} summary null until the server has said anything
 * @property {(changed: () => unknown, signal: AbortSignal) => Promise<void>} follow
 *   keeps `summary` up to date until it is final
 * @property {(start: number, count: number, faultyOnly: boolean) => Promise<Row[]>} [rows]
 */

const POLL_MS = 500;

/** @param {number} ms */
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** A table's log is one game, whose own findings are all that there is to tell.
 * @param {import("./moves.js").Replay} replay @returns {Audit} */
export function auditOfGame({ findings, deal }) {
  const kinds = findings.map(({ code, message }) => [
    code,
    { words: [message, message], count: 1 },
  ]);
  return {
    summary: {
      state: "done",
      entries: 1,
      games: 1,
      findings: findings.length,
      faulty: Math.min(findings.length, 1),
      kinds: Object.fromEntries(kinds),
      deals: deal ? { [deal]: 1 } : {},
      withheld: 0,
    },
    async follow() {},
  };
}

/** Asks once, however many of the file's games are opened. @param {Blob} body @returns {Audit} */
export function auditOfUpload(body) {
  /** @type {Promise<{summary: Summary, rows: Row[]}> | undefined} */
  let reply;
  /** @type {Row[]} */
  let rows = [];
  return {
    summary: null,
    async follow(changed) {
      try {
        ({ summary: this.summary, rows } = await (reply ??= request("replay?audit", { body })));
      } catch (error) {
        reply = undefined;
        throw error;
      }
      await changed();
    },
    rows: async (start, count, faultyOnly) =>
      (faultyOnly ? rows.filter((row) => row.codes.length) : rows).slice(start, start + count),
  };
}

/** The command's log may hold millions of games, so its list stays on the server. @type {Audit} */
export const auditOfCommand = {
  summary: null,
  async follow(changed, signal) {
    while (!signal.aborted) {
      this.summary = await request("replay/audit");
      await changed();
      if (this.summary?.state !== "running") return;
      await sleep(POLL_MS);
    }
  },
  rows: (start, count, faultyOnly) =>
    request(`replay/games?start=${start}&count=${count}${faultyOnly ? "&faulty" : ""}`),
};
