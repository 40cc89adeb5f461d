// What lies in front of each seat, turned to face it, and the calls that are made aloud there.

import { h, times } from "../../ui/dom.js";
import { nameplate, playerAt } from "../../ui/players.js";
import { say } from "../../ui/words.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */
/** @typedef {import("../../ui/dom.js").Child} Child */
/** @typedef {{seat: number, side: string}} Place */
/** A seat's concealed tiles, with `null` for each that is unknown, and the one that stands apart.
 * @typedef {{tiles: (string | null)[], apart: string | null}} Concealed */

/** @type {Record<string, import("../../ui/words.js").Phrase>} */
export const WINDS = {
  E: ["East", "东"],
  S: ["South", "南"],
  W: ["West", "西"],
  N: ["North", "北"],
};

/** Where each seat sits, counting from the viewer, by the number of seats. @type {Record<number, string[]>} */
const SIDES = {
  2: ["near", "far"],
  3: ["near", "right", "left"],
  4: ["near", "right", "far", "left"],
};

/** The viewer's comes first. @param {Scene} scene @param {number} seats @returns {Place[]} */
export const placesOf = (scene, seats) =>
  SIDES[seats].map((side, step) => ({ side, seat: ((scene.seat ?? 0) + step) % seats }));

/** @param {Scene} scene @param {number} seat */
export const nameOf = (scene, seat) => h("bdi", null, playerAt(scene, seat).name);

/** A seat's own view, if the reader may see it. @param {Scene} scene @param {number} seat */
export const viewOf = ({ view, views, seat: me }, seat) =>
  views?.[seat] ?? (seat === me ? view : null);

/** While the hand is being played. @param {Scene} scene @param {number} seat @returns {Concealed} */
export function heldBy(scene, seat) {
  const known = viewOf(scene, seat);
  /** @type {(string | null)[]} */
  const tiles = [...(known?.hand ?? [])];
  const hidden = times(scene.view.hand_sizes[seat] - tiles.length, () => null);
  if (known?.drawn) tiles.splice(tiles.lastIndexOf(known.drawn), 1);
  return { tiles: [...tiles, ...hidden], apart: known?.drawn ?? null };
}

/** @param {Scene} scene @param {Place} place @param {Child} held @param {Child} melds */
export function rackOf(scene, { seat, side }, held, melds) {
  const { name } = playerAt(scene, seat);
  const props = { role: "group", "aria-label": say(`${name}’s tiles`, `${name} 的牌`) };
  const turned = h(".mj-turned", props, h("span.mj-held", null, held), melds);
  return h(`.mj-rack.${side}`, { key: side }, turned);
}

/** @param {Scene} scene @param {Place} place @param {Child} tiles @param {boolean} long */
export function riverOf(scene, { seat, side }, tiles, long) {
  const { name } = playerAt(scene, seat);
  const label = say(`${name}’s discards`, `${name} 的牌河`);
  const river = h(".mj-river", { role: "group", "aria-label": label, is: { long } }, tiles);
  return h(`.mj-quarter.${side}`, { key: side }, river);
}

/** @param {Scene} scene @param {Place} place @param {Child} detail @param {Child} [beside] */
export function plateOf(scene, { seat, side }, detail, beside) {
  const { turn, phase } = scene.view;
  // While a tile is on offer, a seat knows only whether the wait is for its own answer.
  const active =
    phase === "claiming" || scene.legal.length
      ? seat === scene.seat && scene.legal.length > 0
      : seat === turn;
  return h(`.mj-plate.${side}`, { key: side }, nameplate(scene, seat, active, detail), beside);
}

/** The latest calls, each shown for a moment in front of its seat. */
export class Shouts {
  /** @type {{seat: number, words: string}[]} */
  #latest = [];
  #count = 0;

  /** @param {(event: any) => string | null} wordsOf what an event says aloud */
  constructor(wordsOf) {
    this.wordsOf = wordsOf;
  }

  /** @param {Scene} scene */
  show({ events }) {
    const made = events.flatMap((event) => {
      const words = this.wordsOf(event);
      return words ? [{ seat: event.seat, words }] : [];
    });
    // Several may win on one tile.
    const latest = made.filter(({ words }) => words === made.at(-1)?.words);
    if (latest.length) [this.#latest, this.#count] = [latest, this.#count + 1];
  }

  /** @param {Place[]} places */
  draw(places) {
    return this.#latest.map(({ seat, words }) => {
      const side = places.find((place) => place.seat === seat)?.side;
      return h(`.mj-shout.${side}`, { key: `${this.#count} ${seat}`, "aria-hidden": true }, words);
    });
  }
}
