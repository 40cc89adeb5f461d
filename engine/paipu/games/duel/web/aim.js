// Picking something up, by click or drag, and putting it where `legal` says that it may go.

import { dropFocus, followDrag, under } from "../../ui/dom.js";

/** @param {string} action */
const sourceOf = (action) =>
  /^(?:(?:summon|attack|discard) \d+|power(?= ))/.exec(action)?.[0] ?? null;

export class Aim {
  /** @type {string[]} */
  legal = [];
  /** How the actions of what is picked up begin: "summon 2", "attack 1", "discard 4" or "power". @type {string | null} */
  picked = null;
  /** @type {{from: {x: number, y: number}, to: {x: number, y: number}, action?: string | null} | null} */
  drag = null;

  /** @param {import("../../games/contract.js").Controls} controls @param {import("../../ui/hint.js").Hint} hint */
  constructor(controls, hint) {
    this.hint = hint;
    this.controls = controls;
  }

  /** @param {string[]} legal */
  offer(legal) {
    if (String(legal) !== String(this.legal)) this.picked = this.drag = null;
    this.legal = legal;
  }

  /** @param {string} source */
  usable(source) {
    return this.legal.some((action) => `${action} `.startsWith(`${source} `));
  }

  /** The legal action that takes what is picked up to one of `ends`. @param {string[]} ends */
  actionTo(...ends) {
    return ends.map((end) => `${this.picked} ${end}`).find((action) => this.legal.includes(action));
  }

  /** @param {string | null} source */
  pick(source) {
    this.picked = source === this.picked ? null : source;
    this.drag = null;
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
    this.picked = null;
    this.pick(sourceOf(action));
  }

  /** Whether what is picked up is what an action would use. @param {string} action */
  follows(action) {
    return this.picked === sourceOf(action);
  }

  /** @param {string} action */
  act(action) {
    this.picked = this.drag = null;
    dropFocus();
    this.controls.act(action);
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
    const sources = this.legal.map(sourceOf).filter((source) => source !== null);
    return sources.find((source) => /^(summon|discard)/.test(source)) ?? sources[0];
  }

  /** Props for something that can be picked up, or aimed at. @param {string | null} source @param {string} [aimed] */
  props(source, aimed) {
    const usable = source !== null && this.usable(source);
    return {
      is: {
        usable,
        picked: source !== null && source === this.picked,
        hinted: this.hint.favours(aimed ?? source ?? undefined),
      },
      "data-action": aimed,
      "data-start": this.picked ? aimed !== undefined : source === this.#first(),
      "aria-disabled": !usable && !aimed,
      onpointerdown: usable
        ? (/** @type {PointerEvent} */ down) => this.#follow(down, source)
        : null,
    };
  }

  /** @param {PointerEvent} down @param {string} source */
  #follow(down, source) {
    const { x, y } = /** @type {Element} */ (
      document.querySelector(".duel")
    ).getBoundingClientRect();
    const point = (/** @type {PointerEvent} */ at) => ({ x: at.clientX - x, y: at.clientY - y });
    followDrag(down, {
      move: (at) => {
        if (!this.usable(source)) return;
        this.picked = source;
        this.drag = { from: point(down), to: point(at), action: this.actionAt(at) };
        this.controls.redraw();
      },
      end: (at) => {
        const action = at && this.actionAt(at);
        if (action) this.act(action);
        // A click that slid a little is still a click.
        else if (at && under(at, ".picked")) ((this.drag = null), this.controls.redraw());
        else this.pick(null);
      },
    });
  }
}
