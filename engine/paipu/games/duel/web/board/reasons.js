// Why a gesture makes no move. `legal` has already refused it; the view only suggests the words.

import { playerAt } from "../../../ui/players.js";
import { counted, say } from "../../../ui/words.js";
import { cardName } from "../cards.js";

/** @typedef {import("../../../games/contract.js").Scene} Scene */
/** @typedef {import("./aim.js").Piece} Piece */

/** Why one's own card, minion or power cannot be picked up. @param {Scene} scene @param {Piece} piece */
export function whyNotUsable(scene, { kind, seat, place }) {
  const { view, legal } = scene;
  if (view.turn !== null && view.turn !== seat) {
    const { name } = playerAt(scene, view.turn);
    return say(`It is ${name}’s turn`, `现在是 ${name} 的回合`);
  }
  if (!legal.length) return "";
  if (view.phase === "discarding") return say("Discard a card first", "请先弃一张牌");
  if (kind === "minion") return whyNotReady(view.boards[seat][place - 1]);
  const { crystals, power_cost, power_used } = view.heroes[seat];
  if (kind === "power" && power_used)
    return say("You have used the power this turn", "本回合已经用过技能");
  const cost = kind === "power" ? power_cost : view.hand[place - 1].cost;
  if (cost > crystals)
    return say(
      `That costs ${counted(cost, "crystal")}, and you have ${crystals}`,
      `水晶不够：需要 ${cost} 个，现有 ${crystals} 个`,
    );
  if (kind === "card" && view.hand[place - 1].kind === "spell")
    return say("There is no target for that spell", "这个法术现在没有可选的目标");
  // The view does not say how many a board may hold, but the table is drawn for seven.
  if (view.boards[seat].length >= 7) return say("Your board is full", "你的场上已满");
  return say("That cannot be used now", "现在不能使用");
}

/** @param {any} minion */
function whyNotReady({ card, frozen, resting }) {
  const name = cardName(card);
  if (frozen) return say(`${name} is frozen, and cannot attack`, `${name}被冻住了，不能攻击`);
  if (resting)
    return say(`${name} is resting until your next turn`, `${name}正在休息，下回合才能攻击`);
  return say(`${name} cannot attack now`, `${name}现在不能攻击`);
}

/** Why a spell or a battlecry cannot be aimed at a piece. @param {Piece} piece */
export const whyNotTarget = ({ kind }) =>
  kind === "minion" || kind === "hero"
    ? say("Choose one of the marked targets", "请选择标出的目标")
    : "";

/** Why what is picked up cannot go to a piece; "" if the piece was hardly meant as a target.
 * @param {Scene} scene @param {string | null} picked @param {Piece} piece */
export function whyNotAt({ view, legal, seat: mine }, picked, { kind, seat }) {
  const [verb] = picked?.split(" ") ?? [];
  if (kind === "card" || kind === "power") return "";
  if (verb === "summon" && (seat !== mine || kind === "hero"))
    return say("Put it on your own board", "请放到自己的场上");
  if (verb !== "attack" || kind === "board") return "";
  if (seat === mine)
    return kind === "hero" ? say("You cannot attack your own hero", "不能攻击自己的英雄") : "";
  /** @type {any[]} */
  const enemies = view.boards[seat];
  const guards = enemies.filter(({ taunt }, at) => taunt && legal.includes(`${picked} ${at + 1}`));
  if (!guards.length) return say("That cannot be attacked", "不能攻击这个目标");
  if (guards.length > 1) return say("Attack a minion with taunt first", "须先攻击有嘲讽的随从");
  const name = cardName(guards[0].card);
  return say(`${name} has taunt: attack it first`, `须先攻击有嘲讽的${name}`);
}
