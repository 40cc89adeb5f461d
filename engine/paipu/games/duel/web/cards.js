// How a card, a minion and a hero look, and how they are read aloud.

import { h } from "../../ui/dom.js";
import { phrase, say } from "../../ui/words.js";
import { picture } from "./pictures.js";

/** @typedef {{name: string, cost: number, attack: number, health: number, keywords: string[], zh: string}} Card */
/** @typedef {import("../../ui/words.js").Phrase} Phrase */

/** In the engine's words, which the log beside the board uses.
 * @type {Record<string, {name: Phrase, meaning: Phrase}>} */
const KEYWORDS = {
  taunt: { name: ["Taunt", "嘲讽"], meaning: ["must be attacked first", "敌方须先攻击它"] },
  charge: { name: ["Charge", "冲锋"], meaning: ["can attack at once", "上场即可攻击"] },
  shield: { name: ["Shield", "护盾"], meaning: ["ignores the first damage", "抵挡第一次伤害"] },
  freeze: {
    name: ["Freeze", "冰冻"],
    meaning: ["a minion it damages misses a turn", "被它伤到的随从下回合不能攻击"],
  },
};

/** @type {Record<string, {name: Phrase, person: Phrase, power: Phrase}>} */
export const HEROES = {
  priest: {
    name: ["Priest", "牧师"],
    person: ["Sister Dawn", "晨曦"],
    power: ["Restores 2 health", "恢复 2 点生命"],
  },
  hunter: {
    name: ["Hunter", "猎人"],
    person: ["Ash Longbow", "长弓"],
    power: ["Shoots for 2", "造成 2 点伤害"],
  },
  summoner: {
    name: ["Summoner", "召唤师"],
    person: ["Inkmoon", "墨月"],
    power: ["Summons a 1/1", "召唤 1/1 随从"],
  },
};

/** @param {any} hero as a view has it */
export const heroName = (hero) =>
  HEROES[hero.name] ? phrase(HEROES[hero.name].name) : say(hero.name, hero.zh);

/** @param {any} hero */
export const powerWords = ({ power, power_zh }) =>
  say(power.charAt(0).toUpperCase() + power.slice(1), power_zh);

/** A user's name for a card may not reverse or break the sentence around it. @param {Card} card */
export const cardName = (card) =>
  say(card.name, card.zh || card.name).replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, " ");

/** @param {string} keyword */
export const keywordName = (keyword) =>
  KEYWORDS[keyword] ? phrase(KEYWORDS[keyword].name) : keyword;

/** @param {Card} card */
export function cardLabel(card) {
  const figures = say(
    `cost ${card.cost}, attack ${card.attack}, health ${card.health}`,
    `费用 ${card.cost}，攻击 ${card.attack}，生命 ${card.health}`,
  );
  return [cardName(card), figures, ...card.keywords.map(keywordName)].join(say(", ", "，"));
}

/** What a card's keywords mean, a line for each. @param {Card} card */
export function keywordMeanings(card) {
  return card.keywords
    .filter((word) => KEYWORDS[word])
    .map((word) => `${keywordName(word)}${say(": ", "：")}${phrase(KEYWORDS[word].meaning)}`);
}

/** @param {string} kind @param {number} value */
export const gem = (kind, value, hurt = false) =>
  h(`b.gem.${kind}`, { is: { hurt, wide: value > 9 } }, value);

/** @param {Card} card */
export function cardFace(card) {
  return [
    h("span.duel-picture", null, picture(card.name)),
    h("bdi.duel-title", null, cardName(card)),
    h(
      "span.duel-keywords",
      { is: { many: card.keywords.length > 2 } },
      card.keywords.map(keywordName).join(" · "),
    ),
    gem("cost", card.cost),
    gem("attack", card.attack),
    gem("health", card.health),
  ];
}

/** @param {Card} card */
export const shownCard = (card) =>
  h(
    "span.duel-card",
    { role: "img", "aria-label": cardLabel(card), title: keywordMeanings(card).join("\n") },
    cardFace(card),
  );

/** @param {any} minion */
export function minionLabel({ card, attack, health, ready, resting, frozen, taunt, shield }) {
  const states = [
    ready && say("ready", "可攻击"),
    resting && say("resting", "休息"),
    frozen && say("frozen", "被冻住"),
    taunt && keywordName("taunt"),
    shield && keywordName("shield"),
  ];
  return [
    cardName(card),
    say(`attack ${attack}, health ${health}`, `攻击 ${attack}，生命 ${health}`),
    ...states.filter(Boolean),
  ].join(say(", ", "，"));
}

/** @param {any} minion */
export function minionFace({ card, attack, health, damage, resting, frozen, taunt, shield }) {
  return [
    taunt && h("span.duel-taunt"),
    h("span.duel-oval", null, picture(card.name)),
    shield && h("span.duel-shield"),
    frozen && h("span.duel-ice", null, "❄\ufe0e"),
    resting && !frozen && h("span.duel-sleep", null, "z", h("sup", null, "Z")),
    card.keywords.includes("freeze") && h("span.duel-chill", null, "❄\ufe0e"),
    gem("attack", attack),
    gem("health", health, damage > 0),
  ];
}
