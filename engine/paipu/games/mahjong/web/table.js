// The mahjong table.

import { h } from "../../ui/dom.js";
import { Hint } from "../../ui/hint.js";
import { phrase, say } from "../../ui/words.js";
import { advice } from "./advice.js";
import { CALL_KEYS, callName, Calls } from "./calls.js";
import dealer from "./dealer.js";
import { Hand } from "./hand.js";
import { result } from "./result.js";
import { meldsOf, plate, rack, river, WINDS } from "./seats.js";
import { withTiles } from "../../pieces/tiles.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

/** Where each seat sits, counting from the viewer, by the number of seats. @type {Record<number, string[]>} */
const SIDES = {
  2: ["near", "far"],
  3: ["near", "right", "left"],
  4: ["near", "right", "far", "left"],
};

/** @type {import("../../ui/keys.js").Shortcut[]} */
const keys = [
  [
    ["←", "→"],
    ["Choose a tile or a call", "选择手牌或吃碰杠"],
  ],
  [["Enter"], ["Discard the tile, or make the call", "打出所选的牌，或确认吃碰杠"]],
  ...CALL_KEYS,
  [["H"], ["Hint", "提示"]],
];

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
  const hand = new Hand(controls, hint);
  const calls = new Calls(controls, hint);
  /** @type {Scene} */
  let scene;
  /** @type {{seat: number, call: string, count: number} | null} */
  let shout = null;

  /** @param {Scene} next */
  function show(next) {
    scene = next;
    for (const part of [hint, hand, calls]) part.show(scene);
    const called = scene.events.findLast(callOf);
    if (called) shout = { seat: called.seat, call: callOf(called), count: (shout?.count ?? 0) + 1 };
  }

  function draw() {
    const { view } = scene;
    const near = scene.seat ?? 0;
    const seats = SIDES[view.rules.seats].map((side, step) => ({
      side,
      seat: (near + step) % view.rules.seats,
    }));
    const square = h(
      ".mj-square",
      null,
      compass(view, seats),
      seats.map(({ side, seat }) => river(scene, seat, side, hand.considered)),
      shout &&
        h(
          `.mj-shout.${seats.find(({ seat }) => seat === shout?.seat)?.side}`,
          { key: shout.count, "aria-hidden": true },
          callName(shout.call),
        ),
    );
    const racks = seats.slice(1).map(({ side, seat }) => rack(scene, seat, side));
    return h(
      ".mj",
      { "data-seats": view.rules.seats },
      seats.map(({ side, seat }) => plate(scene, seat, side)),
      h(".mj-middle", null, h(".mj-felt", null, racks, square)),
      h(".mj-prompt", null, advice(scene, hand, calls.answer(scene)), calls.draw(scene)),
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
  keys,
  reword: withTiles,
  drawn: ["A drawn hand", "流局"],
  stageClass: "mj-stage",
};
