// Why a tile did not go to the player. A view keeps these until their next move, so quick bots
// cannot sweep them away unread.

import { h } from "../../ui/dom.js";
import { lang, say } from "../../ui/words.js";
import { CALLS } from "./calls.js";
import { nameOf } from "../../pieces/tile_table/seats.js";
import { inlineTile } from "../../pieces/tiles.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */
/** @typedef {import("../../ui/dom.js").Child} Child */

/** A sentence with names or tiles in it. @param {Child[]} english @param {Child[]} chinese */
const notice = (english, chinese) => h("p.mj-notice", null, ...(lang === "zh" ? chinese : english));

/** Each tile that has completed the hand with too few fan. @param {Scene} scene */
export function shortfalls(scene) {
  const { shortfalls: offered, drawn, fan, rules } = scene.view;
  const least = rules.min_fan;
  const own = drawn && fan !== null && fan < least ? [{ tile: drawn, fan }] : [];
  return [...offered, ...own].map(({ seat, tile, kind, fan }) => {
    const shown = inlineTile(tile);
    const worth = h("b", null, say(`${fan} of ${least} fan`, `只有 ${fan} 番，不足 ${least} 番`));
    if (!kind)
      return notice(["No win on self-drawn ", shown, ": ", worth], ["自摸 ", shown, "：", worth]);
    const who = nameOf(scene, seat);
    const [english, chinese] = kind === "discard" ? ["discard", "打出"] : ["added kong", "加杠"];
    return notice(
      ["No win on ", who, `’s ${english} `, shown, ": ", worth],
      [who, ` ${chinese} `, shown, "：", worth],
    );
  });
}

/** The player's claim, if another took the tile. @param {Scene} scene */
export function overruled(scene) {
  // Where all hands are shown, no claim is the reader's own.
  if (!scene.view.overruled || scene.views) return null;
  const { claim, tile, seat, by } = scene.view.overruled;
  const [who, shown] = [nameOf(scene, seat), inlineTile(tile)];
  if (claim === by)
    return notice(
      [who, "’s win on ", shown, " overruled yours, being next in turn"],
      [who, " 按座次优先，截和了你的 ", shown],
    );
  return notice(
    [who, `’s ${by} ${by === "win" ? "on" : "of"} `, shown, ` overruled your ${claim}`],
    [who, ` ${CALLS[by][1]} `, shown, `，优先于你的${CALLS[claim][1]}`],
  );
}
