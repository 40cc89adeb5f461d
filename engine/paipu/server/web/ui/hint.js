// What the server's best bot would do in this seat. It is only ever shown, never played.

import { icon } from "./art.js";
import { button, h } from "./dom.js";
import { say } from "./words.js";

export class Hint {
  /** @type {import("../games/contract.js").Advice | null} */
  advice = null;
  #asking = false;
  #decision = "";
  #offered = true;

  /** @param {import("../games/contract.js").Controls} controls */
  constructor(controls) {
    this.controls = controls;
  }

  /** Advice lasts until the game moves on. @param {import("../games/contract.js").Scene} scene */
  show({ view, hints = true }) {
    this.#offered = hints;
    const decision = JSON.stringify(view);
    if (decision !== this.#decision) [this.advice, this.#asking] = [null, false];
    this.#decision = decision;
  }

  /** @param {(action: string) => void} [point] shows the advised action on the board */
  async ask(point) {
    if (this.#asking) return;
    const decision = this.#decision;
    this.#asking = true;
    this.controls.redraw();
    const advice = this.advice ?? (await this.controls.hint());
    if (decision !== this.#decision) return;
    [this.advice, this.#asking] = [advice, false];
    if (advice) point?.(advice.action);
    this.controls.redraw();
  }

  /** @param {string | undefined} action */
  favours(action) {
    return this.advice !== null && this.advice.action === action;
  }

  words() {
    return this.advice && say("Hint: ", "提示：") + this.advice.label;
  }

  /** Nothing, at a table that gives no hints. @param {string} look @param {() => unknown} onclick */
  button(look, onclick) {
    if (!this.#offered) return null;
    const label = say("Hint", "提示");
    return button(`.hint${look}`, [icon("bulb"), h("span", null, label)], onclick, {
      "aria-label": label,
      "aria-busy": this.#asking,
      "data-hotkey": "h",
    });
  }
}
