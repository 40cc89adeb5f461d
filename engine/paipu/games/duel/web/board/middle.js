// The line between the boards: the hint, what to do next, and the end of the turn.

import { button, h } from "../../../ui/dom.js";
import { say } from "../../../ui/words.js";
import { reword } from "../wording.js";

/** @typedef {import("../table.js").Table} Table */

/** @param {Table} table */
export function middle(table) {
  const { scene, aim, hint } = table;
  return h(
    ".duel-middle",
    null,
    scene.legal.length > 1 && hint.button("", () => hint.ask((advised) => aim.pickFor(advised))),
    h(
      ".duel-prompt",
      null,
      h(".duel-advice", { role: "status", is: { refusal: aim.refusal } }, advice(table)),
      confirmation(table),
    ),
    endTurn(table),
    (aim.picked || aim.studied) &&
      button(".unseen", say("Cancel", "取消"), () => aim.pick(null), {
        "data-hotkey": "Escape",
        tabindex: -1,
      }),
  );
}

/** @param {Table} table */
function advice({ scene: { view, legal }, aim, hint }) {
  if (aim.refusal) return aim.refusal;
  if (hint.advice && aim.follows(hint.advice.action)) return reword(hint.words() ?? "", view);
  if (aim.unconfirmed()) return null;
  if (legal.length > 0 && view.phase === "discarding")
    return say("Your hand is full: choose a card to discard", "手牌已满，请选一张弃掉");
  if (view.phase === "mulligan") return say("Choosing opening hands", "正在选择起手牌");
  if (aim.placed) return say("Choose a target for its battlecry", "选择战吼的目标");
  if (aim.placing) return say("Choose a place on your board", "选择召唤的位置");
  return aim.picked && say("Choose a target", "选择目标");
}

/** It has a place of its own, so that a second press on it cannot end the turn. @param {Table} table */
function confirmation({ aim, hint }) {
  const action = aim.unconfirmed();
  if (!action) return null;
  const [look, words] =
    action === "power"
      ? ["primary", say("Use the power", "使用技能")]
      : action.startsWith("cast")
        ? ["primary", say("Cast", "施放")]
        : ["danger", say("Discard", "弃牌")];
  return button(`.duel-confirm.${look}`, words, () => aim.act(action), {
    is: { hinted: hint.favours(action) },
    "data-action": action,
    "data-start": true,
  });
}

/** @param {any} view */
const turnWords = ({ turns }) =>
  turns ? say(`Turn ${turns}`, `第 ${turns} 回合`) : say("Opening", "开局");

/** @param {Table} table */
function endTurn({ scene: { view, views, legal, seat, replay }, near, aim, hint, playback }) {
  const waiting =
    seat === null || views || view.turn === near || view.turn === null
      ? turnWords(view)
      : say("Their turn", "对手回合");
  const resolving = playback.busy && !replay && view.turn === seat;
  const words = legal.length || resolving ? say("End turn", "结束回合") : waiting;
  return button(".duel-end.primary", words, () => aim.act("end"), {
    disabled: !legal.includes("end"),
    is: { only: legal.length === 1, hinted: hint.favours("end") },
    "data-hotkey": "e",
  });
}
