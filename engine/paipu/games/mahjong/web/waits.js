// The tiles that would complete the hand, and what each is worth.

import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { waitsRow, waitsTableOf } from "../../pieces/tile_table/advice.js";

/** @typedef {{tile: string, fan: number, self_drawn_fan: number, unseen: number}} Wait */

/** @param {Wait[]} waits @param {number} least */
export function waitsTable(waits, least) {
  const onDiscard = waits.map((wait) => wait.fan);
  const selfDrawn = waits.map((wait) => wait.self_drawn_fan);
  const unseen = waits.map((wait) => h("td.mj-copies", null, wait.unseen));
  return waitsTableOf(
    waits,
    waitsRow(say("Fan on a discard", "点和番数"), fanCells(onDiscard, least)),
    waitsRow(say("Fan if self-drawn", "自摸番数"), fanCells(selfDrawn, least)),
    waitsRow(say("Tiles unseen", "未见张数"), unseen),
  );
}

/** @param {number[]} fans @param {number} least */
function fanCells(fans, least) {
  const [first] = fans;
  // A long row of equal figures would run together.
  if (fans.length > 4 && fans.every((fan) => fan === first)) {
    const props = { colspan: fans.length, is: { short: first < least } };
    return [h("td", props, say(`${first} each`, `均为 ${first}`))];
  }
  return fans.map((fan) => h("td", { is: { short: fan < least } }, fan));
}

/** What the figures are to be compared with. @param {any} rules */
export function minimumNote({ min_fan: least, flowers }) {
  if (!least) return flowers && say("Any hand wins; flowers add fan", "成牌即和，花牌另计");
  return flowers
    ? say(`A win needs ${least} fan; flowers don’t count`, `${least} 番起和，花牌不算在内`)
    : say(`A win needs ${least} fan`, `${least} 番起和`);
}
