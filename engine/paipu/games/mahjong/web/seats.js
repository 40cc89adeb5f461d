// What lies in front of each seat: its discards, melds, flowers and concealed tiles.

import { h } from "../../ui/dom.js";
import { phrase, say } from "../../ui/words.js";
import { heldBy, plateOf, rackOf, riverOf, WINDS } from "../../pieces/tile_table/seats.js";
import { shownTile } from "../../pieces/tiles.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */
/** @typedef {import("../../pieces/tile_table/seats.js").Place} Place */

/** @param {any[]} melds */
export function meldsOf(melds) {
  return melds.map(({ kind, tiles, claimed }) => {
    const concealed = kind === "concealed_kong";
    const faces = concealed ? [null, tiles[0] ?? null, tiles[0] ?? null, null] : tiles;
    const taken = faces.indexOf(claimed ?? "");
    const label = concealed ? { role: "group", "aria-label": say("concealed kong", "暗杠") } : null;
    return h(
      "span.mj-meld",
      label,
      faces.map((/** @type {string | null} */ tile, /** @type {number} */ at) =>
        shownTile(tile, { is: { claimed: at === taken } }),
      ),
    );
  });
}

/** @param {Scene} scene @param {number} seat @returns {import("../../pieces/tile_table/seats.js").Concealed} */
export function concealedOf(scene, seat) {
  const { result } = scene.view;
  if (!result) return heldBy(scene, seat);
  return { tiles: result.hands[seat], apart: result.winner === seat ? result.tile : null };
}

/** @param {Scene} scene @param {Place} place */
export function rack(scene, place) {
  const { tiles, apart } = concealedOf(scene, place.seat);
  const held = [tiles.map((tile) => shownTile(tile)), apart && shownTile(apart, { is: { apart } })];
  return rackOf(scene, place, held, meldsOf(scene.view.melds[place.seat]));
}

/** @param {Scene} scene @param {Place} place @param {string | null} noticed a tile to pick out */
export function river(scene, place, noticed) {
  const { discards, last_discarder: latest } = scene.view;
  const count = discards[place.seat].length;
  const tiles = discards[place.seat].map((/** @type {string} */ tile, /** @type {number} */ at) =>
    shownTile(tile, {
      key: `${at} ${tile}`,
      is: { latest: latest === place.seat && at === count - 1, noticed: tile === noticed },
    }),
  );
  return riverOf(scene, place, tiles, count > 24);
}

/** @param {Scene} scene @param {Place} place */
export function plate(scene, place) {
  const { winds, dealer, flowers, walls } = scene.view;
  const { seat } = place;
  const detail = [
    winds[seat] && phrase(WINDS[winds[seat]]),
    seat === dealer && say("dealer", "庄"),
  ];
  const beside = h(
    ".mj-flowers",
    null,
    flowers[seat].map((/** @type {string} */ tile) => shownTile(tile)),
    // Private walls have no flowers, so their counts take this place.
    walls.length > 0 &&
      h("small.mj-wall", null, say(`wall: ${walls[seat]}`, `牌墙余 ${walls[seat]}`)),
  );
  return plateOf(scene, place, detail.filter(Boolean).join(" · "), beside);
}
