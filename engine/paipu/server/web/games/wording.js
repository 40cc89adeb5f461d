// The server's words as the browser shows them: with names for seats, and cards for notation.

import { h } from "../ui/dom.js";

/** @typedef {import("./contract.js").Play} Play */

const SEAT = /\bseat (\d+)|座位 ?(\d+)/g;

/** Gives each event's line. It must be called with every event that the reader sees, in order.
 * @param {Play} play @returns {(event: any, line: string, names: string[]) => string} */
export function narratorOf(play) {
  const narrate = play.narrator?.();
  return (event, line, names) => narrate?.(event, names) ?? line;
}

/** @param {string} name */
function patternOf(name) {
  const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return `(?<![A-Za-z0-9♠♥♦♣])${literal}(?![A-Za-z0-9])`;
}

/**
 * A line, label or refusal for people. A player's name stays as it is, whatever it looks like.
 * @param {Play} play @param {string} text @param {string[]} names
 * @param {any} [view] the position that it speaks of, as the seat that is to act sees it
 */
export function reworded(play, text, names, view) {
  const known = names.filter(Boolean).sort((one, other) => other.length - one.length);
  /** @param {string} words */
  const split = (words) =>
    known.length ? words.split(new RegExp(`(${known.map(patternOf).join("|")})`)) : [words];
  /** @type {(whole: string, english?: string, chinese?: string) => string} */
  const nameOf = (whole, english, chinese) => names[Number(english ?? chinese)] || whole;
  const named = split(text).map((part, at) => (at % 2 ? part : part.replace(SEAT, nameOf)));
  const parts = split(named.join("")).map((part, at) =>
    at % 2 ? h("bdi", null, part) : h("span", null, play.reword?.(part, view) ?? part),
  );
  return h("span", null, parts);
}
