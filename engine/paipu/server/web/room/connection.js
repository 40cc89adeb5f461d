// A table's socket: resumes where it left off, reveals the nonce, and sends each move once.

import { isPassing, keepSocket } from "../api.js";
import { wordsOf } from "../refusals.js";
import { messageOf } from "../ui/overlays.js";
import { lang } from "../ui/words.js";
import { reveal } from "./sitting.js";

/** @typedef {import("../api.js").Update} Update */

export class Connection {
  online = false;
  /** The move that the server has not answered yet. @type {{action: string, turn: number} | null} */
  pending = null;
  /** How far this browser's clock is ahead of the server's. */
  skew = 0;
  #since = 0;
  #revealing = false;
  /** @type {Update | undefined} */
  #latest;
  #send;

  /**
   * @param {string} id @param {import("./seats.js").Seat | null} mine @param {AbortSignal} signal
   * @param {{update: (update: Update) => void, chat: (line: any) => void, error: (message: string, code?: string) => void,
   *   change: () => void, refused: (status: number) => void}} listener
   */
  constructor(id, mine, signal, listener) {
    this.mine = mine;
    this.signal = signal;
    this.listener = listener;
    this.#send = keepSocket(`tables/${id}/ws`, signal, {
      pings: true,
      open: () => {
        this.#send({ type: "hello", token: mine?.token, lang, since: this.#since });
        this.#send({ type: "ping" });
      },
      message: (message) => this.#receive(message),
      down: () => ((this.online = false), listener.change()),
      refused: (status) => ((this.online = false), listener.refused(status)),
    });
  }

  /** @param {string} action */
  act(action) {
    if (this.pending || !this.#latest?.legal.length) return;
    this.pending = { action, turn: this.#latest.turn ?? 0 };
    this.#sendPending();
    this.listener.change();
  }

  #sendPending() {
    if (this.pending && this.online && !this.signal.aborted)
      this.#send({ type: "act", ...this.pending });
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "update") this.#update(message);
    if (message.type === "chat") this.listener.chat(message);
    if (message.type === "pong") {
      this.skew = Date.now() - message.now;
      this.listener.change();
    }
    if (message.type !== "error") return;
    if (message.status === 503) return void setTimeout(() => this.#sendPending(), 1000);
    this.pending = null;
    this.listener.error(wordsOf(message), message.error);
    this.listener.change();
  }

  /** @param {Update} update */
  #update(update) {
    // If the hello is slow to arrive, a spectator's updates come first.
    if (this.mine && update.seat === null) return;
    const known = Math.max(this.#since - update.start, 0);
    update.events.splice(0, known);
    update.lines.splice(0, known);
    update.start += known;
    const resumed = !this.online;
    this.online = true;
    this.#latest = update;
    this.#since = update.start + update.events.length;
    if (this.pending?.turn !== update.turn || !update.legal.length) this.pending = null;
    if (resumed) this.#sendPending();
    this.listener.update(update);
    this.#reveal();
  }

  async #reveal() {
    if (!this.mine || !this.#latest || this.#revealing || this.signal.aborted) return;
    const asked = reveal(this.mine, this.#latest);
    this.#revealing = asked !== null;
    try {
      await asked;
    } catch (error) {
      if (!isPassing(error)) return this.listener.error(messageOf(error));
      setTimeout(() => ((this.#revealing = false), this.#reveal()), 1500);
    }
  }
}
