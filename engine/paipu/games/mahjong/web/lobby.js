// Mahjong in the lobby.

import { h } from "../../ui/dom.js";
import { tileArt } from "../../pieces/tiles.js";

/** @type {import("../../games/contract.js").Listing} */
export default {
  blurb: [
    "Casual lets any complete hand win; official asks for 8 fan.",
    "四副面子一对将。休闲场成牌即可和，国标场 8 番起和。",
  ],
  emblem: () =>
    h(
      ".mj-emblem",
      null,
      ["1s", "5p", "7z", "6z", "8m"].map((tile, at) =>
        h("span.tile", { vars: { at: at - 2 } }, tileArt(tile)),
      ),
    ),
  presets: [
    { label: ["Play casual", "休闲对战"], rules: { min_fan: 0 } },
    { label: ["Play official", "国标对战"], rules: {} },
  ],
  rules: {
    seats: {
      label: ["Players", "人数"],
      values: [
        [4, "4", "4 人"],
        [3, "3", "3 人"],
        [2, "2", "2 人"],
      ],
    },
    min_fan: {
      label: ["To win", "起和番"],
      values: [
        [8, "8 fan", "8 番（国标）"],
        [0, "Any hand", "成牌即和"],
      ],
    },
    flowers: {
      label: ["Flowers", "花牌"],
      values: [
        [true, "With", "有"],
        [false, "Without", "无"],
      ],
      applies: (rules) => rules.wall !== "duplicate",
    },
    flower_timing: {
      label: ["Flowers are shown", "补花"],
      values: [
        ["at_once", "At once", "自动"],
        ["declared", "By choice", "手动"],
      ],
      applies: (rules) => rules.flowers && rules.wall !== "duplicate",
    },
    dealer: {
      label: ["Dealer", "庄家"],
      values: [
        [null, "By chance", "随机"],
        [0, "Me", "我"],
      ],
      namesSeat: true,
    },
    wall: {
      label: ["Wall", "牌墙"],
      values: [
        ["shared", "Shared", "共用"],
        ["duplicate", "One each, no flowers", "复式（无花牌）"],
      ],
    },
    last_added_kong: {
      label: ["Added kong on an empty wall of one’s own", "自家牌墙摸完后加杠"],
      values: [
        [false, "Not allowed", "不可以"],
        [true, "Allowed", "可以"],
      ],
      applies: (rules) => rules.wall === "duplicate",
    },
    round_wind: {
      label: ["Round wind", "圈风"],
      values: [
        ["E", "East", "东"],
        ["S", "South", "南"],
        ["W", "West", "西"],
        ["N", "North", "北"],
      ],
    },
    scoring: {
      label: ["Scoring", "计番"],
      values: [
        ["standard", "Standard", "标准"],
        ["wmo", "WMO", "世界麻将组织"],
      ],
    },
  },
};
