// What the buttons of a table's page ask of the server.

import { codeOf, request, requestAgain } from "../api.js";
import { coverPress } from "../ui/gestures.js";
import { ask, attempt, singly } from "../ui/overlays.js";
import { say } from "../ui/words.js";
import { forgetRoom } from "./rooms.js";
import { forgetSeat, seatBot } from "./seats.js";
import { readerOf, sitAgain } from "./sitting.js";
import { betweenGames } from "./standings.js";

/** @typedef {import("../api.js").Update} Update */
/** @typedef {ReturnType<typeof commandsOf> & {sit: () => void, resume: () => void}} Commands */

/**
 * @typedef {object} Table
 * @property {Update} update
 * @property {import("./seats.js").Seat | null} mine
 * @property {import("../api.js").GameInfo} game
 * @property {AbortSignal} signal of its page
 * @property {import("./neighbours.js").Neighbours} neighbours
 * @property {import("../fair/dealer.js").FittedDealer} [dealer]
 */

/** The table at which Quit would give up the reader's seat, if there is one. @param {Table} table */
export function tableToLeave({ update, neighbours: { next } }) {
  const latest = update.rematch ? next : update;
  if (!latest || readerOf(latest)?.left !== false) return null;
  return latest === update || latest.stage === "waiting" ? latest : null;
}

/** @param {Table} table */
export function commandsOf(table) {
  const { mine, game, neighbours } = table;
  const { id } = table.update;
  const token = mine?.token ?? "";
  /** For those that are safe to repeat. @param {string} path @param {object} body */
  const post = (path, body) => requestAgain(`tables/${path}`, { body, token });

  /** @param {number} count */
  async function addBots(count) {
    const { players, settings } = table.update;
    const free = players.flatMap((player, seat) => (player ? [] : [seat]));
    for (const seat of free.slice(0, count))
      await seatBot(mine, id, game, seat, settings.default_bot);
  }

  const standIn = (/** @type {number} */ seat) => post(`${id}/skip`, { seat, bot: true });

  /** @param {number} seat */
  function skip(seat) {
    const { name = "", bot = null, autoplay = false } = table.update.players[seat] ?? {};
    const free = () => post(`${id}/skip`, { seat });
    if (bot) return (coverPress(), attempt(free));
    const mayStandIn = !autoplay && table.update.settings.stand_ins;
    ask(
      say(`Play without ${name}?`, `不等 ${name} 了？`),
      [
        mayStandIn &&
          say(
            `With a bot standing in, ${name} keeps the seat and the total, and can take over at any time.`,
            `让电脑代打，${name} 仍保留座位和累计得分，随时可以接手。`,
          ),
        say(
          `If you free the seat, ${name} loses it and the total, and anyone can take it.`,
          `空出座位后，${name} 的座位和累计得分不再保留，其他人可以入座。`,
        ),
      ],
      say("Keep waiting", "继续等待"),
      mayStandIn && [".primary", say("Let a bot stand in", "电脑代打"), () => standIn(seat)],
      [".danger", say("Free the seat", "空出座位"), free],
    );
  }

  /** @param {number} seat */
  function callOff(seat) {
    const outcome = table.update.settings.series
      ? say(
          "This ends the series, with the totals as they stand. Play again begins another.",
          "比赛将就此结束，按现有得分排名。点“再来一局”可以重新开始。",
        )
      : say(
          "Everyone keeps their seat and total. Press Play again to go on without whoever is away.",
          "座位和累计得分都会保留。点“再来一局”即可不等离线的玩家。",
        );
    ask(say("Call off this deal?", "取消这次发牌？"), [outcome], say("Keep waiting", "继续等待"), [
      ".danger",
      say("Call it off", "取消发牌"),
      () => request(`tables/${id}/skip`, { body: { seat }, token }),
    ]);
  }

  async function rematch() {
    const { latest } = neighbours;
    // Further on than the next table, its own page finds the seat.
    if (latest && latest !== table.update.rematch)
      return void (location.hash = `#/table/${latest}`);
    try {
      location.hash = `#/table/${(await sitAgain(id, token, game.name)).id}`;
    } catch (error) {
      // The next table's socket may have shown that only the reply was lost.
      if (table.signal.aborted) return;
      // The seat has been given up or the table called off, which that table shows.
      if (!table.update.rematch || !["full", "wrong_stage"].includes(codeOf(error) ?? ""))
        throw error;
      location.hash = `#/table/${table.update.rematch}`;
    }
  }

  function quit() {
    const at = tableToLeave(table);
    if (!at) return;
    const underWay = !at.over && (at.stage !== "waiting" || betweenGames(at));
    const botPlaysOn = underWay && at.stage !== "revealing" && at.settings.on_quit === "bot";
    const ends = underWay && !botPlaysOn;
    async function leave() {
      // If the reply to a first try was lost, the token no longer has a seat.
      await post(`${at?.id}/leave`, {}).catch((error) => {
        if (codeOf(error) !== "bad_token") throw error;
      });
      forgetRoom(token);
      // Whoever ends a game stays for its result, since they may have quit to check the deal.
      if (ends) return;
      if (at && !at.over) forgetSeat(at.id);
      location.hash = "#/";
    }
    const company = at.players.some((player, seat) => seat !== at.seat && player && !player.bot);
    if (!underWay && !(company && (at.over || at.round > 1))) return attempt(leave);
    const outcome = botPlaysOn
      ? say(
          "A bot will take your seat, and you cannot have it back. For a break, use Autoplay.",
          "电脑将接替你的座位，你不能再回来。只是暂时离开，请用托管。",
        )
      : !ends
        ? say("You give up your seat and your total.", "你的座位和累计得分将不再保留。")
        : at.settings.series
          ? say("This ends the series for everyone.", "这将中止所有人的比赛。")
          : say("This ends the game for everyone.", "这将中止所有人的对局。");
    ask(
      underWay
        ? at.settings.series
          ? say("Quit the series?", "退出比赛？")
          : say("Quit the game?", "退出对局？")
        : say("Leave the table?", "离开牌桌？"),
      [outcome],
      underWay ? say("Keep playing", "继续游戏") : say("Stay", "留下"),
      [".danger", say("Quit", "退出"), leave],
    );
  }

  return {
    addBots: singly(addBots),
    skip,
    standIn: singly(standIn),
    callOff,
    rematch: singly(rematch),
    takeSeat: singly(() => sitAgain(table.update.previous ?? "", token, game.name)),
    quit,
    autoplay: singly(() => post(`${id}/autoplay`, { on: !readerOf(table.update)?.autoplay })),
    checkFairness: singly(async () => {
      const { showFairness } = await import("../fair/dialog.js");
      await showFairness({ id, game: game.name }, mine, table.dealer);
    }),
  };
}
