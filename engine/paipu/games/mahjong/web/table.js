// The mahjong table.

import { h } from "../../ui/dom.js";
import { Hint } from "../../ui/hint.js";
import { phrase, say } from "../../ui/words.js";
import { advice } from "./advice.js";
import { callButtons, CALLS } from "./calls.js";
import dealer from "./dealer.js";
import { result } from "./result.js";
import { concealedOf, meldsOf, plate, rack, river } from "./seats.js";
import { Calls, keysOf } from "../../pieces/tile_table/calls.js";
import { Hand } from "../../pieces/tile_table/hand.js";
import { placesOf, Shouts, WINDS } from "../../pieces/tile_table/seats.js";
import { withTiles } from "../../pieces/tiles.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

/** The call that an event makes aloud. @param {any} event */
function callOf({ type, kind }) {
  if (type === "melded") return kind;
  if (type === "won") return "win";
  return type.startsWith("kong_") ? "kong" : null;
}

/** @param {any} view @param {{side: string, seat: number}[]} seats */
function compass(view, seats) {
  const marks = seats.map(({ side, seat }) =>
    h(
      `span.mj-wind.${side}`,
      { is: { active: seat === view.turn } },
      view.winds[seat] && say(view.winds[seat], WINDS[view.winds[seat]][1]),
    ),
  );
  const wind = phrase(WINDS[view.round_wind]);
  return h(
    ".mj-compass",
    null,
    marks,
    h("small", null, say(`${wind} round`, `${wind}风圈`)),
    h("b", null, view.tiles_left),
    h("small", null, say("tiles left", "剩余")),
  );
}

/** @param {import("../../games/contract.js").Controls} controls @returns {import("../../games/contract.js").Board} */
function board(controls) {
  const hint = new Hint(controls);
  const hand = new Hand(controls, hint, { concealedOf, actionOf: (_, tile) => `discard ${tile}` });
  const calls = new Calls(controls, hint, CALLS);
  const shouts = new Shouts((event) => callOf(event) && calls.nameOf(callOf(event)));
  /** @type {Scene} */
  let scene;

  /** @param {Scene} next */
  function show(next) {
    scene = next;
    for (const part of [hint, hand, calls, shouts]) part.show(scene);
  }

  function draw() {
    const { view } = scene;
    const places = placesOf(scene, view.rules.seats);
    const near = places[0].seat;
    const square = h(
      ".mj-square",
      null,
      compass(view, places),
      places.map((place) => river(scene, place, hand.considered)),
      shouts.draw(places),
    );
    const racks = places.slice(1).map((place) => rack(scene, place));
    return h(
      ".mj",
      { "data-seats": view.rules.seats },
      places.map((place) => plate(scene, place)),
      h(".mj-middle", null, h(".mj-felt", null, racks, square)),
      h(
        ".mj-prompt",
        null,
        advice(scene, hand, calls.acknowledgement(scene)),
        callButtons(scene, calls),
      ),
      h(".unseen", { role: "status" }, withTiles(hint.words() ?? "")),
      h(".mj-own", null, hand.draw(scene, near), h(".mj-melds", null, meldsOf(view.melds[near]))),
    );
  }

  return { show, draw };
}

/** @type {import("../../games/contract.js").Play} */
export default {
  board,
  result,
  dealer,
  keys: keysOf(CALLS),
  reword: withTiles,
  drawn: ["A drawn hand", "流局"],
  stageClass: "mj-stage",
};
