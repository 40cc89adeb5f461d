// The duel in the lobby, where a hero is chosen.

import { button, h } from "../../ui/dom.js";
import { phrase, say } from "../../ui/words.js";
import { HEROES } from "./cards.js";
import { portrait } from "./portraits.js";

/** @type {import("../../games/contract.js").Listing} */
export default {
  blurb: [
    "Pick a hero above, or leave it to chance. Summon minions and strike first.",
    "在上方选一位英雄，或交给运气。召唤随从，击败对手。",
  ],
  rules: {
    pool: {
      label: ["Cards", "卡池"],
      values: [
        ["starter", "Starter set", "基础卡池"],
        ["random", "Made by chance", "随机生成"],
      ],
    },
  },
  seatOptions(chosen, choose) {
    const heroes = Object.entries(HEROES).map(([hero, { name, person, power }]) => {
      const picked = chosen.hero === hero;
      const face = [
        h("span.duel-portrait", null, portrait(hero)),
        h("b", null, phrase(name)),
        h("small", null, phrase(person)),
        h("small", null, phrase(power)),
      ];
      return button(".duel-choice", face, () => choose(picked ? {} : { hero }), {
        key: hero,
        "aria-pressed": picked,
      });
    });
    return h(
      ".duel-choices",
      { role: "group", "aria-label": say("Your hero", "你的英雄") },
      heroes,
    );
  },
};
