// Tiles as riichi lays them: with dora marked, turned sideways, and in melds.

import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { shownTile, tileName } from "../../pieces/tiles.js";

/** @typedef {import("../../ui/dom.js").Props} Props */

/** The tile itself, or for a red five the plain one. @param {string} tile */
export const kindOf = (tile) => tile.replace("0", "5");

/** A tile's label and classes. @param {any} view @param {string} tile */
export function lookOf(view, tile) {
  const dora = view.dora.includes(kindOf(tile));
  return { name: tileName(tile) + (dora ? say(", dora", "，宝牌") : ""), is: { dora } };
}

/** @param {any} view @param {string | null} tile @param {Props & {note?: string}} [props] `note` ends its label */
export function tileOf(view, tile, { note = "", ...props } = {}) {
  if (tile === null) return shownTile(null, props);
  const { name, is } = lookOf(view, tile);
  const label = name + note;
  return shownTile(tile, {
    ...props,
    is: { ...is, ...props.is },
    "aria-label": label,
    title: label,
  });
}

/** @param {HTMLElement[]} tiles one, or the two of an added kan */
export const sideways = (...tiles) =>
  h(
    "span.ri-turned",
    null,
    tiles.map((tile) => h("span", null, tile)),
  );

/** The first meld lies furthest right. @param {any} view @param {number} seat */
export const meldsOf = (view, seat) =>
  view.melds[seat].map((/** @type {any} */ meld) => meldOf(view, seat, meld)).reverse();

/** The called tile is turned, and lies on the side of the seat that gave it up.
 * @param {any} view @param {number} seat @param {{kind: string, tiles: string[], source: number, called: string}} meld */
function meldOf(view, seat, { kind, tiles, source, called }) {
  if (kind === "concealed_kan") {
    const faces = [null, tiles[0], tiles[1], null].map((tile) => tileOf(view, tile));
    return h("span.mj-meld", { role: "group", "aria-label": say("concealed kan", "暗杠") }, faces);
  }
  const own = [...tiles];
  const added = kind === "added_kan" ? own.splice(-1) : [];
  own.splice(own.indexOf(called), 1);
  const { place, note } = [
    { place: own.length, note: say(", called from the right", "，来自下家") },
    { place: 1, note: say(", called from across", "，来自对家") },
    { place: 0, note: say(", called from the left", "，来自上家") },
  ][(source - seat + 3) % 4];
  const laid = own.map((tile) => tileOf(view, tile));
  const turned = [...added.map((tile) => tileOf(view, tile)), tileOf(view, called, { note })];
  laid.splice(place, 0, sideways(...turned));
  return h("span.mj-meld", null, laid);
}

/** All five places, of which those not yet shown are face down. @param {string} label @param {string[]} shown */
export const indicatorsOf = (label, shown) =>
  h(
    ".ri-indicators",
    { role: "group", "aria-label": label },
    h("small", { "aria-hidden": true }, label),
    h(
      "span.mj-held",
      null,
      [0, 1, 2, 3, 4].map((place) => shownTile(shown[place] ?? null)),
    ),
  );
