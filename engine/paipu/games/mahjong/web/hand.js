// The player's own tiles: choosing one, and discarding it.

import { arrowKeys, button, dropFocus, h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { allows } from "./calls.js";
import { concealedOf } from "./seats.js";
import { shownTile, tileArt, tileName } from "../../pieces/tiles.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

export class Hand {
  /** The place in the hand of the tile that a finger has raised. @type {number | null} */
  raised = null;
  /** The tile whose discard is being thought about. @type {string | null} */
  considered = null;
  #tiles = "";
  #byFinger = false;

  /** @param {import("../../games/contract.js").Controls} controls @param {import("../../ui/hint.js").Hint} hint */
  constructor(controls, hint) {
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
    const { tiles, apart } = concealedOf(scene, seat);
    const readying = scene.view.ready_discards.map((/** @type {any} */ ready) => ready.tile);
    const held = [...tiles, ...(apart ? [apart] : [])].map((tile, place, all) => {
      if (tile === null) return shownTile(null);
      const ready = readying.includes(tile);
      const hinted = this.hint.favours(`discard ${tile}`);
      return button(".tile", tileArt(tile), () => this.#press(scene, tile, place), {
        key: place === tiles.length ? `drawn ${tile}` : place,
        is: { apart: place === tiles.length, raised: place === this.raised, ready, hinted },
        "data-tile": tile,
        "data-start": !allows(scene, "pass") && (hinted || place === all.length - 1),
        "aria-label": tileName(tile) + (ready ? say(", discard to be ready", "，打出即听牌") : ""),
        "aria-disabled": !scene.legal.includes(`discard ${tile}`),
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

  /** A finger raises a tile first, since tiles are small and a discard is for good.
   * @param {Scene} scene @param {string} tile @param {number} place */
  #press({ legal }, tile, place) {
    const discardable = legal.includes(`discard ${tile}`);
    const discarding = discardable && (!this.#byFinger || this.raised === place);
    // Left behind, the focus would give the next Enter whichever tile came to lie in this place.
    if (discarding || !document.activeElement?.matches(":focus-visible")) dropFocus();
    if (discarding) return this.controls.act(`discard ${tile}`);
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
