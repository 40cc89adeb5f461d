// What lies in front of each seat: its discards, melds and concealed tiles.

import { h } from "../../ui/dom.js";
import { phrase, say } from "../../ui/words.js";
import { kindOf, meldsOf, sideways, tileOf } from "./tiles.js";
import { pointsText } from "./words.js";
import { heldBy, plateOf, rackOf, riverOf, viewOf, WINDS } from "../../pieces/tile_table/seats.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */
/** @typedef {import("../../pieces/tile_table/seats.js").Place} Place */
/** @typedef {{tile: string, drawn: boolean, riichi: boolean, called: boolean, number: number}} Discard */

const ROW = 6;
const ROOM = 22; // tiles that fit at full size, with the third row running on

/** @param {Scene} scene @param {number} seat @returns {import("../../pieces/tile_table/seats.js").Concealed} */
export function concealedOf(scene, seat) {
  const { result } = scene.view;
  if (!result?.hands[seat].length) return heldBy(scene, seat);
  const win = result.wins.find((/** @type {any} */ each) => each.seat === seat);
  return { tiles: result.hands[seat], apart: win?.tile ?? null };
}

/** @param {Scene} scene @param {Place} place */
export function rack(scene, place) {
  const { view } = scene;
  const { tiles, apart } = concealedOf(scene, place.seat);
  const held = [
    tiles.map((tile) => tileOf(view, tile)),
    apart && tileOf(view, apart, { is: { apart } }),
  ];
  return rackOf(scene, place, held, meldsOf(view, place.seat));
}

/** @param {Scene} scene @param {Place} place @param {string | null} noticed a tile to pick out */
export function river(scene, place, noticed) {
  const { view } = scene;
  /** @type {Discard[]} */
  const all = view.discards[place.seat];
  const lying = all.filter(({ called }) => !called);
  // If the riichi's own tile is called, the seat turns its next discard.
  const declared = all.find(({ riichi }) => riichi)?.number ?? Infinity;
  const turned = lying.find(({ number }) => number >= declared);
  const last = view.discards.flat().length - 1;
  const tiles = lying.map((discard) => {
    const { tile, drawn, number } = discard;
    const shown = tileOf(view, tile, {
      key: `${view.hand_number} ${number}`,
      note:
        (drawn ? say(", as drawn", "，摸切") : "") +
        (discard === turned ? say(", riichi", "，立直") : ""),
      is: {
        "as-drawn": drawn,
        latest: number === last,
        noticed: kindOf(tile) === kindOf(noticed ?? ""),
      },
    });
    return discard === turned ? sideways(shown) : shown;
  });
  const rows = [tiles.slice(0, ROW), tiles.slice(ROW, 2 * ROW), tiles.slice(2 * ROW)];
  return riverOf(
    scene,
    place,
    rows.map((row) => h(".ri-row", null, row)),
    tiles.length >= ROOM,
  );
}

/** @param {Scene} scene @param {Place} place */
export function plate(scene, place) {
  const { winds, points, riichi } = scene.view;
  const { seat } = place;
  const detail = [winds[seat] && `${phrase(WINDS[winds[seat]])} · `, pointsText(points[seat])];
  const tags = h(
    ".ri-tags",
    null,
    riichi[seat] && h("b.ri-tag.riichi", null, say("Riichi", "立直")),
    viewOf(scene, seat)?.furiten && h("b.ri-tag.furiten", null, say("Furiten", "振听")),
  );
  return plateOf(scene, place, detail, tags);
}
