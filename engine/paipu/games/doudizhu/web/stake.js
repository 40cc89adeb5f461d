// The head of the table: the kitty, the wild rank, and what is being played for.

import { shownCard } from "../../pieces/cards.js";
import { h, times } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { faceUp, wildRankCard } from "./faces.js";

/** @param {string} label @param {string | number} value */
const figure = (label, value) => h("span", null, label, h("b", null, value));

/** @param {import("../../games/contract.js").Scene} scene */
export function stake({ view, seat, replay }) {
  const { rules, wild } = view;
  const kitty = view.kitty.length
    ? view.kitty.map((/** @type {string} */ card) => faceUp(card, wild))
    : times(3, () => shownCard(null));
  // With doubling or a cap, the bid and the multiplier no longer tell a seat what it stands to lose.
  const own = seat !== null && Boolean(rules.doubling || rules.cap);
  return h(
    ".ddz-stake",
    null,
    !(own && rules.landlord !== "bid") && figure(say("Bid", "底分"), view.bid || "–"),
    own && figure(say(replay ? "Stake" : "Your stake", "输赢分"), view.stakes[seat] || "–"),
    h(".ddz-kitty", { role: "group", "aria-label": say("The kitty", "底牌") }, kitty),
    rules.wild &&
      h(
        ".ddz-wild-rank",
        null,
        wild ? wildRankCard(wild) : shownCard(null),
        h("small", null, say("Wild", "癞子")),
      ),
    figure(say("Multiplier", "倍数"), `×${view.multiplier}`),
  );
}

/** A bomb's name across the table. @param {any} view */
export function blast({ last, last_ranks, leader, bombs, multiplier }) {
  const words =
    last[leader]?.length === 2
      ? say("Rocket!", "王炸！")
      : last_ranks[leader]
        ? say("Soft bomb!", "软炸弹！")
        : say("Bomb!", "炸弹！");
  return h(".ddz-blast", { key: bombs }, words, h("small", null, `×${multiplier}`));
}
