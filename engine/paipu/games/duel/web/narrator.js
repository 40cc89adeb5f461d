// The log's lines that name a minion. An event gives only its place, so the boards are followed here.

import { say } from "../../ui/words.js";
import { cardName, HEROES, keywordName } from "./cards.js";

/** @typedef {import("./cards.js").Card} Card */

/** @type {NonNullable<import("../../games/contract.js").Play["narrator"]>} */
export function narrator() {
  /** @type {Card[][]} */
  const boards = [[], []];
  return (event, names) => {
    const { type, seat, place, card } = event;
    if (type === "summoned" || type === "conjured") boards[seat].splice(place - 1, 0, card);
    if (type === "died") boards[seat].splice(place - 1, 1);
    const aimed = type === "power_used";
    const owner = aimed ? event.target_seat : seat;
    const subject = boards[owner]?.[(aimed ? event.target : place) - 1];
    if (!subject) return undefined;
    const minion = `${names[owner]}${say("'s ", " 的")}${cardName(subject)}`;
    return lineOf(event, names[seat], minion);
  };
}

/** In the words of the server's other lines. @param {any} event @param {string} who @param {string} minion */
function lineOf({ type, card, hero, amount, health }, who, minion) {
  switch (type) {
    case "summoned":
      return say(`${who} summons `, `${who} 召唤`) + cardText(card);
    case "conjured":
      return say(`${who} gains `, `${who} 的场上出现`) + cardText(card);
    case "power_used":
      return say(
        `${who} uses the ${hero}'s power on ${minion}`,
        `${who} 使用${HEROES[hero]?.name[1] ?? "英雄"}的技能，目标是 ${minion}`,
      );
    case "damaged":
      return say(
        `${minion} takes ${amount} damage (${health} left)`,
        `${minion}受到 ${amount} 点伤害（剩 ${health}）`,
      );
    case "healed":
      return say(
        `${minion} regains ${amount} health (now ${health})`,
        `${minion}恢复 ${amount} 点生命（现有 ${health}）`,
      );
    case "shield_broke":
      return say(`${minion} loses its shield`, `${minion}失去护盾`);
    case "frozen":
      return say(`${minion} is frozen`, `${minion}被冻住`);
  }
}

/** @param {Card} card */
function cardText(card) {
  const keywords = card.keywords.map((word) => keywordName(word).toLowerCase());
  const facts = [`${card.attack}/${card.health}`, ...keywords].join(" ");
  return cardName(card) + say(` (${facts})`, `（${facts}）`);
}
