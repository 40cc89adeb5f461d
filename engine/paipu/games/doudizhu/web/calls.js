// What players say in the bidding, the robbing and the doubling, on buttons and in bubbles.

import { phrase, say } from "../../ui/words.js";

/** @type {Record<string, import("../../ui/words.js").Phrase>} */
const WORDS = {
  pass: ["Pass", "不要"],
  call: ["Call", "叫地主"],
  "no call": ["Don’t call", "不叫"],
  rob: ["Rob", "抢地主"],
  "no rob": ["Don’t rob", "不抢"],
  "no double": ["No double", "不加倍"],
  double: ["Double", "加倍"],
  "double 4": ["Double ×4", "超级加倍"],
  show: ["Show", "明牌"],
};

/** @param {string} call an action, or a pass by what it declines: `no rob` */
export const callWords = (call) =>
  call.startsWith("bid") ? say(`Bid ${call.at(-1)}`, `${call.at(-1)} 分`) : phrase(WORDS[call]);

/** @param {number} factor */
export const doublingWords = (factor) =>
  callWords({ 1: "no double", 2: "double" }[factor] ?? "double 4");

/** What each seat has said while the landlord is chosen. @param {any} view @returns {(string | null)[]} */
export function callsIn({ rules, bids, calls }) {
  if (rules.landlord === "rob") return calls;
  return bids.map((/** @type {number | null} */ bid) =>
    bid === null ? null : bid ? `bid ${bid}` : "pass",
  );
}
