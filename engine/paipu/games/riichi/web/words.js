// Riichi's own words: rounds, points, draws and what a win is worth.

import { phrase, say } from "../../ui/words.js";
import { WINDS } from "../../pieces/tile_table/seats.js";

/** @typedef {import("../../ui/words.js").Phrase} Phrase */

/** @type {Record<string, Phrase>} */
export const DRAWS = {
  exhausted: ["Exhaustive draw", "荒牌流局"],
  nagashi_mangan: ["Nagashi mangan", "流局满贯"],
  nine_terminals: ["Called off: nine terminals", "九种九牌"],
  four_winds: ["Called off: four of one wind", "四风连打"],
  four_riichi: ["Called off: four riichi", "四家立直"],
  four_kans: ["Called off: four kans", "四杠散了"],
  three_rons: ["Called off: three wins on one tile", "三家和了"],
};

/** @type {Record<string, Phrase>} */
const LIMITS = {
  mangan: ["Mangan", "满贯"],
  haneman: ["Haneman", "跳满"],
  baiman: ["Baiman", "倍满"],
  sanbaiman: ["Sanbaiman", "三倍满"],
  yakuman: ["Yakuman", "役满"],
};

/** @param {number} points */
export const pointsText = (points) => points.toLocaleString("en").replace("-", "−");

/** Such as "East 2". @param {any} view */
export function roundName({ round, round_wind: wind }) {
  const [name, deal] = [phrase(WINDS[wind]), (round % 4) + 1];
  return say(`${name} ${deal}`, `${name}${deal}局`);
}

/** Such as "East 2, 1 honba". @param {any} view */
export const handName = (view) =>
  roundName(view) + (view.honba ? say(`, ${view.honba}\u00a0honba`, ` ${view.honba} 本场`) : "");

/** @param {string} limit */
export const limitName = (limit) => phrase(LIMITS[limit]);

/** Such as "4 han 40 fu · Mangan". @param {any} win */
export function worthText({ han, fu, yakuman, limit }) {
  const counted = !yakuman && say(`${han} han ${fu} fu`, `${han} 番 ${fu} 符`);
  const reached = limit && limitName(limit) + (yakuman > 1 ? ` ×${yakuman}` : "");
  return [counted, reached].filter(Boolean).join(" · ");
}
