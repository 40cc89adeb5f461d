// A live table: waiting, playing or watching, and the result.

import { installedGames, request, titleOf } from "../api.js";
import { fitDealer } from "../fair/dealer.js";
import { loadListing, loadPlay } from "../games/loading.js";
import { narratorOf, reworded } from "../games/wording.js";
import { button, h, render } from "../ui/dom.js";
import { keysTool } from "../ui/keys.js";
import { bar, languageButton, listenForHotkeys, tool } from "../ui/frame.js";
import { attempt, messageOf, openDialog, singly, toast } from "../ui/overlays.js";
import { say } from "../ui/words.js";
import { Connection } from "./connection.js";
import { enter } from "./entering.js";
import { Journal } from "./journal.js";
import {
  inviteLink,
  refusedPanel,
  resultPanel,
  resumeButton,
  seatOptions,
  unreachablePanel,
  waitingPanel,
} from "./panels.js";
import { forgetSeat, seatAt, seatBot, witness } from "./seats.js";
import { betweenGames, gameNumber, watchNextGame } from "./series.js";
import { expectsNonce, resume, showsClaim, sit, sitAgain } from "./sitting.js";

/** @typedef {import("../api.js").Update} Update */

const reopen = () => dispatchEvent(new HashChangeEvent("hashchange"));

// The socket errors after which connecting again cannot help.
const FINAL = ["damaged", "archived", "not_installed"];

/** A game that the server no longer offers, whose tables still play on. @param {Update} update
 * @returns {import("../api.js").GameInfo} */
const unoffered = ({ game: name, players }) => ({
  name,
  titles: {},
  seats: players.length,
  bots: [],
  default_bot: "",
  rules: {},
  claims: false,
});

/** @param {import("../app.js").Visit} visit */
export default async function open({ root, id, signal }) {
  const [entry, games] = await Promise.all([enter(id), installedGames()]);
  const { mine, own } = entry;
  // A seat that a rematch is only keeping is taken by sitting down.
  const resumeHere = singly(() =>
    (own && !own.ready ? sit(id, own.game) : resume(id)).then(reopen),
  );
  if (!entry.update) return render(root, refusedPanel(entry.refusal ?? "", own && resumeHere));
  let { update } = entry;
  const offered = games.find(({ name }) => name === update.game);
  const game = offered ?? unoffered(update);
  const [listing, play] = await Promise.all([
    loadListing(game.name, update.version),
    loadPlay(game.name, update.version),
  ]);
  const dealer = fitDealer(play);
  const narrate = narratorOf(play);
  if (signal.aborted) return;

  /** @type {import("../games/contract.js").Scene | undefined} */
  let scene;
  /** @type {string[]} */
  let lines = [];
  let [complaint, complaintCode] = ["", ""];
  /** When the next game of a series is dealt, by the server's clock. @type {number | null} */
  let nextDeal = null;
  let [watchingNext, sitting, sitFailed] = [false, false, false];
  const opened = Date.now();
  let [sideOpen, resultHidden, ended] = [false, false, false];
  const [top, stage] = [h(".top"), h("main.stage", { "data-game": game.name })];
  if (play.stageClass) stage.classList.add(play.stageClass);
  const journal = new Journal((text) => connection.chat(text));
  const board = play.board({ act: (action) => connection.act(action), hint, redraw: draw });
  const connection = new Connection(id, mine, signal, {
    update: receive,
    chat,
    error: complain,
    change: draw,
    refused,
  });
  listenForHotkeys(root, signal);

  /** @param {Update} next */
  function receive(next) {
    if (sitFailed && showsClaim(next)) return reopen();
    if (!scene) root.replaceChildren(h(".room", null, top, stage, journal.element));
    // A game that is joined halfway is shown as it stands, not acted out.
    const live = scene !== undefined || next.turn === 0;
    update = next;
    if (mine && update.seat !== null) witness(mine, update, dealer);
    const names = update.players.map((player) => player?.name ?? "");
    update.lines = update.lines.map((line, at) => narrate(update.events[at], line, names));
    journal.log(
      update.events,
      update.lines.map((line) => line && reworded(play, line, names)),
    );
    lines = [...lines, ...update.lines.filter(Boolean)].slice(-8);
    scene = {
      view: update.view,
      legal: update.legal,
      labels: update.labels,
      seat: update.seat,
      players: update.players.map((player) => ({
        name: player?.name ?? "",
        bot: Boolean(player?.bot),
        away: !player?.bot && !player?.connected && !update.over,
        autoplay: player?.autoplay && !update.over,
      })),
      events: live ? update.events : [],
      lines,
      views: null,
      hints: update.settings.hints,
      get deadline() {
        return next.deadline === null ? null : next.deadline + connection.skew;
      },
      text: async () =>
        (
          await request(`tables/${id}/text?width=${stage.clientWidth < 700 ? 42 : 76}`, {
            token: mine?.token,
          })
        ).text,
    };
    if (dealt()) board.show(scene);
    const ending = update.over && !stage.querySelector(".result, .to-result");
    draw();
    if (ending) focusResult();
    followSeries();
  }

  /** Goes on to the next game once it is dealt, unless the reader has been there and come back. */
  function followSeries() {
    const next = mine?.next;
    if (!mine || !next || watchingNext || seatAt(next) || me()?.left) return;
    watchingNext = true;
    watchNextGame(next, mine.token, signal, {
      waiting: (deadline) => ((nextDeal = deadline), draw()),
      begun: () => (location.hash = `#/table/${next}`),
    });
  }

  const me = () => (update.seat === null ? null : update.players[update.seat]);

  /** Unless a chat line is being typed, or a dialog read. */
  function focusResult() {
    if (document.activeElement?.closest("input, dialog")) return;
    const target = stage.querySelector(".result, .to-result");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  const dealt = () => update.stage === "playing" || update.over;

  async function hint() {
    const { turn } = update;
    try {
      const advice = await request(`tables/${id}/hint`, { token: mine?.token });
      return advice.turn === update.turn ? advice : null;
    } catch (error) {
      if (turn === update.turn) toast(messageOf(error));
      return null;
    }
  }

  /** @param {any} line */
  function chat(line) {
    if (!journal.chat(line, update.seat) || journal.visible()) return;
    if (line.at + connection.skew > opened) toast(`${line.name}${say(": ", "：")}${line.text}`);
    journal.unread++;
    draw();
  }

  /** @param {string} message @param {string} [code] */
  function complain(message, code = "") {
    [complaint, complaintCode] = [message, code];
    // A spectator can ask for nothing, so this ends their socket, and `refused` shows it.
    if (scene && (mine || code !== "forbidden")) toast(message);
  }

  /** @param {number} status */
  function refused(status) {
    if (status === 401 && mine) return (forgetSeat(id), reopen());
    ended = true;
    draw();
  }

  /** Taking the last seat at a table with no spectators ends this socket before the reply comes. */
  async function sitDown() {
    sitting = true;
    try {
      await sit(id, game.name);
    } catch (error) {
      [sitting, sitFailed] = [false, true];
      // The seat may be ours though no reply came.
      if (!ended && !showsClaim(update)) throw error;
    }
    reopen();
  }

  function toggleSide() {
    sideOpen = !sideOpen;
    journal.unread = 0;
    draw();
  }

  /** @param {number} count */
  async function addBots(count) {
    const open = update.players.flatMap((player, seat) => (player?.ready ? [] : [seat]));
    for (const seat of open.slice(0, count)) await seatBot(mine, id, game, seat);
  }

  const begun = () => update.stage !== "waiting" || betweenGames(update);
  const botPlaysOn = () =>
    (update.stage === "playing" || betweenGames(update)) && update.settings.on_quit === "bot";

  async function leave() {
    const ends = begun() && !botPlaysOn();
    await request(`tables/${id}/leave`, { body: {}, token: mine?.token });
    // Whoever ends a game stays for its result, since they may have quit to check the deal.
    if (ends) return;
    forgetSeat(id);
    location.hash = "#/";
  }

  function quit() {
    if (!begun()) return attempt(leave);
    const outcome = botPlaysOn()
      ? say("A bot will take your seat.", "电脑将接替你的座位。")
      : say("This ends the game for everyone.", "这将中止所有人的对局。");
    const dialog = openDialog(
      say("Quit the game?", "退出对局？"),
      h("p", null, outcome),
      h(
        ".row",
        null,
        button("", say("Keep playing", "继续游戏"), () => dialog.close(), { autofocus: true }),
        button(".danger", say("Quit", "退出"), () =>
          attempt(() => leave().then(() => dialog.close())),
        ),
      ),
    );
  }

  const commands = {
    sit: singly(sitDown),
    resume: resumeHere,
    autoplay: singly(() =>
      request(`tables/${id}/autoplay`, { body: { on: !me()?.autoplay }, token: mine?.token }),
    ),
    addBots: singly(addBots),
    hide: () => ((resultHidden = !resultHidden), draw(), focusResult()),
    rematch: singly(async () => {
      const next =
        (update.rematch && seatAt(update.rematch)) || (mine && (await sitAgain(mine, game.name)));
      if (next) location.hash = `#/table/${next.id}`;
    }),
    checkFairness: singly(async () => {
      const { showFairness } = await import("../fair/dialog.js");
      await showFairness({ id, game: game.name }, mine, dealer);
    }),
  };

  function status() {
    if (connection.online || (ended && update.over)) {
      return h(
        "span.connection.online",
        { role: "status" },
        update.seat === null ? say("Watching", "观战中") : say("Connected", "已连接"),
      );
    }
    if (ended) return button(".connection.danger", say("Reconnect", "重新连接"), reopen);
    return h("span.connection", { role: "status" }, say("Reconnecting…", "正在重连…"));
  }

  function autoplayTool() {
    const on = Boolean(me()?.autoplay);
    const label = on ? say("Take back", "取消托管") : say("Autoplay", "托管");
    return tool("bot", label, commands.autoplay, { is: { "taking-back": on } });
  }

  /** Whether the account's seat, or while the table waits its nonce, is with another device. */
  const resumable = () =>
    mine
      ? update.stage === "waiting" && !expectsNonce(update, mine.nonce) && Boolean(me()?.nonce_hash)
      : Boolean(own) && !update.over;

  function draw() {
    if (ended && !mine && !sitting && complaintCode === "forbidden")
      return render(root, refusedPanel(complaint, own && resumeHere));
    if (!scene || (ended && !update.over && FINAL.includes(complaintCode)))
      return render(root, unreachablePanel(complaint, ended));
    const seated = update.seat !== null;
    const { spectators } = update.settings;
    const title = update.settings.name || titleOf(game);
    document.title = `${update.legal.length ? say("Your turn · ", "轮到你了 · ") : ""}${title} · paipu`;
    root.classList.toggle("side-open", sideOpen);
    journal.offerChat(update);
    stage.setAttribute("aria-busy", String(connection.pending !== null));
    stage.dataset.turn = String(update.turn);
    stage.toggleAttribute("data-acting", update.legal.length > 0);
    render(
      top,
      bar(
        [h("bdi", null, title), gameNumber(update) && h("small.game-of", null, gameNumber(update))],
        status(),
        seated && update.stage === "playing" && autoplayTool(),
        (spectators || !begun()) &&
          tool("link", say("Invite", "邀请"), () =>
            openDialog(
              spectators
                ? say("Invite friends to play or watch", "邀请朋友来玩或观战")
                : say("Invite friends to play", "邀请朋友来玩"),
              inviteLink(id),
            ),
          ),
        keysTool(play.keys ?? []),
        languageButton(),
        tool("chat", say("Log and chat", "记录与聊天"), toggleSide, {
          is: { "side-toggle": true, unread: journal.unread },
          "aria-expanded": sideOpen,
        }),
        seated && !update.over && tool("quit", say("Quit", "退出"), quit),
      ),
    );
    const table = dealt() && board.draw();
    if (table) table.inert = update.over && !resultHidden;
    render(
      stage,
      table ||
        h(
          ".veil",
          null,
          waitingPanel(update, seatOptions(game.name, listing, draw), commands, {
            resumable: resumable(),
            deadline: scene.deadline,
          }),
        ),
      table && resumable() && resumeButton(resumeHere),
      update.over &&
        !resultHidden &&
        h(
          ".veil.ending",
          { key: "end" },
          resultPanel(update, play.result?.(scene), commands, {
            offered: Boolean(offered),
            deadline: nextDeal && nextDeal + connection.skew,
          }),
        ),
      update.over &&
        resultHidden &&
        button(".primary.to-result", say("Result", "结果"), commands.hide),
      // Where the log is folded away, a screen reader would hear nothing of the others' moves.
      h(
        ".unseen",
        { key: "moves", role: "status" },
        !journal.visible() && scene.events.length > 0 && update.lines.join(" "),
      ),
      h(".unseen", { role: "status" }, update.legal.length > 0 && say("Your turn", "轮到你了")),
    );
  }
}
