// The duel's table.

import { button, h } from "../../ui/dom.js";
import { Hint } from "../../ui/hint.js";
import { counted, say } from "../../ui/words.js";
import { Aim } from "./board/aim.js";
import { Field } from "./board/field.js";
import { hand } from "./board/hands.js";
import { heroFace, side } from "./board/heroes.js";
import { middle } from "./board/middle.js";
import { minions } from "./board/minions.js";
import { isChoosing, Mulligan } from "./board/mulligan.js";
import { dragged, featured, reading } from "./board/overlays.js";
import { Playback } from "./board/playback.js";
import { learnTexts } from "./cards.js";
import dealer from "./dealer.js";
import { narrator } from "./narrator.js";
import { reword } from "./wording.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */
/**
 * What each part of the table is drawn from. `near` is the seat at the bottom.
 * @typedef {{scene: Scene, near: number, aim: Aim, hint: Hint, field: Field, playback: Playback}} Table
 */

/** @param {import("../../games/contract.js").Controls} controls @returns {import("../../games/contract.js").Board} */
function board(controls) {
  const field = new Field(controls.redraw);
  const hint = new Hint(controls);
  const aim = new Aim(controls, hint);
  const mulligan = new Mulligan(controls, hint);
  const playback = new Playback(enter, controls.redraw);
  /** @type {Table} */
  let table;

  /** @param {Scene} scene */
  function show(scene) {
    for (const view of scene.views ?? [scene.view]) learnTexts(view.texts);
    playback.show(scene);
  }

  /** @param {import("./board/playback.js").Step} step */
  function enter(step) {
    const { scene } = step;
    table = { scene, near: scene.seat ?? 0, aim, hint, field, playback };
    hint.show(scene);
    aim.show(scene);
    if (scene.replay && !step.events.length) field.clear();
    field.advance(scene.view.boards, step);
  }

  function draw() {
    const { scene, near } = table;
    if (isChoosing(scene)) return mulligan.draw(scene, near);
    const far = 1 - near;
    // It stays through the reader's own effects, or it would be announced again after each.
    const acting =
      scene.legal.length > 0 || (playback.busy && !scene.replay && scene.view.turn === scene.seat);
    const banner = { key: scene.view.turns, "aria-hidden": true };
    return h(
      ".duel",
      { is: { open: scene.views, aiming: aim.picked } },
      hand(table, far),
      side(table, far),
      minions(table, far),
      middle(table),
      minions(table, near),
      side(table, near),
      hand(table, near),
      acting && h(".duel-banner", banner, say("Your turn", "你的回合")),
      featured(table),
      reading(table),
      dragged(table),
      playback.busy &&
        button(".duel-skip", h("span", null, say("Skip", "跳过")), () => playback.skip(), {
          "data-hotkey": scene.replay ? null : "Escape",
        }),
    );
  }

  return { show, draw, busy: () => playback.busy };
}

/** @param {Scene} scene */
function result({ view }) {
  if (!view.scores) return null;
  const heroes = view.heroes.map((/** @type {any} */ hero) =>
    h("span.duel-hero", { is: { fallen: !hero.health } }, heroFace(hero)),
  );
  const outcome = h(
    ".duel-outcome",
    null,
    heroes[0],
    h("small", null, say(counted(view.turns, "turn"), `${view.turns} 回合`)),
    heroes[1],
  );
  if (view.scores[0]) return outcome;
  const why = view.heroes[0].health
    ? say("The effects would never have ended.", "效果没完没了，无法分出胜负。")
    : say("Both heroes fell together.", "两位英雄同时倒下。");
  return [outcome, h("p.small", null, why)];
}

/** @type {import("../../ui/keys.js").Shortcut[]} */
const keys = [
  [
    ["←", "→"],
    ["Move along a hand or a board", "在手牌或随从间移动"],
  ],
  [["Tab"], ["Go to the minions and heroes", "移到随从和英雄"]],
  [["Enter"], ["Pick up, put down, or read", "拿起、放下或查看"]],
  [["Esc"], ["Put back, or skip the effects", "放回，或跳过动画"]],
  [["P"], ["Use the hero’s power", "使用英雄技能"]],
  [["E"], ["End the turn", "结束回合"]],
  [
    ["1", "2", "3", "4"],
    ["Mark an opening card to swap", "标记要换的起手牌"],
  ],
  [["K"], ["Keep or swap the opening hand", "确认起手牌"]],
  [["H"], ["Hint", "提示"]],
];

/** @type {import("../../games/contract.js").Play} */
export default { board, result, dealer, keys, reword, narrator, stageClass: "duel-stage" };
