// Picking something up, by click or drag, and putting it where `legal` says that it may go.

import { dropFocus, followDrag, under } from "../../../ui/dom.js";
import { coverPress } from "../../../ui/gestures.js";
import { whyNotAt, whyNotTarget, whyNotUsable } from "./reasons.js";

/**
 * Something on the table. `place` counts a hand or a board from 1, and is otherwise 0.
 * @typedef {{kind: "card" | "minion" | "hero" | "power" | "board", seat: number, place: number}} Piece
 * @typedef {{x: number, y: number}} Point
 */

/** @param {string} action */
const sourceOf = (action) =>
  /^(?:(?:summon|cast|attack|discard) \d+|power(?= ))/.exec(action)?.[0] ?? null;

/** @param {PointerEvent} at @returns {Piece | null} */
const pieceUnder = (at) => JSON.parse(under(at, "[data-piece]")?.dataset.piece ?? "null");

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Aim {
  /** How the actions of what is picked up begin: "summon 2", "cast 3", "attack 1", "discard 4" or "power". @type {string | null} */
  picked = null;
  /** The start of a summons whose place is chosen, and whose target is not: "summon 2 at 1". @type {string | null} */
  placed = null;
  /** @type {{from: Point, to: Point, action?: string | null} | null} */
  drag = null;
  /** What was pressed though it cannot be used, to be read. @type {Piece | null} */
  studied = null;
  /** Why the last gesture made no move. */
  refusal = "";
  #scene = /** @type {import("../../../games/contract.js").Scene} */ ({});
  /** Where a pointer last went down, until what it holds is put back. @type {PointerEvent | null} */
  #down = null;
  /** @type {Piece | null} */
  #pressed = null;

  /** @param {import("../../../games/contract.js").Controls} controls @param {import("../../../ui/hint.js").Hint} hint */
  constructor(controls, hint) {
    this.hint = hint;
    this.controls = controls;
  }

  /** After a move, a place may hold another card, so nothing stays in hand.
   * @param {import("../../../games/contract.js").Scene} scene */
  show(scene) {
    const { view, views, legal } = this.#scene;
    if (!same([view, views, legal], [scene.view, scene.views, scene.legal])) this.#letGo();
    this.#scene = scene;
  }

  #letGo() {
    this.picked = this.placed = this.drag = this.studied = this.#down = null;
    this.refusal = "";
  }

  /** @param {Piece} piece */
  #source({ kind, seat, place }) {
    if (seat !== this.#scene.seat) return null;
    const { phase, hand } = this.#scene.view;
    if (kind === "card" && phase === "discarding") return `discard ${place}`;
    if (kind === "card") return `${hand[place - 1]?.kind === "spell" ? "cast" : "summon"} ${place}`;
    return kind === "minion" ? `attack ${place}` : kind === "power" ? "power" : null;
  }

  /** @param {string | null} source */
  #usable(source) {
    return this.#scene.legal.some((action) => `${action} `.startsWith(`${source} `));
  }

  /** Whether a minion's card is picked up, and has no place yet. */
  get placing() {
    return Boolean(this.picked?.startsWith("summon")) && !this.placed;
  }

  /** Whether a card that is being played waits for its target. */
  get targeting() {
    return Boolean(this.placed ?? (this.picked?.startsWith("cast") && !this.unconfirmed()));
  }

  /** The action, or the start of those, that puts the card at a place. @param {number} place */
  summonsAt(place) {
    const start = `${this.picked} at ${place}`;
    return this.placing && this.#usable(start) ? start : null;
  }

  /** @param {Piece} piece */
  #actionOn({ kind, seat, place }) {
    if (kind !== "hero" && kind !== "minion") return undefined;
    const target = place ? String(place) : "hero";
    const mine = seat === this.#scene.seat;
    const aimed = `${mine ? "my" : "enemy"} ${target}`;
    return [aimed, `on ${aimed}`, ...(mine ? [] : [target])]
      .map((end) => `${this.placed ?? this.picked} ${end}`)
      .find((action) => this.#scene.legal.includes(action));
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
    const refusal = this.#whyNotAt(piece);
    if (aimed) this.act(aimed);
    else if (refusal) this.#refuse(refusal);
    else if (same(piece, this.studied)) this.pick(null);
    else if (!this.#usable(source)) this.#study(piece);
    else if (source === "power" && this.#scene.legal.includes(source) && !tapped) this.act(source);
    else this.pick(source === this.picked ? null : source);
  }

  /** @param {Piece} piece */
  #whyNotAt(piece) {
    return this.targeting ? whyNotTarget(piece) : whyNotAt(this.#scene, this.picked, piece);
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

  /** @param {string | null} source null puts everything back @param {string | null} [placed] */
  pick(source, placed = null) {
    const byKeys = document.activeElement?.matches(":focus-visible");
    this.#letGo();
    [this.picked, this.placed] = [source, placed];
    this.controls.redraw();
    // Whoever plays by keyboard is taken to the first place that it can go.
    const target =
      document.querySelector(".duel .hinted[data-action]") ??
      document.querySelector(".duel button[data-action]");
    if (byKeys && target instanceof HTMLElement) target.focus();
  }

  /** Picks up what an action would use, if it takes a second press. @param {string} action */
  pickFor(action) {
    this.pick(sourceOf(action));
  }

  /** Whether what is picked up is what an action would use. @param {string} action */
  follows(action) {
    return this.picked === sourceOf(action);
  }

  /** @param {string} action or the start of a summons, which then waits for its target */
  act(action) {
    if (this.placing && action.startsWith("summon") && !this.#scene.legal.includes(action)) {
      coverPress();
      return this.pick(this.picked, action);
    }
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
    const slotOf = (/** @type {string} */ source) => Number(source.split(" ")[1]);
    const cards = sources.filter((source) => /^(summon|cast|discard)/.test(source));
    return cards.sort((one, other) => slotOf(one) - slotOf(other))[0] ?? sources[0];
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
    // A press on one's own minion may be meant for it as a target.
    if (this.targeting && piece.kind === "minion") return;
    const { x, y } = /** @type {Element} */ (
      document.querySelector(".duel")
    ).getBoundingClientRect();
    const point = (/** @type {PointerEvent} */ at) => ({ x: at.clientX - x, y: at.clientY - y });
    followDrag(down, {
      move: (at) => {
        if (this.#down !== down) return;
        if (!this.#usable(source)) return this.#study(piece);
        [this.picked, this.placed, this.studied, this.refusal] = [source, null, null, ""];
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
    const refusal = piece ? this.#whyNotAt(piece) : "";
    // A click that slid a little is still a click.
    const waits = this.unconfirmed() && !this.picked?.startsWith("cast");
    this.pick(under(at, ".picked") || waits ? this.picked : null);
    this.#refuse(refusal);
  }
}
