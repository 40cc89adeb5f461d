// The opening hand, and the secret choice of which cards to swap.

import { arrowKeys, button, dropFocus, h } from "../../../ui/dom.js";
import { nameplate, playerAt } from "../../../ui/players.js";
import { counted, say } from "../../../ui/words.js";
import { cardFace, cardLabel, cardNotes } from "../cards.js";
import { heroName } from "../hero_names.js";
import { heroFace } from "./heroes.js";

/** @typedef {import("../../../games/contract.js").Scene} Scene */

/** A replay and a spectator get the usual table. @param {Scene} scene */
export const isChoosing = ({ view, seat, replay }) =>
  view.phase === "mulligan" && seat !== null && !replay;

export class Mulligan {
  /** The slots that are marked to be swapped. @type {number[]} */
  #marked = [];

  /** @param {import("../../../games/contract.js").Controls} controls @param {import("../../../ui/hint.js").Hint} hint */
  constructor(controls, hint) {
    this.controls = controls;
    this.hint = hint;
  }

  /** @param {number} slot */
  #toggle(slot) {
    const others = this.#marked.filter((each) => each !== slot);
    this.#marked = others.length < this.#marked.length ? others : [...others, slot].sort();
    this.controls.redraw();
  }

  /** @param {Scene} scene @param {number} seat */
  draw(scene, seat) {
    const { view } = scene;
    const open = scene.legal.length > 0;
    /** @type {number[]} */
    const marked = view.swapping ?? this.#marked;
    const cards = view.hand.map((/** @type {any} */ card, /** @type {number} */ at) => {
      const swapped = marked.includes(at + 1);
      const face = [...cardFace(card), swapped && h("span.duel-swap", null, say("Swap", "换掉"))];
      return button(".duel-card", face, () => this.#toggle(at + 1), {
        key: at,
        is: { swapped, spell: card.kind === "spell" },
        disabled: !open,
        title: cardNotes(card).join("\n"),
        "aria-label": cardLabel(card),
        "aria-pressed": swapped,
        "data-hotkey": at + 1,
      });
    });
    const hand = { role: "group", "aria-label": say("Your hand", "手牌"), "data-hand": true };
    return h(
      ".duel-mulligan",
      null,
      rivals(scene, seat),
      h(
        "header",
        null,
        h(
          "h2",
          null,
          view.first === seat ? say("You go first", "你是先手") : say("You go second", "你是后手"),
        ),
        h(
          "p",
          { role: "status" },
          open
            ? say("Choose any cards to swap for new ones.", "点选想换掉的牌，也可以全部保留。")
            : say(
                "Your choice stays secret until both have chosen.",
                "双方都选好之前，你的选择不会公开。",
              ),
        ),
      ),
      h(".duel-opening", { ...hand, vars: { count: cards.length }, onkeydown: arrowKeys }, cards),
      h(".row", null, open ? this.#buttons() : waiting(scene, seat)),
    );
  }

  #buttons() {
    const { length } = this.#marked;
    const action = length ? `swap ${this.#marked.join(" ")}` : "keep";
    const words = length
      ? say(`Swap ${counted(length, "card")}`, `换掉 ${length} 张`)
      : say("Keep this hand", "全部保留");
    const follow = (/** @type {string} */ advised) =>
      (this.#marked = advised.split(" ").slice(1).map(Number));
    return [
      this.hint.button("", () => this.hint.ask(follow)),
      button(".primary.big", words, () => (dropFocus(), this.controls.act(action)), {
        is: { hinted: this.hint.favours(action) },
        "data-action": action,
        "data-hotkey": "k",
      }),
    ];
  }
}

/** @param {Scene} scene @param {number} seat */
function waiting(scene, seat) {
  const { name } = playerAt(scene, 1 - seat);
  return h(
    "p.duel-waiting",
    null,
    h("span.spinner"),
    h("bdi", null, say(`Waiting for ${name}…`, `等待 ${name}…`)),
  );
}

/** @param {Scene} scene @param {number} seat */
function rivals(scene, seat) {
  const [mine, theirs] = [seat, 1 - seat].map((each) => {
    const hero = scene.view.heroes[each];
    const choosing = each === seat && scene.legal.length > 0;
    return h(
      ".duel-rival",
      null,
      h("span.duel-hero", null, heroFace(hero)[0]),
      nameplate(scene, each, choosing, heroName(hero)),
    );
  });
  return h(".duel-rivals", null, mine, h("b", null, say("vs", "对")), theirs);
}
