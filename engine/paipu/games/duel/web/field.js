// Follows each hero and minion through the events, so that blows are seen to land and the dead to fall.

import { h, motionWanted } from "../../ui/dom.js";

/**
 * @typedef {{text: string, kind: string, id: number}} Mark
 * @typedef {{id: number, minion: any, place: number, dead: boolean, arrived: boolean, mark: Mark | null}} Figure
 */

const LINGER_MS = 1000;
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

export class Field {
  /** By seat: the hero at place 0, and then the minions. @type {Figure[][]} */
  sides = [[figure(null)], [figure(null)]];
  #timer = 0;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {number} seat */
  #living(seat) {
    return this.sides[seat].filter(({ dead }) => !dead);
  }

  /** @param {any[][]} boards @param {any[]} events */
  advance(boards, events) {
    if (events.length) this.#sweep();
    for (const event of events) this.#follow(event);
    boards.forEach((board, seat) => {
      if (this.#living(seat).length !== board.length + 1)
        this.sides[seat] = [this.sides[seat][0], ...board.map((minion) => figure(minion))];
      this.#living(seat).forEach((each, place) =>
        Object.assign(each, { place, minion: board[place - 1] ?? null }),
      );
      this.sides[seat] = this.sides[seat].filter((each, at) => at === 0 || each.minion);
    });
    clearTimeout(this.#timer);
    if (this.sides.flat().some(({ dead, mark }) => dead || mark))
      this.#timer = setTimeout(() => (this.#sweep(), this.redraw()), LINGER_MS);
  }

  #sweep() {
    this.sides = [0, 1].map((seat) =>
      this.#living(seat).map((each) => Object.assign(each, { mark: null })),
    );
  }

  /** @param {any} event */
  #follow({ type, seat, place = 0, target, amount, health }) {
    if (seat !== 0 && seat !== 1) return;
    const side = this.sides[seat];
    const subject = this.#living(seat)[place];
    if (type === "summoned" || type === "conjured")
      return void side.splice(subject ? side.indexOf(subject) : side.length, 0, figure(null, true));
    if (!subject) return;
    if (type === "attacked") lunge(subject, this.#living(1 - seat)[target]);
    if (type === "damaged" || type === "fatigued")
      subject.mark = { text: `−${amount}`, kind: "harm", id: ids++ };
    if (type === "damaged" && subject.minion)
      subject.minion = { ...subject.minion, health, damage: amount };
    if (type === "healed") subject.mark = { text: `+${amount}`, kind: "heal", id: ids++ };
    if (type === "shield_broke") subject.mark = { text: "0", kind: "block", id: ids++ };
    if (type === "died") subject.dead = true;
  }
}

/** @param {Figure} attacker @param {Figure | undefined} defender */
function lunge(attacker, defender) {
  const [from, to] = [attacker, defender].map((each) =>
    document.querySelector(`[data-figure="${each?.id}"]`),
  );
  if (!from || !to || !motionWanted()) return;
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const reach = `${0.8 * (end.x - start.x)}px ${0.8 * (end.y - start.y)}px`;
  from.animate([{ zIndex: 5 }, { translate: reach, scale: 1.12, offset: 0.4 }, { zIndex: 5 }], {
    duration: 420,
    easing: "ease-in-out",
  });
}

/** The number that shows over a figure that has just been hit or healed. @param {Figure} figure */
export const blow = ({ mark }) =>
  mark && h(`b.duel-blow.${mark.kind}`, { key: mark.id }, mark.text);
