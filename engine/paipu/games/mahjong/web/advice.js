// The panel above the hand: what is asked of the player, what they missed, and what they wait for.

import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { allows, callName, isDeclaring, partsOf } from "./calls.js";
import { overruled, shortfalls } from "./notices.js";
import { minimumNote, waitsTable } from "./waits.js";
import { inlineTile } from "../../pieces/tiles.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */
/** @typedef {import("./hand.js").Hand} Hand */

/** @param {Scene} scene @param {Hand} hand @param {string | null} answer to the tile on offer */
export function advice(scene, hand, answer) {
  const { rules } = scene.view;
  const waits = answer || isDeclaring(scene) ? [] : waitsAfter(scene, hand.considered);
  const note = waits.length > 0 && minimumNote(rules);
  const asked = !waits.length && prompt(scene, hand);
  const told = [overruled(scene), shortfalls(scene), answer && acknowledgement(answer)];
  return h(
    ".mj-advice",
    null,
    h(
      ".mj-lines",
      null,
      h(".mj-told", { role: "status" }, told),
      asked && h("p", null, asked),
      note && h("p.mj-minimum", null, note),
    ),
    waits.length > 0 && waitsTable(waits, rules.min_fan),
  );
}

/** @param {Scene} scene @param {string | null} considered a tile that may be discarded */
function waitsAfter(scene, considered) {
  const { ready_discards: ready, waits } = scene.view;
  const after = ready.find((/** @type {any} */ { tile }) => tile === considered);
  return after?.waits ?? (considered && allows(scene, "discard") ? [] : waits);
}

/** @param {string} answer */
function acknowledgement(answer) {
  const { call, tiles } = partsOf(answer);
  const made =
    call === "pass"
      ? say("You pass", "你选择了过")
      : [say("You call ", "你叫了"), h("b", null, callName(call))];
  const shown = tiles.length > 0 && [" ", ...tiles.map(inlineTile)];
  return h("p.mj-answer", null, made, shown, say(". Waiting…", "，请稍候…"));
}

/** @param {Scene} scene @param {Hand} hand */
function prompt(scene, hand) {
  if (isDeclaring(scene))
    return allows(scene, "flower")
      ? say("Show a flower and draw its replacement, or keep it", "开局补花：可以补花，也可以留着")
      : say("You have no flowers to show", "开局补花：你没有花牌可补");
  if (!allows(scene, "discard")) return null;
  if (hand.raised !== null) return say("Tap it again to discard", "再点一次打出");
  return [
    h("span.for-pointer", null, say("Choose a tile to discard", "请打出一张牌")),
    h("span.for-keys", null, say("← → choose, Enter discards", "← → 选牌，回车打出")),
  ];
}
