// What belongs to the whole table: the round and points in its middle, the dora and the sticks.

import { h } from "../../ui/dom.js";
import { counted, say } from "../../ui/words.js";
import { indicatorsOf } from "./tiles.js";
import { pointsText, roundName } from "./words.js";
import { WINDS } from "../../pieces/tile_table/seats.js";

/** @param {any} view @param {import("../../pieces/tile_table/seats.js").Place[]} places */
export function compass(view, places) {
  // The nameplates tell a screen reader the same.
  const edges = places.map(({ side, seat }) =>
    h(
      `.ri-edge.${side}`,
      { is: { active: seat === view.turn, dealer: seat === view.dealer }, "aria-hidden": true },
      h(
        "span.ri-points",
        null,
        h("b", null, say(view.winds[seat], WINDS[view.winds[seat]][1])),
        pointsText(view.points[seat]),
      ),
      h("span.ri-stick", { is: { unpaid: !view.riichi[seat] } }),
    ),
  );
  return h(
    ".mj-compass",
    null,
    edges,
    h("b.ri-round", null, roundName(view)),
    h("span.ri-left", null, say(`${view.tiles_left} left`, `余 ${view.tiles_left}`)),
  );
}

/** @param {any} view @param {import("../../ui/dom.js").Child} more */
export function counters({ indicators, sticks, honba }, more) {
  /** @type {(look: string, count: number, label: string) => HTMLElement} */
  const counter = (look, count, label) =>
    h(
      "span.ri-counter",
      { role: "img", "aria-label": label, title: label },
      h(`span.ri-stick${look}`),
      `×${count}`,
    );
  return h(
    ".ri-counters",
    null,
    indicatorsOf(say("Dora indicators", "宝牌指示牌"), indicators),
    h(
      ".ri-sticks",
      null,
      counter("", sticks, say(counted(sticks, "riichi stick"), `立直棒 ${sticks} 根`)),
      counter(".honba", honba, say(`${honba} honba`, `${honba} 本场`)),
    ),
    more,
  );
}
