// The buttons for every move but a discard, and the claim that the player has just made.

import { arrowKeys, button, h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { inlineTile, shownTile, tilesOf } from "../tiles.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */
/** @typedef {import("../../ui/dom.js").Child} Child */
/** Each call's words and key, in the order of the buttons.
 * @typedef {Record<string, [english: string, chinese: string, key: string]>} CallNames */

/** @param {string} action such as "chow 234m" */
export function partsOf(action) {
  const [call, spelled = ""] = action.split(" ");
  return { call, tiles: tilesOf(spelled) };
}

/** @param {Scene} scene @param {string} call */
export const allows = ({ legal }, call) => legal.some((action) => partsOf(action).call === call);

/** All of a table's keys. @param {CallNames} names
 * @returns {import("../../ui/keys.js").Shortcut[]} */
export const keysOf = (names) => [
  [
    ["←", "→"],
    ["Choose a tile or a call", "选择手牌或吃碰杠"],
  ],
  [["Enter"], ["Discard the tile, or make the call", "打出所选的牌，或确认吃碰杠"]],
  ...Object.values(names).map(
    ([english, chinese, key]) =>
      /** @type {import("../../ui/keys.js").Shortcut} */ ([
        [key.toUpperCase()],
        [english, chinese],
      ]),
  ),
  [["H"], ["Hint", "提示"]],
];

/** It differs from each offer of a tile to the next. @param {any} view */
const offerOf = ({ offer, discards, melds }) => JSON.stringify([offer, discards, melds]);

export class Calls {
  /** A view lacks the answer until the server has it, and all through a pause. @type {string | null} */
  #pressed = null;
  #offer = "";

  /** @param {import("../../games/contract.js").Controls} controls
   * @param {import("../../ui/hint.js").Hint} hint @param {CallNames} names */
  constructor(controls, hint, names) {
    this.controls = controls;
    this.hint = hint;
    this.names = names;
  }

  /** @param {Scene} scene */
  show({ view }) {
    if (offerOf(view) !== this.#offer) this.#pressed = null;
    this.#offer = offerOf(view);
  }

  /** @param {string} call */
  nameOf(call) {
    return say(this.names[call][0], this.names[call][1]);
  }

  /** The player's answer to the tile on offer. @param {Scene} scene @returns {string | null} */
  answer({ view, legal }) {
    const refused = legal.length > 0 && document.querySelector(".stage[aria-busy=false]");
    if (refused) this.#pressed = null;
    return view.answer ?? this.#pressed;
  }

  /** That answer in words, if there is one. @param {Scene} scene */
  acknowledgement(scene) {
    const answer = this.answer(scene);
    if (!answer) return null;
    const { call, tiles } = partsOf(answer);
    const made =
      call === "pass"
        ? say("You pass", "你选择了过")
        : [say("You call ", "你叫了"), h("b", null, this.nameOf(call))];
    const shown = tiles.length > 0 && [" ", ...tiles.map(inlineTile)];
    return h("p.mj-answer", null, made, shown, say(". Waiting…", "，请稍候…"));
  }

  /** The legal actions that are calls, in the order of their buttons. @param {Scene} scene */
  offered({ legal }) {
    return Object.keys(this.names).flatMap((call) =>
      legal.filter((action) => partsOf(action).call === call),
    );
  }

  /** The buttons, between the tile on offer and the hint. @param {Scene} scene @param {Child[]} buttons */
  row({ view, legal }, ...buttons) {
    return h(
      ".actions",
      { onkeydown: arrowKeys },
      view.offer && legal.length > 0 && h(".mj-offer", null, shownTile(view.offer.tile)),
      ...buttons,
      legal.length > 1 && this.hint.button("", () => this.hint.ask()),
    );
  }

  /**
   * @param {Scene} scene @param {string} action
   * @param {{look: string, safest: string, words?: Child}} style With nothing to discard, the keys
   *   begin at the `safest` call, which cannot spoil the hand.
   */
  button(scene, action, { look, safest, words }) {
    const { call, tiles } = partsOf(action);
    const meld =
      tiles.length > 0 &&
      h(
        "span.mj-meld",
        null,
        tiles.map((tile) => shownTile(tile)),
      );
    const hinted = this.hint.favours(action);
    const made = button(
      `.big.mj-call${look}`,
      words ?? this.nameOf(call),
      () => this.#press(scene, action),
      {
        key: action,
        is: { hinted, chosen: action === this.answer(scene) },
        "data-hotkey": this.names[call][2],
        "data-start": !allows(scene, "discard") && (this.hint.advice ? hinted : call === safest),
      },
    );
    if (meld) made.append(meld);
    return made;
  }

  /** @param {Scene} scene @param {string} action */
  #press({ view }, action) {
    // Only the first press is sent, while its reply is awaited.
    if (view.offer) this.#pressed ??= action;
    this.controls.act(action);
    this.controls.redraw();
  }
}
