// Holds a hand's result over the table until the reader has read it.

import { icon } from "../../ui/art.js";
import { button, h } from "../../ui/dom.js";
import { clock } from "../../ui/players.js";
import { say } from "../../ui/words.js";
import { headline, outcome, payments } from "./result.js";
import { handName } from "./words.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

const READING_MS = 10_000;

/** The table does not wait for a spectator, or for someone on autoplay. @param {Scene} scene */
const isUnawaited = ({ seat, players, replay }) =>
  !replay && (seat === null || Boolean(players[seat].autoplay));

export class Reading {
  /** The moment whose result is on screen. @type {Scene | null} */
  #open = null;
  /** The latest moment that had a result. @type {Scene | null} */
  #latest = null;
  /** Until this time, the result stays up though play goes on beneath it. */
  #until = 0;

  /** @param {import("../../games/contract.js").Controls} controls @param {import("./turn.js").Turn} turn */
  constructor(controls, turn) {
    this.controls = controls;
    this.turn = turn;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { view, legal, replay } = scene;
    if (legal.length && !isUnawaited(scene)) this.#until = 0;
    // At a live table, the page itself shows the end of the match.
    if (view.phase === "over" && !replay) [this.#open, this.#latest] = [null, null];
    else if (view.result) this.#note(scene);
    else if (replay) this.#latest = null;
    this.#expire(scene);
  }

  /** The panel, if a result is open. @param {Scene} scene */
  draw(scene) {
    this.#expire(scene);
    const open = this.#open;
    if (!open) return null;
    const current = open === scene;
    const close = () => ((this.#open = null), (this.#until = 0), this.controls.redraw());
    const shown = current ? open : { ...open, view: { ...open.view, reading: [] } };
    const next = current &&
      scene.legal.length > 0 && [this.turn.button(scene, "next"), clock(scene)];
    const panel = h(
      "section.panel.ri-result",
      { "aria-label": say("The hand’s result", "本局结果") },
      button(".plain.dismiss", icon("close"), close, {
        "aria-label": say("See the table", "查看牌桌"),
        "data-hotkey": "Escape",
      }),
      h("h2", null, h("small", null, handName(open.view)), " ", headline(open.view.result)),
      outcome(open),
      payments(shown),
      next && h(".actions", null, next),
    );
    // A call is given a moment to be seen before its result covers it.
    return h(
      ".veil.ri-veil",
      { key: open.view.hand_number, is: { "at-once": scene.replay || this.#until === Infinity } },
      panel,
    );
  }

  /** The button that brings the latest result back. @param {Scene} scene */
  reopener(scene) {
    const latest = this.#latest;
    const reopen = () => {
      [this.#open, this.#until] = [latest, latest === scene ? 0 : Infinity];
      this.controls.redraw();
    };
    const words = latest === scene ? say("This hand", "本局结果") : say("Last hand", "上局结果");
    return latest && button(".ri-reopen", words, reopen);
  }

  /** @param {Scene} scene one with a result */
  #note(scene) {
    const number = scene.view.hand_number;
    const isNew = number !== this.#latest?.view.hand_number;
    this.#latest = scene;
    if (number === this.#open?.view.hand_number) this.#open = scene;
    else if (isNew && Date.now() >= this.#until) {
      this.#open = scene;
      if (!isUnawaited(scene)) return;
      this.#until = Date.now() + READING_MS;
      setTimeout(this.controls.redraw, READING_MS + 50);
    }
  }

  /** @param {Scene} scene */
  #expire(scene) {
    if (this.#open !== scene && Date.now() >= this.#until) this.#open = null;
  }
}
