// A live table: waiting, playing or watching, and the result.

import { installedGames, request, titleOf } from "../api.js";
import { fitDealer } from "../fair/dealer.js";
import { loadListing, loadPlay } from "../games/loading.js";
import { narratorOf, reworded } from "../games/wording.js";
import { rulesList } from "../lobby/rules.js";
import { button, h, render } from "../ui/dom.js";
import { listenForHotkeys, tool } from "../ui/frame.js";
import { coverPress } from "../ui/gestures.js";
import { keysTool } from "../ui/keys.js";
import { messageOf, singly, toast, withdrawQuestion } from "../ui/overlays.js";
import { say } from "../ui/words.js";
import { Absence } from "./absence.js";
import { commandsOf } from "./commands.js";
import { Connection } from "./connection.js";
import { enter } from "./entering.js";
import { Journal } from "./journal.js";
import { Neighbours } from "./neighbours.js";
import { refusedPanel, resumeButton, seatOptions, unreachablePanel } from "./panels.js";
import { resultPanel } from "./result.js";
import { noteRoom } from "./rooms.js";
import { sceneOf } from "./scene.js";
import { forgetSeat, seatAt, witness } from "./seats.js";
import {
  expectsNonce,
  isAwaited,
  readerOf,
  resume,
  reveal,
  seatWithNonce,
  showsClaim,
  sit,
} from "./sitting.js";
import { toolbar } from "./toolbar.js";
import { waitingPanel } from "./waiting.js";

/** @typedef {import("../api.js").Update} Update */

const reopen = () => dispatchEvent(new HashChangeEvent("hashchange"));

// The socket errors after which connecting again cannot help.
const FINAL = ["damaged", "archived", "not_installed"];
// The events that a table has even if nothing is ever dealt.
const BOOKKEEPING = ["opened", "sat", "revealed", "marked", "aborted", "closed"];
const SLOW_REVEAL_MS = 3000;
const FRAME_MS = 150;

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
export default async function open({ root, id, query, signal }) {
  if (!/^[0-9a-f]{16}$/.test(id))
    throw new Error(
      say(
        "This link names no table. It may have been cut short; ask for it again.",
        "这个链接里没有牌桌，可能不完整，请重新索取。",
      ),
    );
  // A link leads to the room's latest game. Back and a reload stay at the one that was shown.
  const onward = history.state?.table !== id && !query.has("past");
  const [entry, games] = await Promise.all([enter(id, onward), installedGames()]);
  if (signal.aborted) return;
  if (entry.latest) return location.replace(`#/table/${entry.latest}`);
  const { mine, own } = entry;
  // A seat that a rematch is only keeping is taken by sitting down.
  const resumeHere = singly(() =>
    (own && !own.ready ? sit(id, own.game) : resume(id)).then(reopen),
  );
  if (!entry.update) return render(root, refusedPanel(entry.refusal ?? "", own && resumeHere));
  history.replaceState({ table: id }, "");
  const { game: name, version } = entry.update;
  const offered = games.find((game) => game.name === name);
  const game = offered ?? unoffered(entry.update);
  const [listing, play] = await Promise.all([loadListing(name, version), loadPlay(name, version)]);
  if (signal.aborted) return;

  const [dealer, narrate] = [fitDealer(play), narratorOf(play)];
  const neighbours = new Neighbours(mine?.token, signal, { said: chat, change: noteNext });
  const absence = new Absence(draw);
  /** @type {import("./commands.js").Table} */
  const table = { update: entry.update, mine, game, neighbours, dealer, signal };
  /** @type {import("../games/contract.js").Scene | undefined} */
  let scene;
  /** @type {string[]} */
  let lines = [];
  let [rules, nextStage] = [{}, ""];
  let [complaint, complaintCode] = ["", ""];
  let [sitting, sitFailed, slow, begun] = [false, false, false, false];
  let [sideOpen, resultHidden, ended] = [false, false, false];
  let [drawing, drawnAt] = [0, 0];
  const opened = Date.now();
  // Someone who has come back to an earlier result is not sent on again.
  const cameBack = Boolean(entry.update.rematch && seatAt(entry.update.rematch));
  const [top, stage] = [h(".top"), h("main.stage", { "data-game": name })];
  if (play.stageClass) stage.classList.add(play.stageClass);
  const journal = new Journal(async (text) => {
    const at = neighbours.next && neighbours.next.seat !== null ? neighbours.next.id : id;
    chat(await request(`tables/${at}/chat`, { body: { text }, token: mine?.token }));
  });
  const board = play.board({ act, hint, redraw: draw });
  const connection = new Connection(id, mine, signal, {
    update: receive,
    chat,
    error: complain,
    change: draw,
    refused,
  });
  const commands = {
    ...commandsOf(table),
    sit: singly(sitDown),
    resume: resumeHere,
    hide: () => ((resultHidden = !resultHidden), coverPress(), draw(), focusResult()),
  };
  listenForHotkeys(root, signal);
  const awaited = isAwaited(entry.update);
  // A guest who comes is back. An account may have a stake on the game, and is asked.
  if (awaited && !game.accounts) commands.takeSeat();

  const names = () => table.update.players.map((player) => player?.name ?? "");

  /** @param {string} action */
  function act(action) {
    coverPress();
    connection.act(action);
  }

  /** @param {Update} update */
  function receive(update) {
    if ((sitFailed && showsClaim(update)) || (awaited && !isAwaited(update))) return reopen();
    if (!scene) root.replaceChildren(h(".room", null, top, stage, journal.element));
    // A game that is joined halfway is shown as it stands, not acted out.
    const live = scene !== undefined || update.turn === 0;
    const changed = !scene || update.stage !== table.update.stage;
    table.update = update;
    if (changed) withdrawQuestion();
    if (mine && update.seat !== null && !awaited) witness(mine, update, dealer);
    if (mine && changed) noteRoom(mine.token, update, true);
    if (changed && update.stage === "revealing")
      setTimeout(() => signal.aborted || ((slow = true), draw()), SLOW_REVEAL_MS);
    absence.note(update);
    tell(update, live);
    scene = sceneOf(update, { live, lines, token: mine?.token, connection, stage });
    if (begun) board.show(scene);
    if (changed || (update.legal.length && !readerOf(update)?.autoplay)) draw();
    else drawSoon();
    neighbours.note(update);
  }

  /** Instant bots move faster than anyone can follow, or a phone can draw. */
  function drawSoon() {
    const wait = drawnAt + FRAME_MS - performance.now();
    if (wait <= 0) draw();
    else drawing ||= setTimeout(draw, wait);
  }

  /** Puts an update's events in words. @param {Update} update @param {boolean} live */
  function tell(update, live) {
    const { events } = update;
    update.lines = update.lines.map((line, at) => narrate(events[at], line, names()));
    lines = [...lines, ...update.lines.filter(Boolean)].slice(-8);
    journal.log(events, update.lines, (line) => reworded(play, line, names()));
    begun ||= update.stage === "playing" || update.scores !== null;
    begun ||= events.some(({ type }) => !BOOKKEEPING.includes(type));
    if (events[0]?.type === "opened") rules = JSON.parse(events[0].rules);
    const timeout = events.findLastIndex(({ type, by }) => type === "marked" && by === "timeout");
    if (live && timeout >= 0) toast(update.lines[timeout]);
  }

  /** Goes on to the next game once the reader is in it, as by another tab or a series' deal. */
  function noteNext() {
    const { next } = neighbours;
    drawSoon();
    if (!mine || !next || next.seat === null) return;
    const justDealt = next.stage === "playing" && ["waiting", "revealing"].includes(nextStage);
    if (nextStage && nextStage !== next.stage) withdrawQuestion();
    nextStage = next.stage;
    noteRoom(mine.token, next, true);
    const there = seatWithNonce(next, mine.token);
    if (there)
      reveal(there, next)?.catch(() => setTimeout(() => signal.aborted || noteNext(), 1500));
    const stays = cameBack || query.has("past") || next.id !== table.update.rematch;
    const playing = readerOf(next)?.ready && !readerOf(next)?.autoplay;
    if (playing && (justDealt || !stays)) location.hash = `#/table/${next.id}`;
  }

  /** Unless a chat line is being typed, or a dialog read. */
  function focusResult() {
    if (document.activeElement?.closest("input, dialog")) return;
    const target = stage.querySelector(".result, .to-result");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  async function hint() {
    const { turn } = table.update;
    try {
      const advice = await request(`tables/${id}/hint`, { token: mine?.token });
      return advice.turn === table.update.turn ? advice : null;
    } catch (error) {
      if (turn === table.update.turn) toast(messageOf(error));
      return null;
    }
  }

  /** @param {import("./journal.js").Line} line */
  function chat(line) {
    if (!journal.chat(line, table.update.seat) || line.at + connection.skew < opened) return;
    if (line.seat === table.update.seat) return;
    if (line.kind === "stand_in") toast(line.text);
    if (line.kind !== "say" || journal.visible()) return;
    toast(`${line.name}${say(": ", "：")}${line.text}`);
    journal.unread++;
    draw();
  }

  /** @param {string} message @param {string} [code] */
  function complain(message, code = "") {
    [complaint, complaintCode] = [message, code];
    // A spectator can ask for nothing, so this ends their socket, and `refused` shows it.
    if (scene && (mine || code !== "forbidden") && !(code === "gone" && table.update.over))
      toast(reworded(play, message, names(), table.update.view));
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
      await sit(id, name);
    } catch (error) {
      [sitting, sitFailed] = [false, true];
      // The seat may be ours though no reply came.
      if (!ended && !showsClaim(table.update)) throw error;
    }
    reopen();
  }

  function toggleSide() {
    sideOpen = !sideOpen;
    journal.unread = 0;
    draw();
  }

  function status() {
    const { over, seat } = table.update;
    if (connection.online || (ended && over)) {
      const words = seat === null ? say("Watching", "观战中") : say("Connected", "已连接");
      return h("span.connection.online", { role: "status" }, words);
    }
    if (ended) return button(".connection.danger", say("Reconnect", "重新连接"), reopen);
    return h("span.connection", { role: "status" }, say("Reconnecting…", "正在重连…"));
  }

  /** Whether the account's seat, or while the table waits its nonce, is with another device. */
  function resumable() {
    const { update } = table;
    if (!mine) return Boolean(own) && !update.over;
    const promised = update.stage === "waiting" && Boolean(readerOf(update)?.nonce_hash);
    return Boolean(game.accounts) && promised && !expectsNonce(update, mine.nonce);
  }

  const shownRules = () => rulesList(game, listing, rules, table.update.settings, names());

  /** @param {import("../games/contract.js").Scene} scene */
  function stageParts(scene) {
    const { update } = table;
    if (update.stage !== "playing" && !update.over) {
      const options = seatOptions(game, listing, rules, draw);
      const state = { options, rules: shownRules(), resumable: resumable(), slow };
      return h(
        ".veil",
        null,
        waitingPanel(update, commands, { ...state, deadline: scene.deadline }),
      );
    }
    const drawn = begun ? board.draw() : h(".undealt");
    if (update.over && board.busy?.()) return drawn;
    drawn.inert = update.over && !resultHidden;
    if (!update.over) {
      const words = say("Autoplay is on. Take back", "托管中，点击取消");
      const takeOver =
        readerOf(update)?.autoplay && button(".primary.resume", words, commands.autoplay);
      return [drawn, resumable() ? resumeButton(resumeHere) : takeOver];
    }
    if (resultHidden)
      return [drawn, button(".primary.to-result", say("Result", "结果"), commands.hide)];
    const panel = resultPanel(update, commands, {
      details: update.scores && play.result?.(scene),
      placings: update.scores && play.placings?.(scene),
      ending: lines.at(-1) ?? "",
      drawn: play.drawn,
      dealt: begun,
      offered: Boolean(offered),
      latest: neighbours.latest,
      next: neighbours.next,
      seatLost: neighbours.seatLost,
      skew: connection.skew,
    });
    return [drawn, h(".veil.ending", { key: "end" }, panel)];
  }

  function draw() {
    const { update } = table;
    clearTimeout(drawing);
    [drawing, drawnAt] = [0, performance.now()];
    if (signal.aborted) return;
    if (ended && !mine && !sitting && complaintCode === "forbidden")
      return render(root, refusedPanel(complaint, own && resumeHere));
    if (!scene || (ended && !update.over && FINAL.includes(complaintCode)))
      return render(root, unreachablePanel(complaint, ended));
    const title = update.settings.name || titleOf(game);
    const acting = update.legal.length > 0;
    document.title = `${acting ? say("Your turn · ", "轮到你了 · ") : ""}${title} · paipu`;
    root.classList.toggle("side-open", sideOpen);
    journal.offerChat(update, neighbours.seatLost);
    stage.setAttribute("aria-busy", String(connection.pending !== null));
    stage.dataset.turn = String(update.turn);
    stage.toggleAttribute("data-acting", acting);
    const side = tool("chat", say("Log and chat", "记录与聊天"), toggleSide, {
      is: { "side-toggle": true, unread: journal.unread },
      "aria-expanded": sideOpen,
    });
    const parts = { title, rules: shownRules, status: status(), keys: keysTool(play.keys ?? []) };
    render(
      top,
      toolbar(table, commands, { ...parts, side }),
      absence.offer(names(), commands.standIn),
    );
    // Where the log is folded away, a screen reader would hear nothing of the others' moves.
    const spoken = !journal.visible() && scene.events.length > 0;
    const ending = update.over && !stage.querySelector(".result, .to-result");
    render(
      stage,
      stageParts(scene),
      h(
        ".unseen",
        { key: "moves", role: "status" },
        spoken && reworded(play, update.lines.join(" "), names()),
      ),
      h(".unseen", { role: "status" }, acting && say("Your turn", "轮到你了")),
    );
    if (ending) focusResult();
  }
}
