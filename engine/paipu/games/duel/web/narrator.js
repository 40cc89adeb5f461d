// The log's lines that name a minion. An event gives only its place, so the boards are followed here.

import { counted, say } from "../../ui/words.js";
import { cardName, keywordName } from "./cards.js";
import { HEROES } from "./hero_names.js";

/** @typedef {import("./cards.js").Card} Card */

/** @type {NonNullable<import("../../games/contract.js").Play["narrator"]>} */
export function narrator() {
  /** @type {Card[][]} */
  const boards = [[], []];
  return (event, names) => {
    const { type, seat, place, card } = event;
    /** @param {number} owner @param {number} at */
    function named(owner, at) {
      const minion = boards[owner]?.[at - 1];
      const what = at ? minion && cardName(minion) : say("hero", "英雄");
      return what && `${names[owner]}${say("'s ", " 的")}${what}`;
    }
    // A target is counted before the minion that aims at it arrives.
    const target = typeof event.target_seat === "number" && named(event.target_seat, event.target);
    if (type === "summoned" || type === "conjured") boards[seat].splice(place - 1, 0, card);
    if (type === "died") boards[seat].splice(place - 1, 1);
    const minion = place && named(seat, place);
    return moveLine(event, names[seat], target) ?? (minion ? effectLine(event, minion) : undefined);
  };
}

/** In the words of the server's other lines. @param {any} event @param {string} who @param {string | false} target */
function moveLine({ type, card, hero, slots }, who, target) {
  const aim = target ? say(" on ", "，目标是 ") + target : "";
  switch (type) {
    case "summoned":
      return say(`${who} summons `, `${who} 召唤`) + cardText(card) + aim;
    case "spell_cast":
      return say(`${who} casts `, `${who} 施放`) + cardName(card) + aim;
    case "conjured":
      return say(`${who} gains `, `${who} 的场上出现`) + cardText(card);
    case "power_used":
      if (!aim) return undefined;
      return (
        say(
          `${who} uses the ${hero}'s power`,
          `${who} 使用${HEROES[hero]?.name[1] ?? "英雄"}的技能`,
        ) + aim
      );
    case "mulligan_answered":
      return slots.length
        ? say(
            `${who} chooses in secret to swap ${counted(slots.length, "card")}`,
            `${who} 选择换 ${slots.length} 张牌（暂不公开）`,
          )
        : say(`${who} chooses in secret to keep their hand`, `${who} 选择保留起手牌（暂不公开）`);
  }
}

/** @param {any} event @param {string} minion */
function effectLine({ type, amount, attack, health, keyword }, minion) {
  switch (type) {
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
    case "picked":
      return say("Chance picks ", "随机选中 ") + minion;
    case "buffed":
      return minion + say(" gains ", "获得 ") + `+${attack}/+${health}`;
    case "keyword_given":
      return minion + say(" gains ", "获得") + keywordName(keyword).toLowerCase();
    case "destroyed":
      return minion + say(" is destroyed", "被消灭");
    case "silenced":
      return minion + say(" is silenced", "被沉默");
  }
}

/** @param {Card} card */
function cardText(card) {
  const keywords = card.keywords.map((word) => keywordName(word).toLowerCase());
  const facts = [`${card.attack}/${card.health}`, ...keywords].join(" ");
  return cardName(card) + say(` (${facts})`, `（${facts}）`);
}
