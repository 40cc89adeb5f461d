// The riichi table.

import { h } from "../../ui/dom.js";
import { Hint } from "../../ui/hint.js";
import { say } from "../../ui/words.js";
import { advice } from "./advice.js";
import dealer from "./dealer.js";
import { compass, counters } from "./middle.js";
import { Reading } from "./reading.js";
import { lastHand, summary } from "./result.js";
import { concealedOf, plate, rack, river } from "./seats.js";
import { lookOf, meldsOf } from "./tiles.js";
import { CALLS, Turn } from "./turn.js";
import { handName, pointsText } from "./words.js";
import { keysOf } from "../../pieces/tile_table/calls.js";
import { Hand } from "../../pieces/tile_table/hand.js";
import { placesOf, Shouts } from "../../pieces/tile_table/seats.js";
import { withRedTiles } from "../../pieces/tiles.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

/** The call that an event makes aloud. @param {any} event */
function callOf({ type, kind, source }) {
  if (type === "called") return kind;
  if (type === "won") return source === null ? "tsumo" : "ron";
  if (type === "riichi_declared") return "riichi";
  return type.startsWith("kan_") ? "kan" : null;
}

/** @param {string} text */
const reword = (text) => withRedTiles(text.replaceAll(" (red five)", ""));

/** @param {import("../../games/contract.js").Controls} controls @returns {import("../../games/contract.js").Board} */
function board(controls) {
  const hint = new Hint(controls);
  const turn = new Turn(controls, hint);
  const hand = new Hand(controls, hint, {
    concealedOf,
    actionOf: (scene, tile, apart) => turn.actionOf(scene, tile, apart),
    lookOf: ({ view }, tile) => lookOf(view, tile),
  });
  const reading = new Reading(controls, turn);
  const shouts = new Shouts((event) => callOf(event) && turn.calls.nameOf(callOf(event)));
  /** @type {Scene} */
  let scene;

  /** @param {Scene} next */
  function show(next) {
    scene = next;
    for (const part of [hint, hand, turn, reading, shouts]) part.show(scene);
  }

  function draw() {
    const { view } = scene;
    const places = placesOf(scene, 4);
    const near = places[0].seat;
    const result = reading.draw(scene);
    const square = h(
      ".mj-square",
      null,
      compass(view, places),
      places.map((place) => river(scene, place, hand.considered)),
      shouts.draw(places),
    );
    const racks = places.slice(1).map((place) => rack(scene, place));
    const table = h(
      ".mj.ri",
      {
        inert: result !== null,
        is: {
          replayed: scene.replay,
          choosing: scene.legal.some((action) => action.startsWith("discard")),
        },
      },
      counters(view, reading.reopener(scene)),
      places.map((place) => plate(scene, place)),
      h(".mj-middle", null, h(".mj-felt", null, racks, square)),
      h(".mj-prompt", null, advice(scene, hand, turn), !result && turn.draw(scene)),
      h(".unseen", { role: "status" }, reword(hint.words() ?? "")),
      h(".mj-own", null, hand.draw(scene, near), h(".mj-melds", null, meldsOf(view, near))),
    );
    return h(".ri-board", null, table, result);
  }

  return { show, draw };
}

/** @param {Scene} scene @returns {import("../../games/contract.js").Placing[]} */
const placings = ({ view: { places, points, results, scores } }) =>
  places.map((/** @type {number} */ place, /** @type {number} */ seat) => ({
    place,
    detail: say(`${pointsText(points[seat])} points`, `${pointsText(points[seat])} 点`),
    score: (results ?? scores)[seat],
  }));

/** @type {import("../../games/contract.js").Play} */
export default {
  board,
  result: lastHand,
  placings,
  hands: { number: (view) => view.hand_number, title: handName, ending: summary },
  dealer,
  keys: [...keysOf(CALLS), [["Esc"], ["Close a hand’s result", "关闭本局结果"]]],
  reword,
  // The result says who is still reading it, and the final points have just been told.
  narrator: () => (event) => (["result_read", "ended"].includes(event.type) ? "" : undefined),
  stageClass: "mj-stage",
};
