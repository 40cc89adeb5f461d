// A match's hands, and the controls that go from one to another.

import { icon } from "../ui/art.js";
import { button, h } from "../ui/dom.js";
import { openDialog } from "../ui/overlays.js";
import { say } from "../ui/words.js";

/** The moves from `first` to `last`. @typedef {{first: number, last: number, title: string}} Hand */

/** A game whose board knows no hands is all one.
 * @param {import("../games/contract.js").Play} play @param {any[][]} views each seat's, by move
 * @returns {Hand[]} */
export function handsOf({ hands }, views) {
  const numbers = views.map(([view]) => hands?.number(view));
  const firsts = numbers.flatMap((number, move) =>
    !move || number !== numbers[move - 1] ? [move] : [],
  );
  return firsts.map((first, at) => ({
    first,
    last: (firsts[at + 1] ?? views.length) - 1,
    title: hands?.title(views[first][0]) ?? "",
  }));
}

/** The place among `hands` of the one that a step is in. @param {Hand[]} hands @param {number} step */
export const handAt = (hands, step) => hands.findLastIndex(({ first }) => first <= step);

/**
 * Back goes first to the deal of the hand on screen, and on from the last hand to the end.
 * @param {Hand[]} hands @param {number} step @param {1 | -1} by
 */
export const handAfter = (hands, step, by) =>
  by > 0
    ? (hands[handAt(hands, step) + 1]?.first ?? Infinity)
    : (hands[handAt(hands, step - 1)]?.first ?? 0);

/** @param {Hand[]} hands @param {number} step @param {number} last
 * @param {{jump: (to: number) => void, listHands: () => void}} viewer */
export function handPicker(hands, step, last, { jump, listHands }) {
  /** @param {"back" | "next"} name @param {string} label @param {1 | -1} by @param {boolean} disabled */
  const turn = (name, label, by, disabled) =>
    button(".plain", icon(name), () => jump(handAfter(hands, step, by)), {
      key: name,
      "aria-label": label,
      disabled,
    });
  const { title } = hands[handAt(hands, step)];
  return h(
    ".hand-picker",
    null,
    turn("back", say("Previous hand", "上一小局"), -1, step === 0),
    button(".this-hand", title, listHands, {
      "aria-label": say(`${title}: list the hands`, `${title}：列出各小局`),
      "aria-haspopup": "dialog",
      "data-hotkey": "l",
    }),
    turn("next", say("Next hand", "下一小局"), 1, step === last),
  );
}

/**
 * @param {Hand[]} hands @param {import("./steps.js").Step[]} steps @param {number} step
 * @param {(hand: Hand) => import("../ui/dom.js").Child} endingOf @param {(to: number) => void} jump
 */
export function openHands(hands, steps, step, endingOf, jump) {
  /** @param {string} look @param {import("../ui/dom.js").Child} label @param {number} to @param {object} [props] */
  const link = (look, label, to, props) =>
    button(look, label, () => (dialog.close(), jump(to)), props);
  const rows = hands.map((hand, place) => {
    const here = place === handAt(hands, step);
    const ending = endingOf(hand);
    // The moves after the last that tells anything only lead on to the next deal.
    const end = steps.findLastIndex(({ silent }, at) => at <= hand.last && !silent);
    const fault = steps.findIndex(({ faulty }, at) => faulty && handAt(hands, at) === place);
    return h(
      "li",
      { "aria-current": here },
      link(".hand-title", hand.title, hand.first, { autofocus: here }),
      link(".hand-ending", ending || say("Not finished", "未结束"), end),
      fault >= 0 && link(".finding", steps[fault].finding, fault),
    );
  });
  const dialog = openDialog(say("Hands", "各小局"), h("ol.hands", null, rows));
}
