// The player's moves: the calls, riichi and then its discard, and the discards that riichi forces.

import { button } from "../../ui/dom.js";
import { allows, Calls, partsOf } from "../../pieces/tile_table/calls.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

// Long enough to see what was drawn.
const FORCED_DISCARD_MS = 800;

/** @type {import("../../pieces/tile_table/calls.js").CallNames} */
export const CALLS = {
  ron: ["Ron", "荣和", "w"],
  tsumo: ["Tsumo", "自摸", "w"],
  riichi: ["Riichi", "立直", "r"],
  kan: ["Kan", "杠", "k"],
  pon: ["Pon", "碰", "g"],
  chi: ["Chi", "吃", "c"],
  nine: ["Nine terminals", "九种九牌", "t"],
  pass: ["Pass", "过", "p"],
  next: ["Next hand", "下一局", "n"],
};

/** @param {Scene} scene */
export const isForced = ({ view, seat, legal }) =>
  seat !== null && view.riichi[seat] && legal.length === 1 && legal[0].startsWith("discard");

export class Turn {
  /** Whether Riichi has been pressed, so that the next tile declares it. */
  declaring = false;
  #forced = 0;

  /** @param {import("../../games/contract.js").Controls} controls @param {import("../../ui/hint.js").Hint} hint */
  constructor(controls, hint) {
    this.controls = controls;
    this.hint = hint;
    this.calls = new Calls(controls, hint, CALLS);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.calls.show(scene);
    this.declaring &&= allows(scene, "riichi");
    clearTimeout(this.#forced);
    if (isForced(scene) && !scene.players[scene.seat ?? 0].autoplay)
      this.#forced = setTimeout(() => this.controls.act(scene.legal[0]), FORCED_DISCARD_MS);
  }

  /** Of two like tiles, the plain action gives up the one just drawn.
   * @param {Scene} scene @param {string} tile @param {boolean} isDrawn */
  actionOf({ view }, tile, isDrawn) {
    const how = tile === view.drawn && !isDrawn ? " from hand" : "";
    return `${this.declaring ? "riichi" : "discard"} ${tile}${how}`;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const offered = this.calls.offered(scene);
    const riichi = offered.find((action) => partsOf(action).call === "riichi");
    const buttons = offered.map((action) =>
      partsOf(action).call === "riichi"
        ? action === riichi && this.#riichiButton()
        : this.button(scene, action),
    );
    return this.calls.row(scene, buttons);
  }

  /** @param {Scene} scene @param {string} action */
  button(scene, action) {
    const { call } = partsOf(action);
    const look = ["ron", "tsumo"].includes(call)
      ? ".danger"
      : ["pass", "nine"].includes(call)
        ? ""
        : ".primary";
    const safest = ["ron", "next"].find((each) => allows(scene, each)) ?? "pass";
    return this.calls.button(scene, action, { look, safest });
  }

  #riichiButton() {
    const toggle = () => ((this.declaring = !this.declaring), this.controls.redraw());
    const hinted = !this.declaring && this.hint.advice?.action.startsWith("riichi");
    return button(".big.mj-call.primary", this.calls.nameOf("riichi"), toggle, {
      key: "riichi",
      is: { chosen: this.declaring, hinted },
      "aria-pressed": this.declaring,
      "data-hotkey": CALLS.riichi[2],
    });
  }
}
