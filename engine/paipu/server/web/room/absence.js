// Offers a stand-in for someone who has been away from a game for a while.

import { button, h } from "../ui/dom.js";
import { say } from "../ui/words.js";

// Longer than a reload or a change of network takes.
const PATIENCE_MS = 10_000;

export class Absence {
  /** For each seat that is away, the timer that makes it overdue. @type {Map<number, number>} */
  #timers = new Map();
  /** @type {Set<number>} */
  #overdue = new Set();

  /** @param {() => void} change */
  constructor(change) {
    this.change = change;
  }

  /** @param {import("../api.js").Update} update */
  note({ players, stage, seat: mine, settings }) {
    const offered = stage === "playing" && mine !== null && settings.stand_ins;
    players.forEach((player, seat) => {
      if (!offered || !player || player.connected || player.autoplay || seat === mine) {
        clearTimeout(this.#timers.get(seat));
        this.#timers.delete(seat);
        this.#overdue.delete(seat);
      } else if (!this.#timers.has(seat)) {
        const overdue = () => (this.#overdue.add(seat), this.change());
        this.#timers.set(seat, setTimeout(overdue, PATIENCE_MS));
      }
    });
  }

  /** @param {string[]} names @param {(seat: number) => void} standIn */
  offer(names, standIn) {
    const [seat] = this.#overdue;
    if (seat === undefined) return null;
    return h(
      ".absence",
      { key: seat, role: "status" },
      h("span", null, h("bdi", null, names[seat]), say(" is away", " 已离线")),
      button("", say("Let a bot stand in", "电脑代打"), () => standIn(seat)),
    );
  }
}
