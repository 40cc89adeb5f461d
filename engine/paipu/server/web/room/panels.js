// What a room shows before the deal and after the last move.

import { icon } from "../ui/art.js";
import { button, h } from "../ui/dom.js";
import { remember, recall } from "../ui/memory.js";
import { linkToCopy } from "../ui/overlays.js";
import { avatar, shownScore } from "../ui/players.js";
import { say, signed } from "../ui/words.js";
import { myName } from "./seats.js";
import { betweenGames, countdown, standingsList } from "./series.js";

/** @typedef {import("../api.js").Update} Update */
/** @typedef {import("../ui/dom.js").Child} Child */

/** @param {string} id */
export const inviteLink = (id) => [
  linkToCopy(new URL(`#/table/${id}`, location.href).href),
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname) &&
    h(
      "p.small",
      null,
      say(
        "This link works on this computer only. For friends on your network, run paipu serve --lan and open the address that it prints.",
        "此链接仅在本机有效。想让同一网络的朋友加入，请运行 paipu serve --lan，并打开它显示的地址。",
      ),
    ),
];

/** For a table whose socket has never opened. @param {string} complaint @param {boolean} final */
export function unreachablePanel(complaint, final) {
  return h(
    "main.panel.alone",
    null,
    h(
      "h1",
      null,
      final
        ? say("This table can’t be joined", "无法进入这张牌桌")
        : say("Connecting…", "正在连接…"),
    ),
    h(
      "p",
      { role: "alert" },
      complaint ||
        say("The server’s WebSocket has not answered yet.", "服务器的 WebSocket 尚未响应。"),
    ),
    h("a.button.primary", { href: "#/" }, say("To the lobby", "返回大厅")),
  );
}

/** @param {() => void} resume */
export const resumeButton = (resume) =>
  button(".primary.big.resume", say("Play on this device", "在此设备上继续"), resume);

/** For someone who may not watch. @param {string} refusal @param {(() => void) | undefined} resume if the seat is their account's */
export function refusedPanel(refusal, resume) {
  return h(
    "main.panel.alone",
    null,
    h(
      "h1",
      null,
      resume
        ? say("You have a seat at this table", "你在这张牌桌上有座位")
        : say("You may not watch this table", "无法观看这张牌桌"),
    ),
    resume ? resumeButton(resume) : h("p.refusal", { role: "alert" }, refusal),
    h("a.button", { href: "#/", is: { primary: !resume } }, say("To the lobby", "返回大厅")),
  );
}

export function nameField() {
  const oninput = (/** @type {Event} */ { target }) =>
    remember("name", /** @type {HTMLInputElement} */ (target).value.trim() || null);
  return h(
    "label.field",
    null,
    say("Your name", "你的名字"),
    h("input", { value: myName(), maxlength: 24, autocomplete: "nickname", oninput }),
  );
}

/** A game's own choices for a seat, such as a hero; they are remembered for the next game.
 * @param {string} game @param {import("../games/contract.js").Listing} listing @param {() => void} redraw */
export function seatOptions(game, listing, redraw) {
  return listing.seatOptions?.(
    recall(`options ${game}`) ?? {},
    (options) => (remember(`options ${game}`, options), redraw()),
  );
}

/** @param {Update} update @param {Child} options
 * @param {{sit: () => void, addBots: (count: number) => void, resume: () => void}} commands
 * @param {{resumable: boolean, deadline: number | null}} state */
export function waitingPanel(update, options, { sit, addBots, resume }, { resumable, deadline }) {
  const free = update.players.filter((player) => !player).length;
  const open = update.players.filter((player) => !player?.ready).length;
  const seated = update.seat !== null;
  const between = betweenGames(update);
  const mayAddBots = !between && (seated || (free > 0 && update.settings.bots !== "seated"));
  const seats = update.players.map((player, seat) => {
    if (!player) return h("li.vacant", { key: seat }, h("span.avatar"), say("Free seat", "空位"));
    const note =
      seat === update.seat
        ? say("you", "你")
        : player.bot
          ? say("bot", "电脑")
          : !player.ready && say("not back yet", "尚未返回");
    return h(
      "li",
      { key: seat },
      avatar({ name: player.name, bot: Boolean(player.bot) }),
      h("bdi.name", null, player.name),
      h("small", null, note),
    );
  });
  const heading = open
    ? say("Waiting for players", "等待玩家入座")
    : say("Shuffling…", "正在洗牌…");
  return h(
    "section.panel.waiting",
    null,
    h("h2", null, heading),
    h("ul.seats", null, seats),
    between && countdown(deadline),
    resumable && resumeButton(resume),
    !seated &&
      !resumable &&
      free > 0 &&
      h(".join", null, nameField(), options, button(".primary.big", say("Sit down", "入座"), sit)),
    open > 0 &&
      mayAddBots &&
      h(
        ".row",
        null,
        button("", [icon("bot"), say("Add a bot", "添加电脑")], () => addBots(1)),
        seated && button(".primary", say("Start with bots", "电脑补位并开始"), () => addBots(open)),
      ),
    !between &&
      h(
        ".field",
        null,
        say("Invite friends with this link", "用此链接邀请朋友"),
        inviteLink(update.id),
      ),
  );
}

/** @param {Update} update @param {Child} details
 * @param {{rematch: () => void, checkFairness: () => void, hide: () => void}} commands
 * @param {{offered: boolean, deadline: number | null}} state whether the server still offers the game, and when a series' next is dealt */
export function resultPanel(update, details, commands, { offered, deadline }) {
  const { id, seat, scores, aborted, players, round, rematch: next, standings } = update;
  const { series } = update.settings;
  const mine = seat !== null && scores ? Math.sign(scores[seat]) : null;
  const drawn = scores?.every((score) => score === 0);
  const heading = aborted
    ? say("Game abandoned", "对局中止")
    : drawn
      ? say("A draw", "和局")
      : mine === 1
        ? say("You win!", "你赢了！")
        : mine === -1
          ? say("You lose", "你输了")
          : say("Game over", "对局结束");
  const rows = scores?.map((score, place) => {
    const { name = "", bot = null, total = 0 } = players[place] ?? {};
    return h(
      "li",
      { is: { mine: place === seat } },
      avatar({ name, bot: Boolean(bot) }),
      h("bdi.name", null, name),
      round > 1 && h("small", null, say(`total ${signed(total)}`, `累计 ${signed(total)}`)),
      shownScore(score),
    );
  });
  const left = seat !== null && players[seat]?.left;
  const playsOn = seat !== null && !left && !standings && Boolean(series || next || offered);
  const onward = series
    ? say("Next game", "下一局")
    : next
      ? say("Join the rematch", "加入下一局")
      : say("Play again", "再来一局");
  const quitter = aborted && aborted.seat !== null && players[aborted.seat];
  const who = quitter && h("bdi", null, quitter.name);
  const why =
    quitter && quitter.left
      ? [who, say(" quit.", " 退出了对局。")]
      : [who && [who, ": "], aborted?.reason];
  return h(
    "section.panel.result",
    { is: { won: mine === 1 }, tabindex: -1, "aria-label": say("Result", "结果") },
    button(".plain.dismiss", icon("close"), commands.hide, {
      "aria-label": say("See the table", "查看牌桌"),
    }),
    h("h2", { role: "status" }, heading),
    aborted ? h("p", null, why) : details,
    standingsList(update) ?? (rows && h("ul.seats", null, rows)),
    playsOn && countdown(deadline),
    h(
      ".row",
      null,
      seat !== null &&
        (playsOn
          ? button(".primary.big", onward, commands.rematch)
          : h("a.button.primary.big", { href: "#/" }, say("To the lobby", "返回大厅"))),
      seat === null &&
        next &&
        h(
          "a.button.primary.big",
          { href: `#/table/${next}` },
          series
            ? say("Watch the next game", "观看下一局")
            : say("Watch the rematch", "观看下一局"),
        ),
      h("a.button.big", { href: `#/replay/${id}` }, say("Replay", "复盘")),
    ),
    button(
      ".plain.fairness",
      [icon("shield"), say("Was this deal fair?", "这局发牌公平吗？")],
      commands.checkFairness,
    ),
  );
}
