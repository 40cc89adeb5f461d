// The reader's turn: its buttons, its hints, and the line of advice above them.

import { button, dropFocus, h } from "../../ui/dom.js";
import { coverPress } from "../../ui/gestures.js";
import { Hint } from "../../ui/hint.js";
import { say } from "../../ui/words.js";
import { callWords } from "./calls.js";
import { choicesAmong, Picker } from "./picker.js";
import { isPlay, Plays, ranksOf, withSuits } from "./plays.js";
import { reword } from "./wording.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

/** @type {Record<string, string>} */
const HOTKEYS = { call: "c", rob: "r", double: "2", "double 4": "4", show: "s" };

/** @param {import("../../games/contract.js").Controls} controls @param {import("./hand.js").Hand} hand */
export function turnOf(controls, hand) {
  const hint = new Hint(controls);
  /** @type {Scene} */
  let scene;
  let plays = new Plays([], null);
  /** @type {Picker | null} */
  let picker = null;
  /** The play that the last press of Hint raised. @type {string | undefined} */
  let advised;

  /** @param {Scene} next */
  function show(next) {
    const moved = JSON.stringify(next.view) !== JSON.stringify(scene?.view);
    if (moved || !next.legal.length) [picker, advised] = [null, undefined];
    scene = next;
    plays = new Plays(scene.legal, scene.view.wild);
    hint.show(scene);
  }

  /** A focus left on Pass or on a card would take the next turn's Enter. @param {string} action */
  function act(action) {
    dropFocus();
    controls.act(action);
  }

  const playable = () => plays.readings(hand.raised).length > 0;

  function play() {
    const cards = [...hand.raised];
    const choices = choicesAmong(plays.readings(hand.raised), advised);
    const close = () => ((picker = null), controls.redraw());
    const pick = (/** @type {string} */ play) => (act(withSuits(play, cards)), close());
    if (choices.length < 2) return choices[0] && pick(choices[0].play);
    picker = new Picker(choices, cards, plays.wild, advised, {
      pick,
      close,
      redraw: controls.redraw,
    });
    coverPress();
    controls.redraw();
    picker.focus();
  }

  function pass() {
    hand.lower();
    act("pass");
  }

  /** The bot's choice first, and then each other set of cards in turn. */
  function suggest() {
    // Enter is to play what is raised, and not to press a Pass that had the focus.
    if (document.activeElement?.matches("[data-key=pass]")) dropFocus();
    if (hint.advice) return hand.raiseNext([...plays.byCards.keys()]);
    return hint.ask((action) => {
      advised = action;
      hand.raise(isPlay(action) ? plays.cardsOf(action) : "");
    });
  }

  /** @param {string} words */
  const passing = (words) =>
    button(".big", words, pass, {
      key: "pass",
      is: { hinted: hint.favours("pass") && !hand.raised.size },
      "data-hotkey": "p",
    });

  /** @param {string} action @param {string} [look] */
  const calling = (action, look = ".primary") =>
    button(`.big${look}`, callWords(action), () => act(action), {
      key: action,
      disabled: !scene.legal.includes(action),
      is: { hinted: hint.favours(action) && !hand.raised.size },
      "data-hotkey": HOTKEYS[action] ?? action.at(-1),
    });

  function buttons() {
    const { legal, view } = scene;
    if (!legal.length) return [];
    if (view.phase === "doubling")
      return [passing(callWords("no double")), calling("double"), calling("double 4", ".danger")];
    const claim = ["call", "rob"].find((action) => legal.includes(action));
    if (claim) return [passing(callWords(`no ${claim}`)), calling(claim)];
    if (view.phase === "bidding")
      return [passing(callWords("pass")), [1, 2, 3].map((points) => calling(`bid ${points}`))];
    if (!plays.all.length) return [passing(say("Can’t beat it: pass", "要不起"))];
    return [
      legal.includes("pass") && passing(callWords("pass")),
      legal.includes("show") && calling("show", ".ddz-show"),
      hint.button(".big", suggest),
      button(".big.primary", say("Play", "出牌"), play, {
        key: "play",
        disabled: !playable(),
        "data-hotkey": "Enter",
      }),
    ];
  }

  function advice() {
    if (scene.view.phase === "doubling") return doublingNews(scene);
    if (!plays.all.length || playable()) return null;
    if (hand.raised.size) return whyNot(scene.view);
    if (hint.favours("pass") || hint.favours("show")) return reword(hint.words() ?? "");
    return h("span.for-keys", null, say("Space raises a card, Enter plays", "空格选牌，回车出牌"));
  }

  function draw() {
    if (picker && ranksOf(picker.cards) !== ranksOf(hand.raised)) picker = null;
    return {
      picker: picker?.draw(),
      controls: [
        h(".ddz-advice", { role: "status" }, advice()),
        h(".actions", null, !picker && buttons()),
      ],
    };
  }

  return { show, draw };
}

/** @param {Scene} scene */
function doublingNews({ legal, seat, replay }) {
  if (seat === null || replay) return say("All three double in secret", "三家同时选择是否加倍");
  return legal.length ? null : say("Waiting for the others to answer…", "等待其他玩家选择加倍…");
}

/** Why the raised cards, which `legal` lacks, cannot be played. @param {any} view */
function whyNot({ to_beat }) {
  if (!to_beat) return say("Those cards make no play", "这些牌不成牌型");
  return reword(say(`Those cards don’t beat ${to_beat}`, `这些牌压不过 ${to_beat}`));
}
