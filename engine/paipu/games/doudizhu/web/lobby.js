// Dou Dizhu in the lobby.

import { cardArt } from "../../pieces/cards.js";
import { h } from "../../ui/dom.js";
import { onOrOff } from "../../ui/words.js";

const CLASSIC = { landlord: "bid", doubling: false, showing: false, wild: false };
const HAPPY = { ...CLASSIC, landlord: "rob", doubling: true, showing: true };
const CAPS = [8, 16, 32, 64, 128, 256, 512, 1024];

/** @typedef {import("../../games/contract.js").RuleWords} RuleWords */

/** @param {number} cap @returns {RuleWords["values"][number]} */
const capOf = (cap) => [cap, `${cap} points`, `${cap} 分`];

/** @type {import("../../games/contract.js").Listing} */
export default {
  blurb: [
    "One landlord against two peasants. Bid, then be first out of cards.",
    "一个地主斗两个农民，先出完牌者胜。",
  ],
  emblem: () =>
    h(
      ".ddz-emblem",
      null,
      ["♦K", "♠A", "♥2", "B", "R"].map((card, at) =>
        h(".card", { vars: { at: at - 2 } }, cardArt(card)),
      ),
    ),
  presets: [
    { label: ["Classic", "经典"], about: ["Bid 1, 2 or 3", "叫分定地主"], rules: CLASSIC },
    {
      label: ["Happy", "欢乐"],
      about: ["Rob, double and show", "抢地主、加倍、明牌"],
      rules: HAPPY,
    },
    {
      label: ["Wild", "癞子"],
      about: ["Happy, with wild cards", "欢乐玩法，另加癞子"],
      rules: { ...HAPPY, wild: true },
    },
  ],
  rules: {
    landlord: {
      label: ["Landlord", "地主"],
      values: [
        ["bid", "By bidding", "叫分决定"],
        ["rob", "Call and rob", "抢地主"],
        ["random", "By chance", "随机决定"],
      ],
    },
    deal: {
      label: ["Dealing", "发牌"],
      values: [
        ["blocks", "17 at a time", "每人一次 17 张"],
        ["round_robin", "One at a time", "轮流逐张"],
      ],
    },
    variant: {
      label: ["Variant", "玩法"],
      values: [
        ["standard", "Standard", "标准"],
        ["botzone", "Botzone’s rules", "Botzone 平台规则"],
      ],
    },
    doubling: onOrOff("Doubling", "加倍"),
    showing: onOrOff("Showing the hand", "明牌"),
    wild: onOrOff("Wild cards", "癞子"),
    cap: {
      label: ["Cap for each peasant", "封顶（每位农民）"],
      values: [[null, "None", "不封顶"], ...CAPS.map(capOf)],
    },
    counter: onOrOff("Card counter", "记牌器"),
  },
};
