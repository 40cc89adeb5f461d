// Whose turn it is. The protocol tells a seat only of its own turn, so the rest is read from the view.

import { h } from "../ui/dom.js";
import { playerAt } from "../ui/players.js";
import { say } from "../ui/words.js";

/** @typedef {import("../games/contract.js").Scene} Scene */

export class Turn {
  /** Those known to be awaited. @type {number[]} */
  seats = [];
  /** Whether the view's field has held nothing but seats that could act. */
  believed = true;

  /** A view's `to_act`, or else its `turn`, holds the seat or seats that are to act. @param {Scene} scene */
  show({ view, players, legal, seat }) {
    const named = [view?.to_act ?? view?.turn ?? []].flat();
    const mine = seat !== null && legal.length > 0 ? [seat] : [];
    // A `turn` that counts turns soon gives itself away, and is not read again.
    this.believed &&= named.every((each) => Number.isInteger(each) && each < players.length);
    if (named.length && mine.some((each) => !named.includes(each))) this.believed = false;
    this.seats = [...new Set([...mine, ...(this.believed ? named : [])])].filter(
      (each) => each >= 0,
    );
  }

  /** @param {Scene} scene */
  draw(scene) {
    const mine = scene.legal.length > 0;
    const names = this.seats.map((seat, at) => [
      at > 0 && say(at < this.seats.length - 1 ? ", " : " and ", "、"),
      h("bdi", null, playerAt(scene, seat).name),
    ]);
    const waiting = names.length
      ? [say("Waiting for ", "等待 "), ...names, say("", " 行动")]
      : say("Waiting for the next move", "等待下一步");
    return h("p.generic-turn", { is: { mine } }, mine ? say("Your turn", "轮到你了") : waiting);
  }
}
