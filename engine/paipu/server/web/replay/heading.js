// The top of the viewer: its bar, the verdict on the whole log, and the way to its other games.

import { seatAt } from "../room/seats.js";
import { h, render } from "../ui/dom.js";
import { bar, languageButton } from "../ui/frame.js";
import { say } from "../ui/words.js";
import { commandLog } from "./logs.js";
import { gamePicker } from "./picker.js";
import { Report } from "./report.js";
import { verdictButton } from "./verdict.js";

/** @typedef {import("../ui/dom.js").Child} Child */

export class Heading {
  element = h(".top");
  #log;
  #audit;
  #number;
  #games;
  #report;
  #follow;
  #redraw;
  #failed = false;
  /** This game's row in the log's list, once the audit has come to it. @type {import("./audits.js").Row | undefined} */
  #row;

  /**
   * @param {import("./logs.js").Log} log @param {import("./audits.js").Audit} audit
   * @param {number | null} number the game's @param {number | null} games if they have been counted
   * @param {AbortSignal} signal @param {() => void} redraw called whenever the audit has news
   */
  constructor(log, audit, number, games, signal, redraw) {
    this.#log = log;
    this.#audit = audit;
    this.#number = number;
    this.#games = games;
    this.#redraw = redraw;
    this.#report = new Report(log, audit, number);
    const changed = async () => {
      if (number) this.#row = (await audit.rows?.(number - 1, 1, false))?.[0];
      if (signal.aborted) return;
      redraw();
      await this.#report.refresh();
    };
    this.#follow = () => {
      this.#failed = false;
      audit.follow(changed, signal).catch(() => {
        this.#failed = true;
        if (!signal.aborted) redraw();
      });
    };
    this.#follow();
  }

  /** How many games the log holds, or null while they are being counted. */
  get games() {
    const { summary } = this.#audit;
    return summary?.state === "done" ? summary.entries : this.#games;
  }

  openReport() {
    if (!this.#failed) return this.#report.open();
    this.#follow();
    this.#redraw();
  }

  /** @param {Child} title @param {Child[]} [tools] @param {Child} [last] the tool that ends the bar */
  draw(title, tools = [], last = null) {
    const log = this.#log;
    const summary = this.#failed ? undefined : this.#audit.summary;
    const isFaulty = this.#row && this.#row.codes.length > 0;
    render(
      this.element,
      bar(title, ...tools, languageButton(), last),
      h(
        ".log-bar",
        null,
        verdictButton(summary, isFaulty, () => this.openReport()),
        log.audit
          ? this.games !== 1 && gamePicker(log, this.#number, this.games)
          : seatAt(log.id) &&
              h("a.button", { href: `#/table/${log.id}` }, say("Back to the table", "返回牌桌")),
      ),
    );
    // The command that serves one log has no lobby to go back to.
    this.element.querySelector(".bar a")?.toggleAttribute("hidden", log === commandLog);
  }
}
