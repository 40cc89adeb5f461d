// Riichi in the lobby.

import { h } from "../../ui/dom.js";
import { tileArt } from "../../pieces/tiles.js";

/** @type {import("../../games/contract.js").Listing} */
export default {
  blurb: [
    "Japanese mahjong by Tenhou’s rules: a whole match, with riichi, dora and red fives.",
    "天凤规则的日本麻将：立直、宝牌、赤五，一桌打完整场。",
  ],
  emblem: () =>
    h(
      ".ri-emblem",
      null,
      h(
        ".mj-held",
        null,
        ["0m", "0p", "0s", "1z"].map((tile) => h("span.tile", null, tileArt(tile))),
      ),
      h("span.ri-stick"),
    ),
  presets: [
    { label: ["Play East", "东风战"], rules: { length: "east" } },
    { label: ["Play East–South", "半庄战"], rules: {} },
  ],
  records: [
    "Tenhou’s .xml and .mjlog, tenhou.net/6 JSON or links, and mjai",
    "天凤的 .xml 和 .mjlog、tenhou.net/6 的 JSON 或链接、mjai",
  ],
  rules: {
    length: {
      label: ["Length", "局制"],
      values: [
        ["south", "East–South", "半庄战"],
        ["east", "East only", "东风战"],
        ["hand", "One hand", "一局战"],
      ],
    },
    red_fives: {
      label: ["Red fives", "赤宝牌"],
      values: [
        [true, "With", "有"],
        [false, "Without", "无"],
      ],
    },
    open_tanyao: {
      label: ["Open tanyao", "食断"],
      values: [
        [true, "Allowed", "有"],
        [false, "Not allowed", "无"],
      ],
    },
    variant: {
      label: ["Rules of", "细则"],
      values: [
        ["tenhou", "Tenhou", "天凤"],
        ["majsoul", "Mahjong Soul", "雀魂"],
      ],
    },
  },
};
