// The buttons for every move but a discard, and the claim that the player has just made.

import { arrowKeys, button, h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { shownTile, tilesOf } from "../../pieces/tiles.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

/** Each call's words and key, in the order of the buttons. @type {Record<string, [string, string, string]>} */
export const CALLS = {
  win: ["Win", "和", "w"],
  kong: ["Kong", "杠", "k"],
  pung: ["Pung", "碰", "g"],
  chow: ["Chow", "吃", "c"],
  flower: ["Flower", "补花", "f"],
  pass: ["Pass", "过", "p"],
};

/** @type {import("../../ui/keys.js").Shortcut[]} */
export const CALL_KEYS = Object.values(CALLS).map(([english, chinese, key]) => [
  [key.toUpperCase()],
  [english, chinese],
]);

/** @param {string} call */
export const callName = (call) => say(CALLS[call][0], CALLS[call][1]);

/** @param {string} action such as "chow 234m" */
export function partsOf(action) {
  const [call, spelled = ""] = action.split(" ");
  return { call, tiles: tilesOf(spelled) };
}

/** @param {Scene} scene @param {string} call */
export const allows = ({ legal }, call) => legal.some((action) => partsOf(action).call === call);

/** In the opening round of flowers, a seat may pass though no tile is on offer. @param {Scene} scene */
export const isDeclaring = (scene) => !scene.view.offer && allows(scene, "pass");

/** It differs from each offer of a tile to the next. @param {any} view */
const offerOf = ({ offer, discards, melds }) => JSON.stringify([offer, discards, melds]);

export class Calls {
  /** A view lacks the answer until the server has it, and all through a pause. @type {string | null} */
  #pressed = null;
  #offer = "";

  /** @param {import("../../games/contract.js").Controls} controls @param {import("../../ui/hint.js").Hint} hint */
  constructor(controls, hint) {
    this.controls = controls;
    this.hint = hint;
  }

  /** @param {Scene} scene */
  show({ view }) {
    if (offerOf(view) !== this.#offer) this.#pressed = null;
    this.#offer = offerOf(view);
  }

  /** The player's answer to the tile on offer. @param {Scene} scene @returns {string | null} */
  answer({ view, legal }) {
    const refused = legal.length > 0 && document.querySelector(".stage[aria-busy=false]");
    if (refused) this.#pressed = null;
    return view.answer ?? this.#pressed;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { view, legal } = scene;
    const offered = Object.keys(CALLS).flatMap((call) =>
      legal.filter((action) => partsOf(action).call === call),
    );
    return h(
      ".actions",
      { onkeydown: arrowKeys },
      view.offer && legal.length > 0 && h(".mj-offer", null, shownTile(view.offer.tile)),
      offered.map((action) => this.#button(scene, action)),
      legal.length > 1 && this.hint.button("", () => this.hint.ask()),
    );
  }

  /** @param {Scene} scene @param {string} action */
  #button(scene, action) {
    const { call, tiles } = partsOf(action);
    const { fan } = scene.view;
    const goesOn = call === "pass" && isDeclaring(scene);
    const alone = scene.legal.length === 1;
    const label = [
      !goesOn ? callName(call) : alone ? say("Continue", "继续") : say("Keep", "不补"),
      call === "win" && fan !== null && h("small", null, say(`${fan} fan`, `${fan} 番`)),
      tiles.length > 0 &&
        h(
          "span.mj-meld",
          null,
          tiles.map((tile) => shownTile(tile)),
        ),
    ];
    const look = call === "win" ? ".danger" : call === "pass" && !alone ? "" : ".primary";
    const hinted = this.hint.favours(action);
    // With nothing to discard, the keys begin at a call that cannot spoil the hand.
    const safest = allows(scene, "win") ? "win" : "pass";
    return button(`.big.mj-call${look}`, label, () => this.#press(scene, action), {
      key: action,
      is: { hinted, chosen: action === this.answer(scene) },
      "data-hotkey": CALLS[call][2],
      "data-start": !allows(scene, "discard") && (this.hint.advice ? hinted : call === safest),
    });
  }

  /** @param {Scene} scene @param {string} action */
  #press({ view }, action) {
    // Only the first press is sent, while its reply is awaited.
    if (view.offer) this.#pressed ??= action;
    this.controls.act(action);
    this.controls.redraw();
  }
}
