// Dou Dizhu in the lobby.

import { cardArt } from "../../pieces/cards.js";
import { h } from "../../ui/dom.js";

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
  rules: {
    landlord: {
      label: ["Landlord", "地主"],
      values: [
        ["bid", "By bidding", "叫分决定"],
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
  },
};
