// What the heroes and their powers are called.

import { phrase, say } from "../../ui/words.js";

/** @typedef {import("../../ui/words.js").Phrase} Phrase */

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
