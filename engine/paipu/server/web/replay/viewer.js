// Steps, scrubs and plays through one game.

import { titleOf } from "../api.js";
import { loadPlay } from "../games/loading.js";
import { placingList } from "../room/standings.js";
import { button, h, render } from "../ui/dom.js";
import { tool } from "../ui/frame.js";
import { keysTool } from "../ui/keys.js";
import { linkToCopy, openDialog } from "../ui/overlays.js";
import { shownScore } from "../ui/players.js";
import { say } from "../ui/words.js";
import { auditOfGame } from "./audits.js";
import { handAfter, handAt, handsOf, openHands } from "./hands.js";
import { Heading } from "./heading.js";
import { HAND_SHORTCUTS, keepPickerFocus, listenForKeys, SHORTCUTS } from "./keys.js";
import { addressOf } from "./logs.js";
import { sceneOf, viewsOf } from "./moves.js";
import { stepsOf } from "./steps.js";
import { transportOf } from "./transport.js";

const STEP_MS = 1000;

/**
 * @param {import("../app.js").Visit} visit @param {import("./logs.js").Log} log
 * @param {number} number the game's, in its log @param {import("./moves.js").Replay} replay
 */
export async function view({ root, query, signal }, log, number, replay) {
  const play = await loadPlay(replay.game, replay.version);
  if (signal.aborted) return;
  const { players } = replay;
  const views = viewsOf(replay);
  const lastMove = views.length - 1;
  const hands = handsOf(play, views);
  const isMatch = hands.length > 1;
  const title = titleOf({ titles: replay.titles, name: replay.game });
  const board = play.board({ act() {}, hint: async () => null, redraw: draw });
  const audit = log.audit ?? auditOfGame(replay);
  const heading = new Heading(log, audit, number, replay.games, signal, drawHeading);
  const [stage, transport, list] = [
    h("main.stage", { "data-game": replay.game }),
    h(".transport"),
    h("ol.lines"),
  ];
  if (play.stageClass) stage.classList.add(play.stageClass);
  /** @type {import("../games/contract.js").Scene} */
  let scene;
  /** @type {import("./steps.js").Step[]} */
  let steps;
  /** @type {number | null} */
  let seat;
  let [at, timer, noting] = [0, 0, 0];
  /** The hand whose moves are in the list. @type {number | null} */
  let listed = null;

  const address = () => addressOf(log, { game: log.audit ? number : null, move: at, seat });

  /** @param {number | null} eyes a seat, or null for all hands @param {number | "finding"} [to] */
  function watch(eyes, to = at) {
    seat = eyes;
    steps = stepsOf(replay, play, seat, views[lastMove]);
    listed = null;
    go(to === "finding" ? steps.findIndex(({ faulty }) => faulty) : to);
  }

  /** One hand at a time, and only when that changes, since a match has thousands of rows. */
  function listMoves() {
    const hand = handAt(hands, at);
    if (hand === listed) return;
    listed = hand;
    const rows = steps.flatMap((step, place) =>
      handAt(hands, place) === hand ? rowOf(step, place, jump) : [],
    );
    list.replaceChildren(...rows);
  }

  /** The step that is `by` further on, or the next beyond it that tells anything. @param {number} by */
  function stepAfter(by) {
    let to = at + by;
    while (steps[to]?.silent) to += Math.sign(by);
    return to;
  }

  function listHands() {
    /** @param {import("./hands.js").Hand} hand */
    const endingOf = ({ last }) =>
      play.hands?.ending(sceneOf(replay, views[last], last, seat, false, []));
    pause();
    draw();
    openHands(hands, steps, at, endingOf, jump);
  }

  /** @param {number} to */
  function go(to) {
    const from = at;
    at = Math.max(0, Math.min(steps.length - 1, Math.trunc(to) || 0));
    if (at === steps.length - 1) pause();
    const { move, lines } = steps[at];
    scene = sceneOf(replay, views[move], move, seat, move === from + 1, lines);
    board.show(scene);
    draw();
    const slider = transport.querySelector("input");
    if (slider) slider.value = String(at);
    listMoves();
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = list.querySelector(`[data-step="${at}"]`);
    row?.setAttribute("aria-current", "true");
    row?.scrollIntoView({ block: "nearest" });
    // Browsers refuse a page that rewrites its address as fast as a scrub would.
    clearTimeout(noting);
    const { hash } = location;
    noting = setTimeout(
      () => location.hash === hash && history.replaceState(null, "", address()),
      150,
    );
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
  }

  function toggleAutoplay() {
    if (timer) return (pause(), draw());
    timer = setInterval(() => board.busy?.() || go(stepAfter(1)), STEP_MS);
    go(at === steps.length - 1 ? 0 : stepAfter(1));
  }

  /** @param {number} to */
  function jump(to) {
    pause();
    go(to);
  }

  /** @param {number} by */
  const step = (by) => jump(stepAfter(by));

  function showResult() {
    const placings = play.placings?.(scene);
    const rows = players.map((name, each) =>
      h("li", null, h("span"), h("bdi.name", null, name), shownScore(replay.scores?.[each] ?? 0)),
    );
    openDialog(
      say("Result", "结果"),
      h(".result.told", null, play.result?.(scene)),
      placings ? placingList(scene.players, null, placings) : h("ul.seats", null, rows),
    );
  }

  function share() {
    openDialog(
      say(`Link to move ${at}`, `第 ${at} 步的链接`),
      linkToCopy(new URL(address(), location.href).href),
      log.name &&
        h(
          "p.small",
          null,
          say(
            `Send ${log.name} with it: whoever opens the link is asked for that file.`,
            `请连同 ${log.name} 一起发送：打开链接的人需要选择该文件。`,
          ),
        ),
    );
  }

  function drawHeading() {
    heading.draw(
      [title, h("small", null, say("Replay", "复盘"))],
      [
        tool("link", say("Link to this move", "此步链接"), share),
        keysTool([...SHORTCUTS, ...(isMatch ? HAND_SHORTCUTS : [])]),
      ],
      tool("chat", say("Moves", "牌谱"), () => (root.classList.toggle("side-open"), go(at)), {
        is: { "side-toggle": true, unread: replay.findings.length },
      }),
    );
  }

  function draw() {
    render(
      stage,
      board.draw(),
      at >= lastMove &&
        replay.scores &&
        button(".primary.to-result", say("Result", "结果"), showResult),
    );
    const state = { steps, at, seat, players, playing: timer !== 0, hands };
    render(transport, transportOf(state, { jump, step, toggleAutoplay, watch, listHands }));
  }

  const side = h("aside.side", null, h("h2", null, say("Moves", "牌谱")), list);
  const asked = Number(query.get("seat") || NaN);
  document.title = `${title} · ${say("Replay", "复盘")} · paipu`;
  root.replaceChildren(h(".room.replay", null, heading.element, stage, transport, side));
  drawHeading();
  const move = query.get("move");
  watch(players[asked] === undefined ? null : asked, move === "finding" ? move : Number(move));
  const stepHand = (/** @type {1 | -1} */ by) => jump(handAfter(hands, at, by));
  listenForKeys(root, signal, { step, toggleAutoplay, stepHand: isMatch ? stepHand : null });
  keepPickerFocus(root, signal);
  signal.addEventListener("abort", () => (pause(), clearTimeout(noting)));
}

/** None for a move that the seat did not see.
 * @param {import("./steps.js").Step} step @param {number} place @param {(to: number) => void} jump */
function rowOf({ words, faulty, numbered }, place, jump) {
  const lines = words();
  const label = [h("small", null, numbered ? place : "!"), h("span", null, lines)];
  const props = { "data-step": place, is: { faulty }, tabindex: -1 };
  return lines.length
    ? [
        h(
          "li",
          null,
          button(".move", label, () => jump(place), props),
        ),
      ]
    : [];
}
