// The duel in the lobby, where a hero and a deck are chosen.

import { icon } from "../../ui/art.js";
import { button, h } from "../../ui/dom.js";
import { singly } from "../../ui/overlays.js";
import { onOrOff, phrase, say } from "../../ui/words.js";
import { portrait } from "./art/portraits.js";
import { HEROES } from "./hero_names.js";
import { deckInUse, nameOf } from "./decks/shelf.js";

/** @typedef {import("../../games/contract.js").AskChoices} AskChoices */

const CLASSIC = { pool: "classic", coin: true, mulligan: true };

/** @param {any} chosen @param {(options: object) => void} choose */
function heroes(chosen, choose) {
  const all = Object.entries(HEROES).map(([hero, { name, person, power }]) => {
    const picked = chosen.hero === hero;
    const face = [
      h("span.duel-portrait", null, portrait(hero)),
      h("b", null, phrase(name)),
      h("small", null, phrase(person)),
      h("small", null, phrase(power)),
    ];
    const press = () => choose({ ...chosen, hero: picked ? undefined : hero });
    return button(".duel-choice", face, press, { key: hero, "aria-pressed": picked });
  });
  return h(".duel-choices", { role: "group", "aria-label": say("Your hero", "你的英雄") }, all);
}

const chooseDeck = singly(
  /** @param {any} chosen @param {(options: object) => void} choose @param {AskChoices} ask */
  async (chosen, choose, ask) => {
    const { openDecks } = await import("./decks/dialog.js");
    await openDecks(chosen.deck, (deck) => choose({ ...chosen, deck }), ask);
  },
);

/** @param {unknown} option */
function deckWords(option) {
  if (!option) return say("Choose or build a deck", "选择或组建卡组");
  const kept = deckInUse(option);
  const unkept = option === "random" ? say("by chance", "随机") : say("your own", "自选");
  return say("Deck: ", "卡组：") + (kept ? nameOf(kept) : unkept);
}

/** @type {import("../../games/contract.js").Listing} */
export default {
  blurb: [
    "Pick a hero and a deck, or just play. Summon minions and cast spells.",
    "选好英雄和卡组，或直接开局。召唤随从，施放法术。",
  ],
  suggested: CLASSIC,
  presets: [
    {
      label: ["Classic", "经典"],
      about: ["Spells, effects and an even start", "法术、特效，先后手均衡"],
      rules: CLASSIC,
    },
    {
      label: ["Starter", "入门"],
      about: ["Plain minions only", "只有普通随从"],
      rules: { pool: "starter", coin: false, mulligan: false },
    },
  ],
  rules: {
    pool: {
      label: ["Cards", "卡池"],
      values: [
        ["classic", "Classic set", "经典卡池"],
        ["starter", "Starter set", "基础卡池"],
        ["random", "Made by chance", "随机生成"],
      ],
    },
    coin: onOrOff("Coin for going second", "后手得铜钱"),
    mulligan: onOrOff("Swap opening cards", "起手换牌"),
  },
  seatOptions: (chosen, choose, ask) =>
    h(
      ".duel-seat",
      null,
      heroes(chosen, choose),
      button(".duel-deck-choice", [h("bdi.name", null, deckWords(chosen.deck)), icon("next")], () =>
        chooseDeck(chosen, choose, ask),
      ),
    ),
  fallback: ({ deck, ...options }) =>
    deck
      ? {
          options,
          notice: [
            "Your deck does not fit this table’s cards, so you are given another.",
            "你的卡组不适用于本桌的卡池，已为你另配一副。",
          ],
        }
      : null,
};
