// The player's own tiles: choosing one, and discarding it.

import { arrowKeys, button, dropFocus, h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { allows } from "./calls.js";
import { shownTile, tileArt, tileName } from "../tiles.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

/**
 * What one game's hands differ in.
 * @typedef {object} HandStyle
 * @property {(scene: Scene, seat: number) => import("./seats.js").Concealed} concealedOf
 * @property {(scene: Scene, tile: string, apart: boolean) => string} actionOf what a press asks for
 * @property {(scene: Scene, tile: string) => {name: string, is: object}} [lookOf] its label and classes
 */

export class Hand {
  /** The place in the hand of the tile that a finger has raised. @type {number | null} */
  raised = null;
  /** The tile whose discard is being thought about. @type {string | null} */
  considered = null;
  #tiles = "";
  #byFinger = false;

  /** @param {import("../../games/contract.js").Controls} controls
   * @param {import("../../ui/hint.js").Hint} hint @param {HandStyle} style */
  constructor(controls, hint, style) {
    this.style = style;
    this.controls = controls;
    this.hint = hint;
  }

  /** @param {Scene} scene */
  show({ view }) {
    if (String(view.hand) !== this.#tiles) this.raised = this.considered = null;
    this.#tiles = String(view.hand);
  }

  /** @param {Scene} scene @param {number} seat */
  draw(scene, seat) {
    const { tiles, apart } = this.style.concealedOf(scene, seat);
    const readying = scene.view.ready_discards.map((/** @type {any} */ ready) => ready.tile);
    const keysBeginHere =
      !scene.legal.length || (allows(scene, "discard") && !allows(scene, "pass"));
    const held = [...tiles, ...(apart ? [apart] : [])].map((tile, place, all) => {
      if (tile === null) return shownTile(null);
      const ready = readying.includes(tile) && !this.#isLocked(scene, tile);
      const action = this.style.actionOf(scene, tile, place === tiles.length);
      const hinted = this.hint.favours(action);
      const { name, is } = this.style.lookOf?.(scene, tile) ?? { name: tileName(tile), is: {} };
      return button(".tile", tileArt(tile), () => this.#press(scene, tile, action, place), {
        key: place === tiles.length ? `drawn ${tile}` : place,
        is: { apart: place === tiles.length, raised: place === this.raised, ready, hinted, ...is },
        "data-tile": tile,
        "data-start": keysBeginHere && (hinted || place === all.length - 1),
        "aria-label": name + (ready ? say(", discard to be ready", "，打出即听牌") : ""),
        "aria-disabled": !scene.legal.includes(action),
      });
    });
    const element = h(
      ".mj-hand",
      {
        role: "group",
        "aria-label": say("Your hand", "手牌"),
        "data-hand": true,
        onkeydown: (/** @type {KeyboardEvent} */ event) => {
          this.#byFinger = false;
          arrowKeys(event);
        },
        onpointerdown: (/** @type {PointerEvent} */ { pointerType }) => {
          this.#byFinger = pointerType !== "mouse";
        },
      },
      held,
    );
    for (const type of ["mouseover", "focusin", "pointerleave"])
      element.addEventListener(type, (event) => this.#consider(event));
    return element;
  }

  /** How to discard, for whatever the player is using. */
  prompt() {
    if (this.raised !== null) return say("Tap it again to discard", "再点一次打出");
    return [
      h("span.for-pointer", null, say("Choose a tile to discard", "请打出一张牌")),
      h("span.for-keys", null, say("← → choose, Enter discards", "← → 选牌，回车打出")),
    ];
  }

  /** What the hand waits for, or would after the discard that is being thought about.
   * @param {Scene} scene @returns {{waits: any[], furiten?: boolean}} */
  outlook(scene) {
    const { view } = scene;
    if (this.considered && this.#isLocked(scene, this.considered)) return view;
    const after = view.ready_discards.find(
      (/** @type {any} */ { tile }) => tile === this.considered,
    );
    return after ?? (this.considered && allows(scene, "discard") ? { waits: [] } : view);
  }

  /** Whether other tiles may be discarded but not this one, as in a fixed hand.
   * @param {Scene} scene @param {string} tile */
  #isLocked(scene, tile) {
    return allows(scene, "discard") && !scene.legal.includes(`discard ${tile}`);
  }

  /** A finger raises a tile first, since tiles are small and a discard is for good.
   * @param {Scene} scene @param {string} tile @param {string} action @param {number} place */
  #press({ legal }, tile, action, place) {
    const discardable = legal.includes(action);
    const discarding = discardable && (!this.#byFinger || this.raised === place);
    // Left behind, the focus would give the next Enter whichever tile came to lie in this place.
    if (discarding || !document.activeElement?.matches(":focus-visible")) dropFocus();
    if (discarding) return this.controls.act(action);
    this.raised = this.#byFinger && this.raised !== place ? place : null;
    this.considered = this.raised === null ? null : tile;
    this.controls.redraw();
  }

  /** @param {Event} event */
  #consider({ type, target }) {
    const tile =
      type === "pointerleave" ? null : (/** @type {HTMLElement} */ (target).dataset.tile ?? null);
    if (this.#byFinger || tile === this.considered) return;
    this.considered = tile;
    this.controls.redraw();
  }
}
