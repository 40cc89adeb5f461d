// How the score came about.

import { h } from "../../ui/dom.js";
import { playerAt } from "../../ui/players.js";
import { phrase, say } from "../../ui/words.js";
import { doublingWords } from "./calls.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

/** @type {Record<string, import("../../ui/words.js").Phrase>} */
const FACTORS = {
  robs: ["Robs", "抢地主"],
  shown: ["Shown hand", "明牌"],
  "soft bombs": ["Soft bombs", "软炸弹"],
  bombs: ["Bombs", "炸弹"],
  spring: ["Spring", "春天"],
  "anti-spring": ["Anti-spring", "反春"],
};

/** @param {string} name @param {string | number} value */
const factor = (name, value) => h("li", null, name, h("b", null, value));

/** A seat's doubling, and for a peasant the sum that gives their stake. @param {Scene} scene @param {number} seat */
function stakeRow(scene, seat) {
  const { bid, multiplier, doubles, landlord, stakes } = scene.view;
  const terms = [bid * multiplier, doubles[landlord], doubles[seat]].filter(
    (term, at) => !at || term > 1,
  );
  const whole = terms.reduce((product, term) => product * term);
  const capped = whole > stakes[seat];
  const sum = [
    terms.length > 1 && `${terms.join(" × ")} = `,
    capped && [h("s", null, whole), " ", h("em", null, say("cap", "封顶")), " "],
  ];
  const both = `${stakes[(seat + 1) % 3]} + ${stakes[(seat + 2) % 3]} = `;
  return h(
    "tr",
    null,
    h("th", { scope: "row" }, h("bdi.name", null, playerAt(scene, seat).name)),
    doubles[seat] && h("td", null, doublingWords(doubles[seat])),
    h("td", null, seat === landlord ? both : sum, h("b", null, stakes[seat])),
  );
}

/** @param {Scene} scene */
export function result(scene) {
  const { view } = scene;
  if (!view.scores) return null;
  const { landlord } = view;
  const peasants = [(landlord + 1) % 3, (landlord + 2) % 3];
  const capped = view.stakes[peasants[0]] < view.bid * view.multiplier;
  return [
    h(
      "p",
      null,
      view.scores[landlord] > 0
        ? say("The landlord wins", "地主获胜")
        : say("The peasants win", "农民获胜"),
    ),
    h(
      "ul.factors",
      null,
      factor(say("Bid", "底分"), view.bid),
      view.factors.map((/** @type {[string, number]} */ [name, value]) =>
        factor(name in FACTORS ? phrase(FACTORS[name]) : name, `×${value}`),
      ),
      factor(say("Multiplier", "倍数"), `×${view.multiplier}`),
    ),
    (view.rules.doubling || capped) &&
      h(
        "table.ddz-stakes",
        { "aria-label": say("Stakes", "输赢分") },
        [...peasants, landlord].map((seat) => stakeRow(scene, seat)),
      ),
  ];
}
