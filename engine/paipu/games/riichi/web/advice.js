// The panel above the hand: what is asked of the player, and what they wait for.

import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { isForced } from "./turn.js";
import { advicePanel, waitsRow, waitsTableOf } from "../../pieces/tile_table/advice.js";
import { allows } from "../../pieces/tile_table/calls.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */
/** @typedef {import("../../pieces/tile_table/hand.js").Hand} Hand */
/** @typedef {{tile: string, unseen: number, has_yaku: boolean, has_tsumo_yaku: boolean}} Wait */

/** @param {Scene} scene @param {Hand} hand @param {import("./turn.js").Turn} turn */
export function advice(scene, hand, { calls, declaring }) {
  const answer = calls.acknowledgement(scene);
  const { waits, furiten } = answer ? { waits: [] } : hand.outlook(scene);
  const ready = waits.length > 0;
  const asked = declaring
    ? say("Choose the tile to declare riichi with", "请选择立直宣言牌")
    : (!ready || hand.raised !== null) &&
      allows(scene, "discard") &&
      !isForced(scene) &&
      hand.prompt();
  const warning = ready && furiten && say("Furiten: you can win only by tsumo", "振听：只能自摸");
  return advicePanel(
    [answer, warning && h("p.ri-furiten", null, warning)],
    asked && h("p", null, asked),
    ready && waitsTable(waits, declaring),
  );
}

/** @param {Wait[]} waits @param {boolean} declaring riichi, which is a yaku */
function waitsTable(waits, declaring) {
  const lacks = waits.map((wait) => (declaring ? "" : lackOf(wait)));
  const cells = lacks.every((lack) => lack === lacks[0])
    ? [h("td.short", { colspan: waits.length }, lacks[0])]
    : lacks.map((lack) => h("td", { is: { short: lack } }, lack || say("yes", "有役")));
  const copies = waits.map(({ unseen }) => h("td", null, unseen));
  return waitsTableOf(
    waits,
    waitsRow(say("Unseen", "未见张数"), copies),
    lacks.some(Boolean) && waitsRow(say("Can win", "役"), cells),
  );
}

/** @param {Wait} wait */
function lackOf({ has_yaku: onRon, has_tsumo_yaku: onTsumo }) {
  if (onRon) return "";
  return onTsumo ? say("tsumo only", "仅自摸") : say("no yaku", "无役");
}
