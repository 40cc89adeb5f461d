// The controls under the stage: the caption, the steps, the timeline and whose view is shown.

import { icon } from "../ui/art.js";
import { button, h } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { handPicker } from "./hands.js";

const LONG_CAPTION = 120; // characters

/** @param {Event} event */
const valueOf = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

/**
 * @param {{steps: import("./steps.js").Step[], at: number, seat: number | null, players: string[],
 *   playing: boolean, hands: import("./hands.js").Hand[]}} state
 * @param {{jump: (to: number) => void, step: (by: number) => void, toggleAutoplay: () => void, listHands: () => void,
 *   watch: (seat: number | null) => void}} viewer
 */
export function transportOf({ steps, at, seat, players, playing, hands }, viewer) {
  const { jump, toggleAutoplay, watch } = viewer;
  const last = steps.length - 1;
  const firstFault = steps.findIndex((step) => step.faulty);
  /** @param {Parameters<typeof icon>[0]} name @param {string} label @param {number} by @param {boolean} disabled */
  const step = (name, label, by, disabled) =>
    button(".plain", icon(name), () => viewer.step(by), {
      key: name,
      "aria-label": label,
      disabled,
    });
  const lines = at || steps[at].faulty ? steps[at].words() : [say("The deal", "发牌")];
  const caption = lines.map((line, place) => [place > 0 && " · ", line]);
  const long = h("p", null, caption).textContent.length > LONG_CAPTION;
  return [
    h(
      "p.caption",
      { role: "status", is: { finding: steps[at].faulty, long } },
      h("span", { key: at }, caption),
    ),
    h(
      ".steps",
      null,
      step("first", say("To the deal", "回到开局"), -Infinity, at === 0),
      step("back", say("Previous move", "上一步"), -1, at === 0),
      button(".primary", icon(playing ? "pause" : "play"), toggleAutoplay, {
        "aria-label": playing ? say("Pause", "暂停") : say("Autoplay", "自动播放"),
      }),
      step("next", say("Next move", "下一步"), 1, at === last),
      step("last", say("To the end", "跳到结束"), Infinity, at === last),
    ),
    hands.length > 1 && handPicker(hands, at, last, viewer),
    h(
      ".timeline",
      null,
      h("input", {
        type: "range",
        max: last,
        "aria-label": say("Move", "步数"),
        oninput: (/** @type {Event} */ event) => jump(Number(valueOf(event))),
      }),
      firstFault >= 0 &&
        button(".mark.danger", "!", () => jump(firstFault), {
          vars: { at: firstFault / (last || 1) },
          "aria-label": say("To the finding", "跳到问题处"),
        }),
    ),
    h("output", null, `${at} / ${last}`),
    h(
      "select",
      {
        "aria-label": say("Whose view", "视角"),
        onchange: (/** @type {Event} */ event) =>
          watch(valueOf(event) ? Number(valueOf(event)) : null),
      },
      h("option", { value: "", selected: seat === null }, say("All hands", "全部明牌")),
      players.map((name, each) => h("option", { value: each, selected: seat === each }, name)),
    ),
  ];
}
