// Shows the beats of each move in turn, and keeps up with a game that does not wait for them.

import { motionWanted } from "../../../ui/dom.js";
import { beatsOf, oneBeat } from "./beats.js";
import { sceneAfter } from "./interim.js";

/** @typedef {import("../../../games/contract.js").Scene} Scene */
/** @typedef {import("./beats.js").Beat & {scene: Scene}} Step */

// The table is never further than this behind the latest move.
const [MOST_MS, MOST_STEPS] = [5000, 30];

/** @param {Scene} scene */
const position = ({ view, views }) => JSON.stringify([view, views]);

export class Playback {
  /** @type {Step[]} */
  #queue = [];
  /** @type {Scene | null} */
  #latest = null;
  #speed = 1;
  #timer = 0;
  /** When the step on screen has had its time. */
  #due = 0;

  /** @param {(step: Step) => void} enter @param {() => void} redraw */
  constructor(enter, redraw) {
    this.enter = enter;
    this.redraw = redraw;
  }

  /** Whether the table on screen is not yet the real one. */
  get busy() {
    return this.#queue.length > 0;
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#latest;
    this.#latest = scene;
    const last = this.#queue.at(-1);
    // News such as a player's return changes nothing that is being acted out.
    if (last && position(last.scene) === position(scene)) return void (last.scene = scene);
    // The reader's own move, or a step of a replay, is answered at once.
    if (before?.legal.length || scene.replay || !scene.events.length) this.#catchUp();
    this.#queue.push(...stepsOf(before, scene));
    while (this.#queue.length > MOST_STEPS) this.#advance();
    const ms = this.#queue.reduce((sum, step) => sum + step.ms, this.#wait());
    this.#speed = Math.max(1, ms / MOST_MS);
    this.#play();
  }

  /** Goes straight to the real table. */
  skip() {
    this.#catchUp();
    this.redraw();
  }

  #catchUp() {
    clearTimeout(this.#timer);
    while (this.busy) this.#advance();
    this.#due = 0;
  }

  #wait() {
    return motionWanted() ? Math.max(0, this.#due - performance.now()) : 0;
  }

  #advance() {
    const [step] = this.#queue.splice(0, 1);
    this.#due = performance.now() + step.ms / this.#speed;
    this.enter(step);
  }

  #play() {
    clearTimeout(this.#timer);
    while (this.busy && !this.#wait()) this.#advance();
    if (this.busy) this.#timer = setTimeout(() => (this.#play(), this.redraw()), this.#wait());
  }
}

/** @param {Scene | null} before @param {Scene} scene @returns {Step[]} */
function stepsOf(before, scene) {
  const underWay = before && ["playing", "discarding"].includes(before.view.phase);
  if (!underWay || !motionWanted()) return [{ ...oneBeat(scene.events), scene }];
  let shown = before;
  return beatsOf(scene.events).map((beat, at, all) => {
    shown = at === all.length - 1 ? scene : sceneAfter(shown, beat.events);
    return { ...beat, scene: shown };
  });
}
