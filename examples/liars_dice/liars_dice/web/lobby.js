// Liar's dice in the lobby.

import { h } from "../../ui/dom.js";
import { cup, die } from "./dice.js";

/** @param {number[]} counts @returns {[number, string, string][]} */
const numbers = (...counts) => counts.map((count) => [count, `${count}`, `${count}`]);

/** @type {import("../../games/contract.js").Listing} */
export default {
  blurb: [
    "Bid on the dice under everyone’s cups, or call the last bid a lie.",
    "猜所有人骰盅里的点数：要么往上叫，要么开上家。",
  ],
  emblem: () => h(".dice-emblem", null, die(5), cup(), die(1), die(4)),
  rules: {
    players: { label: ["Players", "人数"], values: numbers(2, 3, 4, 5, 6) },
    dice: { label: ["Dice each", "每人骰子数"], values: numbers(1, 2, 3, 4, 5, 6) },
  },
};
