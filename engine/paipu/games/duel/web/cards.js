// How a card and a minion look, and how they are read aloud.

import { h } from "../../ui/dom.js";
import { phrase, say } from "../../ui/words.js";
import { badgeArt } from "./art/badges.js";
import { picture } from "./art/pictures.js";

/** @typedef {{name: string, cost: number, attack: number, health: number, keywords: string[], zh: string, kind: string, effects: string}} Card */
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

/** A user's name for a card may not reverse or break the sentence around it. @param {Card} card */
export const cardName = (card) =>
  say(card.name, card.zh || card.name).replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, " ");

/** @param {string} keyword */
export const keywordName = (keyword) =>
  KEYWORDS[keyword] ? phrase(KEYWORDS[keyword].name) : keyword;

/** The server words each card's effects. @type {Map<string, {en: string, zh: string}>} */
const texts = new Map();

/** @param {{effects: string, en: string, zh: string}[]} given */
export function learnTexts(given) {
  for (const text of given) texts.set(text.effects, text);
}

/** @param {{effects: string}} card or a minion */
export function cardText({ effects }) {
  const text = texts.get(effects);
  return text ? say(text.en, text.zh) : "";
}

/** @param {Card} card */
export function cardLabel(card) {
  const figures =
    card.kind === "spell"
      ? say(`spell, cost ${card.cost}`, `法术，费用 ${card.cost}`)
      : say(
          `cost ${card.cost}, attack ${card.attack}, health ${card.health}`,
          `费用 ${card.cost}，攻击 ${card.attack}，生命 ${card.health}`,
        );
  const parts = [cardName(card), figures, ...card.keywords.map(keywordName), cardText(card)];
  return parts.filter(Boolean).join(say(", ", "，"));
}

/** What it does, and what its keywords mean, a line for each.
 * @param {{keywords: string[], effects: string}} card or a minion */
export function cardNotes(card) {
  const meanings = card.keywords
    .filter((word) => KEYWORDS[word])
    .map((word) => `${keywordName(word)}${say(": ", "：")}${phrase(KEYWORDS[word].meaning)}`);
  return [cardText(card), ...meanings].filter(Boolean);
}

/** @param {string} kind @param {number} value */
export const gem = (kind, value, hurt = false, raised = false) =>
  h(`b.gem.${kind}`, { is: { hurt, raised: raised && !hurt, wide: value > 9 } }, value);

/** @param {Card} card */
export function cardFace(card) {
  const [keywords, text] = [card.keywords.map(keywordName).join(" · "), cardText(card)];
  // A Chinese character takes the room of two letters.
  const length = (keywords + text).replace(/[^ -~]/g, "  ").length;
  return [
    h("span.duel-picture", null, picture(card)),
    h("bdi.duel-title", { is: { wide: /[a-z]{11}/i.test(cardName(card)) } }, cardName(card)),
    text
      ? h(
          "span.duel-text",
          { is: { long: length > 56, longest: length > 100 } },
          h("span", null, keywords && h("b", null, keywords, say(". ", "。")), text),
        )
      : h("span.duel-keywords", { is: { many: card.keywords.length > 2 } }, keywords),
    gem("cost", card.cost),
    card.kind !== "spell" && [gem("attack", card.attack), gem("health", card.health)],
  ];
}

/** @param {Card} card */
export const shownCard = (card) =>
  h(
    "span.duel-card",
    {
      is: { spell: card.kind === "spell" },
      role: "img",
      "aria-label": cardLabel(card),
      title: cardNotes(card).join("\n"),
    },
    cardFace(card),
  );

/** Whether it has lost anything that its card has. @param {any} minion */
const isSilenced = ({ card, effects, keywords }) =>
  effects !== card.effects ||
  card.keywords.some((/** @type {string} */ word) => !keywords.includes(word));

/** What it has gained over its card's attack and health. @param {any} minion */
const gainsOf = ({ card, attack, health, damage }) => [
  attack - card.attack,
  health + damage - card.health,
];

/** A minion as it now is, a line for each thing to know. @param {any} minion */
export function minionNotes(minion) {
  const [attack, health] = gainsOf(minion);
  return [
    isSilenced(minion) &&
      say("Silenced: its card’s text does not apply", "已被沉默：卡牌上的效果无效"),
    ...cardNotes(minion),
    (attack > 0 || health > 0) && say("Has gained ", "已获得 ") + `+${attack}/+${health}`,
  ].filter((line) => line !== false);
}

/** @param {any} minion */
export function minionLabel(minion) {
  const { card, attack, health, ready, resting, frozen, taunt, shield } = minion;
  const states = [
    ready && say("ready", "可攻击"),
    resting && say("resting", "休息"),
    frozen && say("frozen", "被冻住"),
    taunt && keywordName("taunt"),
    shield && keywordName("shield"),
    isSilenced(minion) && say("silenced", "被沉默"),
    cardText(minion),
  ];
  return [
    cardName(card),
    say(`attack ${attack}, health ${health}`, `攻击 ${attack}，生命 ${health}`),
    ...states.filter(Boolean),
  ].join(say(", ", "，"));
}

/** @param {any} minion */
function badges(minion) {
  /** @type {string[]} */
  const triggers = minion.effects
    .split("; ")
    .map((/** @type {string} */ each) => each.split(":")[0]);
  /** @type {[import("./art/badges.js").Badge, boolean][]} */
  const worn = [
    ["deathrattle", triggers.includes("deathrattle")],
    ["trigger", triggers.some((when) => !["", "battlecry", "deathrattle"].includes(when))],
    ["freeze", minion.keywords.includes("freeze")],
    ["silence", isSilenced(minion)],
    ["buff", gainsOf(minion).some((gain) => gain > 0)],
  ];
  const shown = worn.map(([name, on]) => on && h(`i.${name}`, null, badgeArt(name)));
  return h("span.duel-badges", null, shown);
}

/** @param {any} minion */
export function minionFace(minion) {
  const { card, attack, health, damage, resting, frozen, taunt, shield } = minion;
  const [stronger, tougher] = gainsOf(minion).map((gain) => gain > 0);
  return [
    taunt && h("span.duel-taunt"),
    h("span.duel-oval", { is: { silenced: isSilenced(minion) } }, picture(card)),
    shield && h("span.duel-shield"),
    frozen && h("span.duel-ice", null, "❄\ufe0e"),
    resting && !frozen && h("span.duel-sleep", null, "z", h("sup", null, "Z")),
    badges(minion),
    gem("attack", attack, false, stronger),
    gem("health", health, damage > 0, tougher),
  ];
}
