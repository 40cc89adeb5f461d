// Follows each hero and minion through the events, so that blows are seen to land and the dead to fall.

import { h } from "../../../ui/dom.js";
import { say } from "../../../ui/words.js";
import { badgeArt } from "../art/badges.js";
import { keywordName } from "../cards.js";
import { bolt, elementOf, lunge } from "./motions.js";

/**
 * @typedef {{text: string, kind: string, id: number, amount?: number}} Mark
 * @typedef {{id: number, minion: any, place: number, dead: boolean, arrived: boolean, mark: Mark | null}} Figure
 */

const [LINGER_MS, READING_MS] = [1050, 2200];
let ids = 0;

/** @param {any} minion @returns {Figure} */
const figure = (minion, arrived = false) => ({
  id: ids++,
  minion,
  place: 0,
  dead: false,
  arrived,
  mark: null,
});

/** Blows that are shown together add up. @param {any} event @param {Mark | null} old */
function markOf({ type, amount, attack, health, keyword }, old) {
  /** @param {string} kind @param {string} sign */
  const summed = (kind, sign) => {
    const all = amount + (old?.kind === kind ? old.amount : 0);
    return { kind, text: sign + all, amount: all };
  };
  switch (type) {
    case "damaged":
    case "fatigued":
      return summed("harm", "−");
    case "healed":
      return summed("heal", "+");
    case "shield_broke":
      return { kind: "block", text: "0" };
    case "buffed":
      return { kind: "boon", text: `+${attack}/+${health}` };
    case "keyword_given":
      return { kind: "boon", text: keywordName(keyword) };
    case "silenced":
      return { kind: "hush", text: say("Silenced", "沉默") };
    case "destroyed":
      return { kind: "doom", text: "" };
    case "picked":
      return { kind: "pick", text: "" };
  }
}

export class Field {
  /** By seat: the hero at place 0, and then the minions. @type {Figure[][]} */
  sides = [[figure(null)], [figure(null)]];
  /** The minion whose trigger is resolving. @type {Figure | undefined} */
  source;
  /** The event whose card is shown large: a spell, a trigger, or a card that is lost. @type {any} */
  featured = null;
  /** @type {number[]} */
  #timers = [];

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {number} seat */
  #living(seat) {
    return this.sides[seat].filter(({ dead }) => !dead);
  }

  /** @param {any[][]} boards @param {import("./beats.js").Beat} beat */
  advance(boards, { events, cause }) {
    if (events.length) this.#sweep();
    if (events.length && cause?.type !== "triggered") this.source = undefined;
    for (const event of events) this.#follow(event);
    boards.forEach((board, seat) => this.#match(board, seat));
    if (!events.length) return;
    this.featured = events.findLast(({ type }) => type === "burned") ?? (cause?.card && cause);
    if (cause && !events.includes(cause)) this.#fire(cause);
    this.#timers.forEach(clearTimeout);
    this.#timers = [];
    if (this.source || this.sides.flat().some(({ dead, mark }) => dead || mark))
      this.#later(LINGER_MS, () => (this.#sweep(), (this.source = undefined)));
    if (this.featured) this.#later(READING_MS, () => (this.featured = null));
  }

  /** Forgets what was happening, as when a replay jumps. */
  clear() {
    this.#sweep();
    this.source = this.featured = undefined;
  }

  /** @param {number} ms @param {() => unknown} change */
  #later(ms, change) {
    this.#timers.push(setTimeout(() => (change(), this.redraw()), ms));
  }

  /** Where the events did not lead to this board, its minions are found by their ids. One that has
   * arrived during the move has none yet. @param {any[]} board @param {number} seat */
  #match(board, seat) {
    const [hero, ...known] = this.#living(seat);
    const agrees = (/** @type {Figure} */ { minion }, /** @type {number} */ at) =>
      !minion?.id || minion.id === board[at].id;
    if (known.length !== board.length || !known.every(agrees)) {
      const found = (/** @type {any} */ minion) =>
        known.find((each) => minion.id && each.minion?.id === minion.id) ?? figure(minion);
      this.sides[seat] = [hero, ...board.map(found)];
    }
    this.#living(seat).forEach((each, place) =>
      Object.assign(each, { place, minion: board[place - 1] ?? null }),
    );
    this.sides[seat] = this.sides[seat].filter((each, at) => at === 0 || each.minion);
  }

  #sweep() {
    this.sides = [0, 1].map((seat) =>
      this.#living(seat).map((each) => Object.assign(each, { mark: null })),
    );
  }

  /** @param {any} cause */
  #fire({ seat }) {
    const from = elementOf(this.source) ?? document.querySelector(".duel-featured");
    for (const each of this.sides.flat())
      if (each.mark && each.mark.kind !== "pick")
        bolt(from ?? elementOf(this.sides[seat][0]), elementOf(each), each.mark.kind);
  }

  /** @param {any} event */
  #follow(event) {
    const { type, seat, place = 0, target, health } = event;
    if (seat !== 0 && seat !== 1) return;
    const side = this.sides[seat];
    const subject = this.#living(seat)[place];
    if (type === "summoned" || type === "conjured")
      return void side.splice(subject ? side.indexOf(subject) : side.length, 0, figure(null, true));
    if (!subject) return;
    const mark = markOf(event, subject.mark);
    if (mark) subject.mark = { ...mark, id: ids++ };
    if (type === "attacked") lunge(elementOf(subject), elementOf(this.#living(1 - seat)[target]));
    if (type === "triggered") this.source = place ? subject : undefined;
    // The view no longer has a minion that dies of it.
    const { minion } = subject;
    if (type === "damaged" && minion)
      subject.minion = { ...minion, health, damage: minion.damage + minion.health - health };
    if (type === "died") subject.dead = true;
  }
}

/** What shows over a figure that something has just befallen. @param {Figure} figure */
export function blow({ mark }) {
  if (!mark) return null;
  const { kind, id, text } = mark;
  if (!text)
    return h(`b.duel-sign.${kind}`, { key: id }, badgeArt(kind === "pick" ? kind : "deathrattle"));
  return h(
    `b.${["boon", "hush"].includes(kind) ? "duel-tag" : "duel-blow"}.${kind}`,
    { key: id },
    text,
  );
}
