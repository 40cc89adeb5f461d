// A room's other tables, as one table's page needs them: the chat, and how the latest one stands.

import { keepSocket, request } from "../api.js";
import { lang } from "../ui/words.js";
import { chainOf, viewWith } from "./sitting.js";

/** @typedef {import("../api.js").Update} Update */

const NO_EVENTS = 2 ** 31;

/** Calls that come together become one. @param {() => void} work */
function debounced(work) {
  let timer = 0;
  return () => (clearTimeout(timer), (timer = setTimeout(work, 100)));
}

export class Neighbours {
  /** The room's latest table, if that is a later one and the reader may see it. @type {Update | null} */
  next = null;
  /** The latest table's id, seen or not. @type {string | null} */
  latest = null;
  /** Whether the reader's seat has been freed at a later table. */
  seatLost = false;
  /** @type {Set<string>} */
  #followed = new Set();
  /** @type {AbortController | undefined} */
  #ahead;
  /** @type {AbortController | undefined} */
  #behind;

  /** @param {string | undefined} token @param {AbortSignal} signal
   * @param {{said: (line: any) => void, change: () => void}} listener */
  constructor(token, signal, listener) {
    this.token = token;
    this.signal = signal;
    this.listener = listener;
    signal.addEventListener("abort", () => (this.#ahead?.abort(), this.#behind?.abort()));
  }

  /** Takes each update of the page's own table. @param {Update} update */
  note(update) {
    if (!this.#behind && update.previous) this.#lookBack(update, update.previous);
    if (update.stage !== "waiting") this.#behind?.abort();
    this.#follow(update);
  }

  /** @param {Update} update @param {string} previous */
  #lookBack({ id, stage }, previous) {
    this.#behind = new AbortController();
    const read = async () => {
      const earlier = request(`tables/${id}/chat?earlier=1`, { token: this.token });
      for (const line of (await earlier.catch(() => ({ chat: [] }))).chat) this.listener.said(line);
    };
    // Someone at the last result may write before they know of this table. The server says whose
    // lines still count.
    if (stage === "waiting")
      this.#listen(previous, this.token, this.#behind.signal, { said: debounced(read) });
    read();
  }

  /** @param {Update} update */
  async #follow({ id, rematch, seat, players }) {
    if (!rematch || this.#followed.has(id)) return;
    this.#followed.add(id);
    const token = seat === null ? undefined : this.token;
    const { latest } = await chainOf(id, token).catch(() => ({ latest: rematch }));
    if (this.signal.aborted) return;
    this.#ahead?.abort();
    [this.latest, this.next, this.#ahead] = [latest, null, new AbortController()];
    const kept = seat !== null && !players[seat]?.left;
    this.#listen(latest, kept ? token : undefined, this.#ahead.signal, {
      said: this.listener.said,
      updated: (update) => ((this.next = update), this.#follow(update), this.listener.change()),
      refused: (seatLost) => {
        [this.next, this.seatLost] = [null, this.seatLost || seatLost];
        this.listener.change();
      },
    });
    this.listener.change();
  }

  /** @param {string} id @param {string | undefined} token @param {AbortSignal} signal
   * @param {{said: (line: any) => void, updated?: (update: Update) => void, refused?: (seatLost: boolean) => void}} listener */
  #listen(id, token, signal, listener) {
    const send = keepSocket(`tables/${id}/ws`, signal, {
      pings: true,
      open: () => send({ type: "hello", token, lang, since: NO_EVENTS }),
      message(message) {
        if (message.type === "chat" && message.kind === "say") listener.said(message);
        // If the hello is slow to arrive, a spectator's updates come first.
        if (message.type === "update" && !(token && message.seat === null))
          listener.updated?.(message);
      },
      down() {},
      refused: async (status) => {
        // A socket is also ended when its game is long over, or by the seat's newer ones.
        const asked = token && status === 410 && viewWith(id, token).catch(() => true);
        const seatLost = status === 401 || (await asked) === null;
        listener.refused?.(seatLost);
        if (seatLost && !signal.aborted) this.#listen(id, undefined, signal, listener);
      },
    });
  }
}
