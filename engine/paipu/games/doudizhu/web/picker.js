// The choice of what raised wild cards stand for.

import { icon } from "../../ui/art.js";
import { arrowKeys, button, h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { isWild, laidOut, rankText } from "./faces.js";
import { byRank, copies, placesOf } from "./plays.js";

/** With more choices than this, only the highest of each shape is offered at first. */
const FEW = 6;

/** @typedef {{play: string, width: number, body: string[]}} Choice its body is the ranks of which it has most */

/** @param {string} play @returns {Choice} */
function choiceOf(play) {
  const [ranks] = play.split("*");
  const distinct = [...new Set(ranks)];
  const width = Math.max(...distinct.map((rank) => copies(ranks, rank)));
  return { play, width, body: distinct.filter((rank) => copies(ranks, rank) === width) };
}

/**
 * Readings that differ only in their kickers are one choice: the advised one, or else the one in
 * which most wild cards are themselves. The widest come first, and then the highest.
 * @param {string[]} readings @param {string | undefined} advised
 */
export function choicesAmong(readings, advised) {
  /** @type {Map<string, Choice>} */
  const byBody = new Map();
  const plainest = [...readings].sort(
    (a, b) => +(b === advised) - +(a === advised) || a.length - b.length,
  );
  for (const choice of plainest.map(choiceOf)) {
    const key = `${choice.width} of ${choice.body}`;
    if (!byBody.has(key)) byBody.set(key, choice);
  }
  return [...byBody.values()].sort(
    (a, b) => b.width - a.width || b.body.length - a.body.length || byRank(b.body[0], a.body[0]),
  );
}

/** What each card stands for in a play. @param {string} play @param {string[]} cards @param {string} wild */
function ranksIn(play, cards, wild) {
  const toFill = placesOf(play).flatMap(({ rank, filled }) => (filled ? [rank] : []));
  return cards.map((card) => (isWild(card, wild) && toFill.pop()) || card.at(-1)).join("");
}

export class Picker {
  #unfolded = false;

  /**
   * @param {Choice[]} choices @param {string[]} cards @param {string} wild @param {string | undefined} advised
   * @param {{pick: (play: string) => void, close: () => void, redraw: () => void}} commands
   */
  constructor(choices, cards, wild, advised, commands) {
    this.choices = choices;
    this.cards = cards;
    this.wild = wild;
    this.advised = advised;
    this.commands = commands;
  }

  /** Enter then plays the advised choice, or else the first. */
  focus() {
    const first =
      document.querySelector(".ddz-choice.hinted") ?? document.querySelector(".ddz-choice");
    if (first instanceof HTMLElement) first.focus();
  }

  #offered() {
    if (this.#unfolded || this.choices.length <= FEW) return this.choices;
    return this.choices.filter(({ play, width, body }, at) => {
      const before = this.choices[at - 1];
      return play === this.advised || before?.width !== width || before.body.length !== body.length;
    });
  }

  #unfold() {
    this.#unfolded = true;
    this.commands.redraw();
    this.focus();
  }

  /** @param {Choice} choice @param {number} at */
  #option({ play }, at) {
    const { cards, wild } = this;
    const hotkey = at < 9 ? at + 1 : null;
    return button(
      ".ddz-choice",
      [
        hotkey && h("kbd", null, hotkey),
        h(".ddz-cards", null, laidOut(cards, wild, ranksIn(play, cards, wild))),
      ],
      () => this.commands.pick(play),
      {
        key: play,
        is: { hinted: play === this.advised },
        "aria-label": placesOf(play)
          .map(({ rank }) => rankText(rank))
          .join(" "),
        "data-hotkey": hotkey,
      },
    );
  }

  draw() {
    const offered = this.#offered();
    const more = this.choices.length - offered.length;
    const title = say("Play them as", "选择牌型");
    return h(
      ".ddz-picker",
      { role: "group", "aria-label": title, onkeydown: arrowKeys },
      h(
        "header",
        null,
        h("b", null, title),
        more > 0 &&
          button(".plain", say(`${more} more`, `更小的 ${more} 种`), () => this.#unfold(), {
            key: "more",
          }),
        button(".plain", icon("close"), this.commands.close, {
          "aria-label": say("Back", "返回"),
          "data-hotkey": "Escape",
        }),
      ),
      h(
        ".ddz-choices",
        null,
        offered.map((choice, at) => this.#option(choice, at)),
      ),
    );
  }
}
