// English and Chinese. Every phrase is written in both, where it is used.

import { recall, remember } from "./memory.js";

/** @typedef {readonly [english: string, chinese: string]} Phrase */

const asked = new URLSearchParams(location.hash.split("?")[1]).get("lang");

/** @type {"en" | "zh"} */
export let lang = (asked ?? recall("lang") ?? navigator.language).startsWith("zh") ? "zh" : "en";
document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";

export function switchLanguage() {
  lang = lang === "zh" ? "en" : "zh";
  document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";
  remember("lang", lang);
}

/** @param {string} english @param {string} chinese */
export function say(english, chinese) {
  return lang === "zh" ? chinese : english;
}

/** @param {Phrase} phrase */
export function phrase([english, chinese]) {
  return say(english, chinese);
}

/** @param {number} score */
export function signed(score) {
  return score > 0 ? `+${score}` : score < 0 ? `−${-score}` : "0";
}

/** "1 card", "2 cards". @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "Ann, Bo and Cy". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(say("en-GB", "zh")).format(items);

/** The words for a rule that is a switch.
 * @param {string} english @param {string} chinese @returns {import("../games/contract.js").RuleWords} */
export const onOrOff = (english, chinese) => ({
  label: [english, chinese],
  values: [
    [false, "Off", "关闭"],
    [true, "On", "开启"],
  ],
});
