// A player's own hand: a fan whose cards are raised by a click, a drag or a hint.

import { RANKS } from "../../pieces/cards.js";
import { arrowKeys, followDrag, h, under } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { faceOf, isWild, nameOf } from "./faces.js";
import { copies, ranksOf } from "./plays.js";

export class Hand {
  /** @type {string[]} */
  cards = [];
  /** @type {Set<string>} */
  raised = new Set();
  /** The cards under a drag that has not ended. @type {string[]} */
  #swept = [];
  #dealing = false;
  #pressed = "";
  /** @type {string | null} */
  #wild = null;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {string[]} cards @param {string | null} wild
   * @param {boolean} dealt whether they are new from the deck */
  hold(cards, wild, dealt) {
    this.#wild = wild;
    this.#dealing = dealt || (this.#dealing && String(cards) === String(this.cards));
    this.cards = cards;
    this.raised = new Set(dealt ? [] : cards.filter((card) => this.raised.has(card)));
  }

  /** @param {string[]} cards */
  toggle(cards) {
    for (const card of cards) if (!this.raised.delete(card)) this.raised.add(card);
    this.redraw();
  }

  /** The second click of a double click would lower the card again. @param {string} card @param {MouseEvent} click */
  #press(card, click) {
    if (click.detail !== 2 || card !== this.#pressed) this.toggle([card]);
    this.#pressed = card;
  }

  lower() {
    this.toggle([...this.raised]);
  }

  /** Raises the next of `plays`: first those that spend no bomb and fewest wild cards, then those
   * that split fewest cards of a rank, then the lowest and longest.
   * @param {string[]} plays each as the ranks of its cards */
  raiseNext(plays) {
    const held = ranksOf(this.cards);
    const ranked = plays.map((play) => {
      const ranks = [...new Set(play)].filter((rank) => rank !== this.#wild);
      const split = ranks.filter((rank) => copies(play, rank) < copies(held, rank)).length;
      const bomb = play === "BR" || ranks.some((rank) => copies(held, rank) === 4);
      const precious = +bomb + (this.#wild ? copies(play, this.#wild) : 0);
      const cost =
        play === held
          ? -Infinity
          : 1e5 * precious +
            1e4 * split +
            400 * RANKS.indexOf(ranks[0] ?? play[0]) -
            16 * play.length;
      return { play, cost };
    });
    const order = ranked.sort((a, b) => a.cost - b.cost).map(({ play }) => play);
    this.raise(order[(order.indexOf(ranksOf(this.raised)) + 1) % order.length]);
  }

  /** @param {string} play the ranks of its cards */
  raise(play) {
    this.raised.clear();
    for (const rank of play) {
      this.raised.add(
        this.cards.findLast((card) => card.endsWith(rank) && !this.raised.has(card)) ?? "",
      );
    }
    this.redraw();
  }

  /** @param {PointerEvent} down @param {number} from */
  #sweep(down, from) {
    followDrag(down, {
      move: (at) => {
        const to = this.cards.indexOf(under(at, ".ddz-hand .card")?.dataset.key ?? "");
        if (to >= 0) this.#swept = this.cards.slice(Math.min(from, to), Math.max(from, to) + 1);
        else if (!this.#swept.length) this.#swept = [this.cards[from]];
        this.redraw();
      },
      end: (at) => this.toggle(this.#swept.splice(0).filter(() => at !== null)),
    });
  }

  draw() {
    const count = this.cards.length;
    const cards = this.cards.map((card, at) =>
      h(
        "button.card",
        {
          key: card,
          vars: { at },
          is: { swept: this.#swept.includes(card), "ddz-wild": isWild(card, this.#wild) },
          "aria-label": nameOf(card, this.#wild),
          "aria-pressed": this.raised.has(card),
          onpointerdown: (/** @type {PointerEvent} */ down) => this.#sweep(down, at),
          onclick: (/** @type {MouseEvent} */ click) => this.#press(card, click),
        },
        faceOf(card, this.#wild),
      ),
    );
    const vars = { count: count || 1, "phone-row": count > 10 ? Math.ceil(count / 2) : count || 1 };
    const label = say("Your hand", "手牌");
    return h(
      ".ddz-hand",
      {
        role: "group",
        "aria-label": label,
        "data-hand": true,
        vars,
        is: { dealing: this.#dealing },
        onkeydown: arrowKeys,
      },
      cards,
    );
  }
}
