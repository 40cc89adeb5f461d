// The panel above the hand: lines of advice, beside a table of the tiles that the hand waits on.

import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { shownTile } from "../tiles.js";

/** @typedef {import("../../ui/dom.js").Child} Child */

/** @param {Child} told what a screen reader announces @param {Child} lines below it @param {Child} waits */
export const advicePanel = (told, lines, waits) =>
  h(
    ".mj-advice",
    null,
    h(".mj-lines", null, h(".mj-told", { role: "status" }, told), lines),
    waits,
  );

/** @param {string} label @param {HTMLElement[]} cells */
export const waitsRow = (label, cells) => h("tr", null, h("th", { scope: "row" }, label), cells);

/** A column for each tile, so that even thirteen fit a phone. @param {{tile: string}[]} waits @param {Child[]} rows */
export function waitsTableOf(waits, ...rows) {
  const tiles = waits.map(({ tile }) => h("th.mj-wait", { scope: "col" }, shownTile(tile)));
  const heading = waitsRow(say("Waiting on", "听牌"), tiles);
  return h("table.mj-waits", { vars: { count: waits.length } }, heading, ...rows);
}
