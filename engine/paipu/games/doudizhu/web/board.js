// The Dou Dizhu table, put together from its parts.

import { h } from "../../ui/dom.js";
import { callsIn } from "./calls.js";
import { counter } from "./counter.js";
import { Hand } from "./hand.js";
import { faceDown, lastTurn, openHand, opponent, plate } from "./seats.js";
import { blast, stake } from "./stake.js";
import { turnOf } from "./turn.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

/** @param {import("../../games/contract.js").Controls} controls @returns {import("../../games/contract.js").Board} */
export function board(controls) {
  const hand = new Hand(controls.redraw);
  const turn = turnOf(controls, hand);
  /** @type {Scene} */
  let scene;
  /** @type {(string | null)[]} */
  let calls = [];
  let bombed = false;

  /** @param {Scene} next */
  function show(next) {
    bombed = next.events.length > 0 && next.view.bombs > scene?.view.bombs;
    scene = next;
    const dealt = scene.events.some((event) => event.type === "dealt_to");
    calls = callsIn(scene.view);
    turn.show(scene);
    hand.hold(openHand(scene, scene.seat ?? 0) ?? [], scene.view.wild, dealt);
  }

  function draw() {
    const { view } = scene;
    const near = scene.seat ?? 0;
    const [right, left] = [(near + 1) % 3, (near + 2) % 3];
    const counting = view.rules.counter !== false && !scene.views;
    const { controls, picker } = turn.draw();
    return h(
      ".ddz",
      { is: { bombed, counting } },
      h(".ddz-head", null, stake(scene), counting && counter(view)),
      opponent(scene, left, "left", calls[left]),
      opponent(scene, right, "right", calls[right]),
      bombed && blast(view),
      h(".ddz-near", null, lastTurn(scene, near, calls[near]), controls),
      picker,
      openHand(scene, near) ? hand.draw() : faceDown(view.hand_sizes[near]),
      h(".ddz-me", null, plate(scene, near)),
    );
  }

  return { show, draw };
}
