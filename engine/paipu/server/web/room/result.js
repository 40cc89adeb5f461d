// What a table shows after the last move: the result, and the way on to the room's next game.

import { icon } from "../ui/art.js";
import { button, h } from "../ui/dom.js";
import { listed, phrase, say } from "../ui/words.js";
import { isAwaited, readerOf } from "./sitting.js";
import { countdown, placingList, scoreList } from "./standings.js";

/** @typedef {import("../api.js").Update} Update */
/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {Pick<import("./commands.js").Commands, "rematch" | "checkFairness"> & {hide: () => void}} Commands */

/**
 * @typedef {object} State
 * @property {Child} details how the score came about
 * @property {import("../games/contract.js").Placing[] | null} [placings]
 * @property {string} ending the log's last line
 * @property {import("../ui/words.js").Phrase} [drawn] the game's word for a draw
 * @property {boolean} dealt
 * @property {boolean} offered whether the server still offers the game
 * @property {string | null} latest the room's latest table, if that is a later one
 * @property {Update | null} next that table, if the reader may see it
 * @property {boolean} seatLost whether the reader's seat has been freed since
 * @property {number} skew how far this browser's clock is ahead of the server's
 */

/** What a player did to abort a game, by the log's reason. @type {Map<string, import("../ui/words.js").Phrase>} */
const DEEDS = new Map([
  ["a player left", [" quit.", " 退出了对局。"]],
  ["the deal was called off", [" called off the deal.", " 取消了发牌。"]],
]);

/** @param {number} place */
function placeWords(place) {
  const ordinal = place + (["st", "nd", "rd"][place - 1] ?? "th");
  return place === 1
    ? say("You win!", "你赢了！")
    : say(`You finish ${ordinal}`, `你是第 ${place} 名`);
}

/** @param {Update} update @param {State} state */
function headingOf({ seat, scores }, { drawn, dealt, placings }) {
  if (!dealt) return say("No deal", "没有发牌");
  if (!scores) return say("Game abandoned", "对局中止");
  if (placings)
    return seat === null ? say("Game over", "对局结束") : placeWords(placings[seat].place);
  if (scores.every((score) => score === 0)) return phrase(drawn ?? ["A draw", "和局"]);
  if (seat === null || !scores[seat]) return say("Game over", "对局结束");
  return scores[seat] > 0 ? say("You win!", "你赢了！") : say("You lose", "你输了");
}

/** @param {Update} update @param {State} state */
function whyAborted({ aborted, players }, { ending }) {
  const [who, deed] = [players[aborted?.seat ?? -1], DEEDS.get(aborted?.reason ?? "")];
  return who && deed ? [h("bdi", null, who.name), phrase(deed)] : ending;
}

/** How the next game stands. @param {Update} next @param {number} skew */
function newsOf(next, skew) {
  if (next.over) return null;
  if (readerOf(next)?.autoplay && next.stage === "playing")
    return h(
      "p.next",
      null,
      say("A bot is playing the next game for you.", "电脑正替你打下一局。"),
    );
  if (next.legal.length)
    return h("p.next", null, say("It is your turn in the next game.", "下一局轮到你了。"));
  if (next.stage === "playing")
    return h("p.next", null, say("The next game has begun.", "下一局已经开始。"));
  const ready = next.players.filter((player) => player?.ready && !player.bot && !player.autoplay);
  const names = listed(ready.map((player) => player?.name ?? ""));
  return [
    names && h("p.next", null, say(`Ready for the next game: ${names}`, `已准备下一局：${names}`)),
    countdown(next.deadline && next.deadline + skew),
  ];
}

/** The main button. @param {Update} update @param {Commands} commands @param {State} state */
function wayOn(update, { rematch }, { offered, latest, next, seatLost }) {
  /** @param {string} label @param {string} href */
  const link = (label, href) => h("a.button.primary.big", { href }, label);
  const series = update.settings.series && !update.standings;
  const seated = next ? next.seat !== null : !seatLost && readerOf(update)?.left === false;
  const lobby = link(say("To the lobby", "返回大厅"), "#/");
  const there = `#/table/${latest ?? update.rematch}`;
  if (!update.rematch) {
    if (!seated || !(series || offered)) return lobby;
    const label = series ? say("Next game", "下一局") : say("Play again", "再来一局");
    return button(".primary.big", label, rematch);
  }
  if (seated && next && !isAwaited(next)) return link(say("Return", "回到座位"), there);
  if (seated) {
    const label = series ? say("Next game", "下一局") : say("Join the rematch", "加入下一局");
    return button(".primary.big", label, rematch);
  }
  if (!next && !update.settings.spectators) return lobby;
  return next?.stage === "waiting" && next.players.includes(null)
    ? link(say("Take the free seat", "去坐空位"), there)
    : link(say("Watch the next game", "观看下一局"), there);
}

/** @param {Update} update @param {Commands} commands @param {State} state */
export function resultPanel(update, commands, state) {
  const { id, seat, scores, players, rematch } = update;
  const mayGoOn = !rematch && players.some((each) => each && !each.bot && !each.left);
  const { placings } = state;
  const won = seat !== null && scores && (placings ? placings[seat].place === 1 : scores[seat] > 0);
  return h(
    "section.panel.result",
    {
      is: { won },
      tabindex: -1,
      "aria-label": say("Result", "结果"),
    },
    button(".plain.dismiss", icon("close"), commands.hide, {
      "aria-label": say("See the table", "查看牌桌"),
    }),
    h("h2", { role: "status" }, headingOf(update, state)),
    scores ? state.details : h("p", null, whyAborted(update, state)),
    placings && placingList(players, seat, placings),
    (!placings || update.standings) && scoreList(update),
    h(
      ".onward",
      null,
      state.seatLost &&
        h(
          "p.next",
          null,
          say("The others went on, and your seat was freed.", "其他人没有等你，你的座位已空出。"),
        ),
      state.next && newsOf(state.next, state.skew),
      seat === null &&
        mayGoOn &&
        h(
          "p.next",
          null,
          say(
            "If they play again, you can follow from here.",
            "他们再开一局时，你可以从这里跟过去。",
          ),
        ),
      h(
        ".row",
        null,
        wayOn(update, commands, state),
        state.dealt && h("a.button.big", { href: `#/replay/${id}` }, say("Replay", "复盘")),
      ),
    ),
    state.dealt &&
      button(
        ".plain.fairness",
        [icon("shield"), say("Was this deal fair?", "这局发牌公平吗？")],
        commands.checkFairness,
      ),
  );
}
