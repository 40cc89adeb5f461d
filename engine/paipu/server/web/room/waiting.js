// What a table shows until the deal: who is there, whom it waits for, its rules and its link.

import { icon } from "../ui/art.js";
import { button, h } from "../ui/dom.js";
import { avatar } from "../ui/players.js";
import { listed, say } from "../ui/words.js";
import { invitation, nameField, resumeButton } from "./panels.js";
import { isAwaited, isKeptFor } from "./sitting.js";
import { betweenGames, countdown } from "./standings.js";

/** @typedef {import("../api.js").Update} Update */
/** @typedef {import("../api.js").Sitter} Sitter */
/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {Pick<import("./commands.js").Commands, "sit" | "takeSeat" | "resume" | "addBots" | "skip" | "callOff">} Commands */

/** @param {Update} update @param {Sitter} player @param {number} seat */
function noteOn({ seat: mine, to_reveal: owing }, player, seat) {
  if (seat === mine) return say("you", "你");
  if (player.bot) return say("bot", "电脑");
  if (player.autoplay) return say("a bot stands in", "电脑代打");
  if (!player.ready && player.connected) return say("at the last result", "在看上局结果");
  if (!player.ready) return say("not back yet", "尚未返回");
  return owing.includes(seat) && !player.connected && say("away", "离线");
}

/** @param {Update} update @param {Commands} commands */
function seatList(update, { skip }) {
  const mayChange =
    update.seat !== null &&
    update.stage === "waiting" &&
    !betweenGames(update) &&
    !isAwaited(update);
  const rows = update.players.map((player, seat) => {
    if (!player) return h("li.vacant", { key: seat }, h("span.avatar"), say("Free seat", "空位"));
    const { name, bot } = player;
    const label = say(`Play without ${name}`, `不等 ${name}`);
    return h(
      "li",
      { key: seat },
      avatar({ name, bot: Boolean(bot) }),
      h(".who", null, h("bdi.name", null, name), h("small", null, noteOn(update, player, seat))),
      mayChange &&
        (bot ? update.settings.bots === "seated" : isKeptFor(player)) &&
        button(
          ".skip",
          bot ? say("Remove", "移除") : say("Don’t wait", "不等了"),
          () => skip(seat),
          {
            is: { plain: bot },
            "aria-label": bot ? say(`Remove ${name}`, `移除 ${name}`) : label,
          },
        ),
    );
  });
  return h("ul.seats", null, rows);
}

/** The seats that the table waits for, other than free ones. @param {Update} update @param {boolean} slow */
function awaited({ players, to_reveal: owing, seat: mine }, slow) {
  return players.flatMap((player, seat) => {
    const late = owing.includes(seat) && seat !== mine && (slow || !player?.connected);
    return player && (!player.ready || late) ? [seat] : [];
  });
}

/** @param {Update} update @param {Commands} commands */
function botButtons({ players, seat, settings }, { addBots }) {
  const free = players.filter((player) => !player).length;
  const people = players.filter((player) => player && !player.bot);
  // Whoever only has the link to a private table must not fill it for those who sit there.
  const open = settings.bots === "anyone" && (settings.listed || !people.length);
  if (!free || (seat === null && !open)) return null;
  const starts = people.every((player) => player?.ready);
  return h(
    ".row",
    null,
    button("", [icon("bot"), say("Add a bot", "添加电脑")], () => addBots(1)),
    seat !== null &&
      starts &&
      button(".primary", say("Start with bots", "电脑补位并开始"), () => addBots(free)),
  );
}

/**
 * @param {Update} update @param {Commands} commands
 * @param {{options: Child, rules: Child, resumable: boolean, deadline: number | null, slow: boolean}} state
 *   `slow` once the nonces have taken longer than they should
 */
export function waitingPanel(update, commands, { options, rules, resumable, deadline, slow }) {
  const { players, seat, stage } = update;
  const [late, free] = [awaited(update, slow), players.includes(null)];
  const names = listed(late.map((at) => players[at]?.name ?? ""));
  const joinable = seat === null && !resumable && free;
  const stuck = stage === "revealing" && late.length > 0;
  const heading = late.length
    ? say(`Waiting for ${names}`, `等待 ${names}`)
    : free
      ? say("Waiting for players", "等待玩家入座")
      : say("Shuffling…", "正在洗牌…");
  return h(
    "section.panel.waiting",
    null,
    h("h2", { role: "status" }, heading),
    stuck &&
      h(
        "p.small",
        null,
        say(
          "Every player’s browser takes part in the shuffle. The deal follows as soon as they are back.",
          "洗牌需要每位玩家的浏览器参与。对方一回来就会发牌。",
        ),
      ),
    seatList(update, commands),
    betweenGames(update) && countdown(deadline),
    resumable && resumeButton(commands.resume),
    seat === null && rules,
    isAwaited(update) &&
      button(".primary.big", say("Take your seat", "回到座位"), commands.takeSeat),
    joinable && options,
    joinable &&
      h(".join", null, nameField(), button(".primary.big", say("Sit down", "入座"), commands.sit)),
    !isAwaited(update) && botButtons(update, commands),
    stuck &&
      slow &&
      seat !== null &&
      h(
        ".row",
        null,
        button("", say("Call off this deal", "取消这次发牌"), () => commands.callOff(late[0])),
      ),
    seat !== null && invitation(update),
    seat !== null && rules,
  );
}
