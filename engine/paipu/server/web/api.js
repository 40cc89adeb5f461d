// The server, as docs/server.md describes it: requests, and sockets that mend themselves.

import { wordsOf } from "./refusals.js";
import { lang, say } from "./ui/words.js";

/**
 * @typedef {{name: string, titles: Record<string, string>, seats: number, bots: string[],
 *   default_bot: string, rules: any, claims: boolean, accounts?: boolean}} GameInfo
 * @typedef {{id: string, commitment: string, digest: string}} Receipt
 * @typedef {{name: string, bot: string | null, ready: boolean, connected: boolean, left: boolean,
 *   nonce_hash: string | null, total: number, autoplay: boolean, muted: boolean}} Sitter
 * @typedef {{place: number, seat: number, name: string, total: number}} Standing
 * @typedef {{id: string, game: string, commitment: string, settings: any, seat: number | null,
 *   stage: string, over: boolean, players: (Sitter | null)[], to_reveal: number[], view: any,
 *   legal: string[], labels: string[], turn: number | null, deadline: number | null, start: number,
 *   events: any[], lines: string[], receipt: Receipt, scores: number[] | null,
 *   aborted: {reason: string, seat: number | null} | null, round: number, rematch: string | null,
 *   version: number, standings: Standing[] | null, first: string | null, previous: string | null}} Update
 */

/** @param {string} path */
export const urlOf = (path) => new URL(`../api/${path}`, import.meta.url);

/** @param {string} path @param {{body?: object, token?: string}} [options] a body makes it a POST */
export async function fetchFrom(path, { body, token } = {}) {
  const url = urlOf(path);
  url.searchParams.set("lang", lang);
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body)
    headers.set(
      "Content-Type",
      body instanceof Blob ? "application/octet-stream" : "application/json",
    );
  const sent = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const reply = await fetch(url, { headers, ...sent }).catch(() => {
    throw new Error(say("The server can’t be reached.", "无法连接服务器。"), {
      cause: { status: 503 },
    });
  });
  if (reply.ok) return reply;
  const refusal = await reply.json().catch(() => ({}));
  throw new Error(
    refusal.message
      ? wordsOf(refusal)
      : say(`The server answered ${reply.status}.`, `服务器返回 ${reply.status}。`),
    { cause: { ...refusal, status: reply.status } },
  );
}

/** @param {string} path @param {{body?: object, token?: string}} [options] @returns {Promise<any>} */
export const request = async (path, options) => (await fetchFrom(path, options)).json();

/** The protocol's code for a request's failure. @param {any} error @returns {string | undefined} */
export const codeOf = (error) => error?.cause?.error;

/** Whether trying again may help. A reply that breaks off has no status. @param {any} error */
export const isPassing = (error) => [408, 429, 502, 503, 504].includes(error?.cause?.status ?? 503);

/** For a request that is safe to repeat, which it does twice if the reply is lost.
 * @param {string} path @param {{body?: object, token?: string}} options */
export async function requestAgain(path, options) {
  for (const wait of [300, 1200]) {
    try {
      return await request(path, options);
    } catch (error) {
      if (!isPassing(error)) throw error;
    }
    await new Promise((wake) => setTimeout(wake, wait));
  }
  return request(path, options);
}

/** @type {boolean | undefined} */
let withAccounts;

export const hasAccounts = async () => (withAccounts ??= (await request("games")).accounts);

/** Each also says whether the server has accounts. @returns {Promise<GameInfo[]>} */
export async function installedGames() {
  const { games, accounts } = await request("games");
  withAccounts = accounts;
  return games.map((/** @type {GameInfo} */ game) => ({ ...game, accounts }));
}

/** @param {File} file */
async function encoded(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { name: file.name, content };
}

// In base64, with its name and the rules, this fits a message of the usual limit.
const FILE_BYTES = 32 * 1024;

/** What the game's `choices` gives under these rules, having read the file if there is one.
 * @param {string} game @param {object} rules @param {File} [file]
 * @returns {Promise<{choices: any, notices: string[]}>} */
export async function choicesOf(game, rules, file) {
  if (file && file.size > FILE_BYTES)
    throw new Error(say("That file is over the limit of 32 KB.", "文件超过了 32 KB 的上限。"));
  const body = { rules, file: file && (await encoded(file)) };
  return request(`games/${encodeURIComponent(game)}/choices`, { body });
}

/** @param {{titles: Record<string, string>, name: string}} game */
export const titleOf = ({ titles, name }) => titles[lang] ?? titles.en ?? name;

const RETRIED = [4408, 4429, 4503];
const HEARTBEAT = 10_000;

/**
 * Keeps a socket open until `signal` aborts or the server refuses it for good.
 * @param {string} path @param {AbortSignal} signal
 * @param {{open?: () => void, message: (message: any) => void, down: () => void,
 *   refused?: (status: number) => void, pings?: boolean}} listener
 */
export function keepSocket(path, signal, listener) {
  /** @type {WebSocket} */
  let socket;
  let failures = 0;
  let unanswered = false;
  let retry = 0;

  /** @param {object} message */
  function send(message) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function drop() {
    clearTimeout(retry);
    socket.onclose = socket.onmessage = null;
    const dropped = socket;
    // Closing one that is still connecting would be reported as an error.
    dropped.onopen = () => dropped.close();
    if (socket.readyState === WebSocket.OPEN) socket.close();
  }

  function reconnect() {
    drop();
    listener.down();
    retry = setTimeout(connect, Math.min(300 * 2 ** failures++, 4000) * (0.75 + Math.random() / 2));
  }

  function connect() {
    unanswered = false;
    const fresh = (socket = new WebSocket(urlOf(path).href.replace(/^http/, "ws")));
    fresh.onopen = () => listener.open?.();
    fresh.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      unanswered = false;
      if (message.type !== "error") failures = 0;
      listener.message(message);
    };
    fresh.onclose = ({ code }) =>
      code < 4000 || RETRIED.includes(code) ? reconnect() : listener.refused?.(code - 4000);
  }

  // A phone that changes network leaves a socket that looks open and hears nothing.
  const heartbeat = setInterval(() => {
    if (!listener.pings || socket.readyState !== WebSocket.OPEN) return;
    if (unanswered) return reconnect();
    unanswered = true;
    send({ type: "ping" });
  }, HEARTBEAT);
  signal.addEventListener("abort", () => (clearInterval(heartbeat), drop()));
  connect();
  return send;
}
