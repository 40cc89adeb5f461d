// The duel's table.

import { h } from "../../ui/dom.js";
import { Hint } from "../../ui/hint.js";
import { counted, say } from "../../ui/words.js";
import { Aim } from "./aim.js";
import dealer from "./dealer.js";
import { Field } from "./field.js";
import { hand } from "./hands.js";
import { heroFace, side } from "./heroes.js";
import { middle } from "./middle.js";
import { minions } from "./minions.js";
import { narrator } from "./narrator.js";
import { dragged, reading } from "./overlays.js";
import { reword } from "./wording.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */
/**
 * What each part of the table is drawn from. `near` is the seat at the bottom.
 * @typedef {{scene: Scene, near: number, aim: Aim, hint: Hint, field: Field}} Table
 */

/** @param {import("../../games/contract.js").Controls} controls @returns {import("../../games/contract.js").Board} */
function board(controls) {
  const field = new Field(controls.redraw);
  const hint = new Hint(controls);
  const aim = new Aim(controls, hint);
  /** @type {Table} */
  let table;

  /** @param {Scene} scene */
  function show(scene) {
    table = { scene, near: scene.seat ?? 0, aim, hint, field };
    hint.show(scene);
    aim.show(scene);
    field.advance(scene.view.boards, scene.events);
  }

  function draw() {
    const { scene, near } = table;
    const far = 1 - near;
    const banner = { key: scene.view.turns, "aria-hidden": true };
    return h(
      ".duel",
      { is: { open: scene.views } },
      hand(table, far),
      side(table, far),
      minions(table, far),
      middle(table),
      minions(table, near),
      side(table, near),
      hand(table, near),
      scene.legal.length > 0 && h(".duel-banner", banner, say("Your turn", "你的回合")),
      reading(table),
      dragged(table),
    );
  }

  return { show, draw };
}

/** @param {Scene} scene */
function result({ view }) {
  if (!view.scores) return null;
  const heroes = view.heroes.map((/** @type {any} */ hero) =>
    h("span.duel-hero", { is: { fallen: !hero.health } }, heroFace(hero)),
  );
  return h(
    ".duel-outcome",
    null,
    heroes[0],
    h("small", null, say(counted(view.turns, "turn"), `${view.turns} 回合`)),
    heroes[1],
  );
}

/** @type {import("../../ui/keys.js").Shortcut[]} */
const keys = [
  [
    ["←", "→"],
    ["Move along a hand or a board", "在手牌或随从间移动"],
  ],
  [["Tab"], ["Go to the minions and heroes", "移到随从和英雄"]],
  [["Enter"], ["Pick up, put down, or read", "拿起、放下或查看"]],
  [["Esc"], ["Put back", "放回"]],
  [["P"], ["Use the hero’s power", "使用英雄技能"]],
  [["E"], ["End the turn", "结束回合"]],
  [["H"], ["Hint", "提示"]],
];

/** @type {import("../../games/contract.js").Play} */
export default { board, result, dealer, keys, reword, narrator, stageClass: "duel-stage" };
