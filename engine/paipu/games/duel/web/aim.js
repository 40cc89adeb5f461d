// Picking something up, by click or drag, and putting it where `legal` says that it may go.

import { dropFocus, followDrag, under } from "../../ui/dom.js";
import { whyNotAt, whyNotUsable } from "./reasons.js";

/**
 * Something on the table. `place` counts a hand or a board from 1, and is otherwise 0.
 * @typedef {{kind: "card" | "minion" | "hero" | "power" | "board", seat: number, place: number}} Piece
 * @typedef {{x: number, y: number}} Point
 */

/** @param {string} action */
const sourceOf = (action) =>
  /^(?:(?:summon|attack|discard) \d+|power(?= ))/.exec(action)?.[0] ?? null;

/** @param {PointerEvent} at @returns {Piece | null} */
const pieceUnder = (at) => JSON.parse(under(at, "[data-piece]")?.dataset.piece ?? "null");

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Aim {
  /** How the actions of what is picked up begin: "summon 2", "attack 1", "discard 4" or "power". @type {string | null} */
  picked = null;
  /** @type {{from: Point, to: Point, action?: string | null} | null} */
  drag = null;
  /** What was pressed though it cannot be used, to be read. @type {Piece | null} */
  studied = null;
  /** Why the last gesture made no move. */
  refusal = "";
  #scene = /** @type {import("../../games/contract.js").Scene} */ ({});
  /** Where a pointer last went down, until what it holds is put back. @type {PointerEvent | null} */
  #down = null;
  /** @type {Piece | null} */
  #pressed = null;

  /** @param {import("../../games/contract.js").Controls} controls @param {import("../../ui/hint.js").Hint} hint */
  constructor(controls, hint) {
    this.hint = hint;
    this.controls = controls;
  }

  /** After a move, a place may hold another card, so nothing stays in hand.
   * @param {import("../../games/contract.js").Scene} scene */
  show(scene) {
    const { view, views, legal } = this.#scene;
    if (!same([view, views, legal], [scene.view, scene.views, scene.legal])) this.#letGo();
    this.#scene = scene;
  }

  #letGo() {
    this.picked = this.drag = this.studied = this.#down = null;
    this.refusal = "";
  }

  /** @param {Piece} piece */
  #source({ kind, seat, place }) {
    if (seat !== this.#scene.seat) return null;
    if (kind === "card")
      return `${this.#scene.view.phase === "discarding" ? "discard" : "summon"} ${place}`;
    return kind === "minion" ? `attack ${place}` : kind === "power" ? "power" : null;
  }

  /** @param {string | null} source */
  #usable(source) {
    return this.#scene.legal.some((action) => `${action} `.startsWith(`${source} `));
  }

  /** The legal action that takes what is picked up to one of `ends`. @param {string[]} ends */
  actionTo(...ends) {
    const { legal } = this.#scene;
    return ends.map((end) => `${this.picked} ${end}`).find((action) => legal.includes(action));
  }

  /** @param {Piece} piece */
  #actionOn({ kind, seat, place }) {
    if (kind !== "hero" && kind !== "minion") return undefined;
    const target = place ? String(place) : "hero";
    return seat === this.#scene.seat
      ? this.actionTo(`my ${target}`)
      : this.actionTo(target, `enemy ${target}`);
  }

  /** The action of what is picked up, if it has no target and only waits to be confirmed. */
  unconfirmed() {
    return this.#scene.legal.find((action) => action === this.picked);
  }

  /** @param {Piece} piece @param {PointerEvent} click */
  press(piece, click) {
    // The second click of a double click would put back what the first picked up.
    if (click.detail === 2 && same(piece, this.#pressed)) return;
    this.#pressed = piece;
    const [aimed, source] = [this.#actionOn(piece), this.#source(piece)];
    // A finger cannot hover to read a power, so its tap only picks the power up.
    const tapped = click.detail > 0 && this.#down?.pointerType !== "mouse";
    const refusal = whyNotAt(this.#scene, this.picked, piece);
    if (aimed) this.act(aimed);
    else if (refusal) this.#refuse(refusal);
    else if (same(piece, this.studied)) this.pick(null);
    else if (!this.#usable(source)) this.#study(piece);
    else if (source === "power" && this.#scene.legal.includes(source) && !tapped) this.act(source);
    else this.pick(source === this.picked ? null : source);
  }

  /** @param {string} refusal */
  #refuse(refusal) {
    this.refusal = refusal;
    this.controls.redraw();
  }

  /** @param {Piece} piece */
  #study(piece) {
    this.#letGo();
    this.studied = piece;
    this.#refuse(this.#source(piece) ? whyNotUsable(this.#scene, piece) : "");
  }

  /** @param {string | null} source null puts everything back */
  pick(source) {
    this.#letGo();
    this.picked = source;
    this.controls.redraw();
    // Whoever plays by keyboard is taken to the first place that it can go.
    const target =
      document.querySelector(".duel .hinted[data-action]") ??
      document.querySelector(".duel [data-action]");
    if (document.activeElement?.matches(":focus-visible") && target instanceof HTMLElement)
      target.focus();
  }

  /** Picks up what an action would use, if it takes a second press. @param {string} action */
  pickFor(action) {
    this.pick(sourceOf(action));
  }

  /** Whether what is picked up is what an action would use. @param {string} action */
  follows(action) {
    return this.picked === sourceOf(action);
  }

  /** @param {string} action */
  act(action) {
    this.#letGo();
    dropFocus();
    this.controls.act(action);
    this.controls.redraw();
  }

  /** Where a pointer would put what is picked up. Anywhere on one's own board counts as the nearest gap.
   * @param {PointerEvent} at */
  actionAt(at) {
    const distance = (/** @type {Element} */ gap) =>
      Math.abs(gap.getBoundingClientRect().x + gap.clientWidth / 2 - at.clientX);
    const gaps = [...(under(at, ".duel-board")?.querySelectorAll(".duel-gap") ?? [])];
    return (
      under(at, "[data-action]") ?? gaps.sort((a, b) => distance(a) - distance(b))[0]
    )?.getAttribute("data-action");
  }

  /** What the keys reach first: a card that can be used, or failing that a minion or the power. */
  #first() {
    const sources = this.#scene.legal.map(sourceOf).filter((source) => source !== null);
    return sources.find((source) => /^(summon|discard)/.test(source)) ?? sources[0];
  }

  /** Props for a button that can be picked up, aimed at or read.
   * @param {Piece} piece @param {Record<string, unknown>} [is] more classes */
  props(piece, is) {
    const [aimed, source] = [this.#actionOn(piece), this.#source(piece)];
    const usable = this.#usable(source);
    const picked = source !== null && source === this.picked;
    const hinted = this.hint.favours(aimed ?? (picked || !source ? undefined : source));
    return {
      is: { usable, picked, hinted, own: source, ...is },
      "aria-pressed": usable ? picked : null,
      "data-piece": JSON.stringify(piece),
      "data-action": aimed,
      "data-start": this.picked ? aimed !== undefined : source === this.#first(),
      onclick: (/** @type {PointerEvent} */ click) => this.press(piece, click),
      onpointerdown: source && ((/** @type {PointerEvent} */ down) => this.#follow(down, piece)),
    };
  }

  /** @param {PointerEvent} down @param {Piece} piece */
  #follow(down, piece) {
    this.#down = down;
    const source = this.#source(piece);
    const { x, y } = /** @type {Element} */ (
      document.querySelector(".duel")
    ).getBoundingClientRect();
    const point = (/** @type {PointerEvent} */ at) => ({ x: at.clientX - x, y: at.clientY - y });
    followDrag(down, {
      move: (at) => {
        if (this.#down !== down) return;
        if (!this.#usable(source)) return this.#study(piece);
        [this.picked, this.studied, this.refusal] = [source, null, ""];
        this.drag = { from: point(down), to: point(at), action: this.actionAt(at) };
        this.controls.redraw();
      },
      end: (at) => {
        if (this.#down !== down) return;
        if (at) this.#drop(at);
        else this.pick(null);
      },
    });
  }

  /** @param {PointerEvent} at */
  #drop(at) {
    const [action, piece] = [this.actionAt(at), pieceUnder(at)];
    if (action) return this.act(action);
    const refusal = piece ? whyNotAt(this.#scene, this.picked, piece) : "";
    // A click that slid a little is still a click.
    this.pick(under(at, ".picked") || this.unconfirmed() ? this.picked : null);
    this.#refuse(refusal);
  }
}
