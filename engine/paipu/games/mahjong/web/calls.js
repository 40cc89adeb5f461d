// The buttons for every move but a discard.

import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { allows, partsOf } from "../../pieces/tile_table/calls.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */
/** @typedef {import("../../pieces/tile_table/calls.js").Calls} Calls */

/** @type {import("../../pieces/tile_table/calls.js").CallNames} */
export const CALLS = {
  win: ["Win", "和", "w"],
  kong: ["Kong", "杠", "k"],
  pung: ["Pung", "碰", "g"],
  chow: ["Chow", "吃", "c"],
  flower: ["Flower", "补花", "f"],
  pass: ["Pass", "过", "p"],
};

/** In the opening round of flowers, a seat may pass though no tile is on offer. @param {Scene} scene */
export const isDeclaring = (scene) => !scene.view.offer && allows(scene, "pass");

/** @param {Scene} scene @param {Calls} calls */
export const callButtons = (scene, calls) =>
  calls.row(
    scene,
    calls.offered(scene).map((action) => callButton(scene, calls, action)),
  );

/** @param {Scene} scene @param {Calls} calls @param {string} action */
function callButton(scene, calls, action) {
  const { call } = partsOf(action);
  const { fan } = scene.view;
  const goesOn = call === "pass" && isDeclaring(scene);
  const alone = scene.legal.length === 1;
  const words = [
    !goesOn ? calls.nameOf(call) : alone ? say("Continue", "继续") : say("Keep", "不补"),
    call === "win" && fan !== null && h("small", null, say(`${fan} fan`, `${fan} 番`)),
  ];
  const look = call === "win" ? ".danger" : call === "pass" && !alone ? "" : ".primary";
  return calls.button(scene, action, {
    look,
    words,
    safest: allows(scene, "win") ? "win" : "pass",
  });
}
