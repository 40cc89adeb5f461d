// Steps, scrubs and plays through one game, with its audit findings on the timeline.

import { titleOf } from "../api.js";
import { loadPlay } from "../games/loading.js";
import { icon } from "../ui/art.js";
import { button, h, render } from "../ui/dom.js";
import { bar, languageButton, tool } from "../ui/frame.js";
import { linkToCopy, openDialog } from "../ui/overlays.js";
import { shownScore } from "../ui/players.js";
import { counted, say } from "../ui/words.js";
import { linesOf, sceneOf, viewsOf } from "./moves.js";
import { gamePicker } from "./picker.js";

const STEP_MS = 1000;

/** @param {Event} event */
const valueOf = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

/** @param {import("../app.js").Visit} visit @param {import("./moves.js").Replay} replay */
export async function view({ root, id, query, signal }, replay) {
  const play = await loadPlay(replay.game, replay.version);
  if (signal.aborted) return;
  const { moves, findings, players } = replay;
  const views = viewsOf(replay);
  const last = moves.length - 1;
  const title = titleOf({ titles: replay.titles, name: replay.game });
  const board = play.board({ act() {}, hint: async () => null, redraw: draw });
  const [top, stage, transport, side] = [
    h(".top"),
    h("main.stage", { "data-game": replay.game }),
    h(".transport"),
    h("aside.side"),
  ];
  if (play.stageClass) stage.classList.add(play.stageClass);
  /** @type {import("../games/contract.js").Scene} */
  let scene;
  let [move, timer, noting] = [0, 0, 0];
  let seat =
    players[Number(query.get("seat") ?? NaN)] === undefined ? null : Number(query.get("seat"));

  const address = () =>
    `#/replay/${id}?${replay.games > 1 ? `game=${replay.number}&` : ""}move=${move}${seat === null ? "" : `&seat=${seat}`}`;

  /** @param {number} to */
  function go(to) {
    const from = move;
    move = Math.max(0, Math.min(last, Math.trunc(to) || 0));
    if (move === last) pause();
    scene = sceneOf(replay, views[move], move, seat, move === from + 1);
    board.show(scene);
    draw();
    const slider = transport.querySelector("input");
    if (slider) slider.value = String(move);
    side.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
    // Browsers refuse a page that rewrites its address as fast as a scrub would.
    clearTimeout(noting);
    noting = setTimeout(() => history.replaceState(null, "", address()), 150);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
  }

  function toggleAutoplay() {
    if (timer) return (pause(), draw());
    timer = setInterval(() => go(move + 1), STEP_MS);
    go(move === last ? 0 : move + 1);
  }

  /** @param {number} to */
  const jump = (to) => (pause(), go(to));

  function controls() {
    /** @param {Parameters<typeof icon>[0]} name @param {string} label @param {number} to @param {boolean} disabled */
    const step = (name, label, to, disabled) =>
      button(".plain", icon(name), () => jump(to), { key: name, "aria-label": label, disabled });
    const marks = findings.map((finding) =>
      button(".mark.danger", "!", () => jump(finding.move), {
        vars: { at: finding.move / (last || 1) },
        title: finding.message,
        "aria-label": finding.message,
      }),
    );
    const fault = findings.find((finding) => finding.move === move);
    const choose = (/** @type {Event} */ event) => (
      (seat = valueOf(event) ? Number(valueOf(event)) : null),
      go(move)
    );
    return [
      h(
        "p.caption",
        { role: "status", is: { finding: fault } },
        fault?.message ?? (move ? linesOf(moves[move], seat).join(" · ") : say("The deal", "发牌")),
      ),
      h(
        ".steps",
        null,
        step("first", say("To the deal", "回到开局"), 0, move === 0),
        step("back", say("Previous move", "上一步"), move - 1, move === 0),
        button(".primary", icon(timer ? "pause" : "play"), toggleAutoplay, {
          "aria-label": timer ? say("Pause", "暂停") : say("Autoplay", "自动播放"),
        }),
        step("next", say("Next move", "下一步"), move + 1, move === last),
        step("last", say("To the end", "跳到结束"), last, move === last),
      ),
      h(
        ".timeline",
        null,
        h("input", {
          type: "range",
          max: last,
          "aria-label": say("Move", "步数"),
          oninput: (/** @type {Event} */ event) => jump(Number(valueOf(event))),
        }),
        marks,
      ),
      h("output", null, `${move} / ${last}`),
      h(
        "select",
        { "aria-label": say("Whose view", "视角"), onchange: choose },
        h("option", { value: "", selected: seat === null }, say("All hands", "全部明牌")),
        players.map((name, at) => h("option", { value: at, selected: seat === at }, name)),
      ),
    ];
  }

  function moveList() {
    const entry = (/** @type {import("./moves.js").Move} */ each, /** @type {number} */ at) => {
      const lines = linesOf(each, seat);
      const faulty = findings.some((finding) => finding.move === at);
      const words = [h("small", null, at), h("span", null, lines.join("\n"))];
      return (
        lines.length > 0 &&
        h(
          "li",
          { key: at },
          button(".move", words, () => jump(at), {
            "aria-current": at === move,
            is: { faulty },
            tabindex: -1,
          }),
        )
      );
    };
    const summary = findings.length
      ? say(`Audit: ${counted(findings.length, "finding")}`, `审计：${findings.length} 个问题`)
      : say("Audit: no findings", "审计：未发现问题");
    return [
      h("h2", null, say("Moves", "牌谱")),
      h("ol.lines", null, moves.map(entry)),
      h(
        ".audit",
        null,
        h(`p.verdict.${findings.length ? "failed" : "passed"}`, null, icon("shield"), summary),
        findings.map(({ code, message }) => h("p.finding", null, `${code}: ${message}`)),
      ),
    ];
  }

  function showResult() {
    const rows = players.map((name, at) =>
      h("li", null, h("span"), h("bdi.name", null, name), shownScore(replay.scores?.[at] ?? 0)),
    );
    openDialog(
      say("Result", "结果"),
      h(".result.told", null, play.result?.(scene)),
      h("ul.seats", null, rows),
    );
  }

  function draw() {
    const share = () =>
      openDialog(
        say(`Link to move ${move}`, `第 ${move} 步的链接`),
        linkToCopy(new URL(address(), location.href).href),
      );
    render(
      top,
      bar(
        [title, h("small", null, say("Replay", "复盘"))],
        replay.games > 1 && gamePicker(id, replay.number, replay.games),
        tool("link", say("Link to this move", "此步链接"), share),
        languageButton(),
        tool("chat", say("Moves", "牌谱"), () => (root.classList.toggle("side-open"), go(move)), {
          is: { "side-toggle": true, unread: findings.length },
        }),
      ),
    );
    // The command that serves one log has no lobby to go back to.
    top.querySelector("a")?.toggleAttribute("hidden", id === "local");
    render(
      stage,
      board.draw(),
      move === last &&
        replay.scores &&
        button(".primary.to-result", say("Result", "结果"), showResult),
    );
    render(transport, controls());
    render(side, moveList());
  }

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const focused = /** @type {Element} */ (event.target);
    if (
      focused.closest("input, select, dialog") ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      event.defaultPrevented
    )
      return;
    const to = { ArrowLeft: move - 1, ArrowRight: move + 1, Home: 0, End: last }[event.key];
    if (to !== undefined) jump(to);
    else if (event.key === " " && focused === document.body) toggleAutoplay();
    else return;
    event.preventDefault();
  }

  addEventListener("keydown", pressed, { signal });
  signal.addEventListener("abort", () => (pause(), clearTimeout(noting)));
  document.title = `${title} · ${say("Replay", "复盘")} · paipu`;
  root.replaceChildren(h(".room", null, top, stage, transport, side));
  go(Number(query.get("move")));
}
