// The panel above the hand: what is asked of the player, what they missed, and what they wait for.

import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { isDeclaring } from "./calls.js";
import { overruled, shortfalls } from "./notices.js";
import { minimumNote, waitsTable } from "./waits.js";
import { advicePanel } from "../../pieces/tile_table/advice.js";
import { allows } from "../../pieces/tile_table/calls.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */
/** @typedef {import("../../pieces/tile_table/hand.js").Hand} Hand */

/** @param {Scene} scene @param {Hand} hand @param {HTMLElement | null} answer to the tile on offer, in words */
export function advice(scene, hand, answer) {
  const { rules } = scene.view;
  const waits = answer || isDeclaring(scene) ? [] : hand.outlook(scene).waits;
  const note = waits.length > 0 && minimumNote(rules);
  const asked = !waits.length && prompt(scene, hand);
  const told = [overruled(scene), shortfalls(scene), answer];
  return advicePanel(
    told,
    [asked && h("p", null, asked), note && h("p.mj-minimum", null, note)],
    waits.length > 0 && waitsTable(waits, rules.min_fan),
  );
}

/** @param {Scene} scene @param {Hand} hand */
function prompt(scene, hand) {
  if (isDeclaring(scene))
    return allows(scene, "flower")
      ? say("Show a flower and draw its replacement, or keep it", "开局补花：可以补花，也可以留着")
      : say("You have no flowers to show", "开局补花：你没有花牌可补");
  return allows(scene, "discard") && hand.prompt();
}
