// The mahjong table.

import { arrowKeys, button, dropFocus, h } from "../../ui/dom.js";
import { Hint } from "../../ui/hint.js";
import { playerAt } from "../../ui/players.js";
import { phrase, say } from "../../ui/words.js";
import dealer from "./dealer.js";
import { concealedOf, meldsOf, plate, rack, river, WINDS } from "./seats.js";
import { shownTile, tileArt, tileName } from "../../pieces/tiles.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

/** Where each seat sits, counting from the viewer, by the number of seats. @type {Record<number, string[]>} */
const SIDES = {
  2: ["near", "far"],
  3: ["near", "right", "left"],
  4: ["near", "right", "far", "left"],
};

/** Each call's words and key. @type {Record<string, [string, string, string]>} */
const CALLS = {
  win: ["Win", "和", "w"],
  kong: ["Kong", "杠", "k"],
  pung: ["Pung", "碰", "g"],
  chow: ["Chow", "吃", "c"],
  flower: ["Flower", "补花", "f"],
  pass: ["Pass", "过", "p"],
};

/** @param {string} call */
const callName = (call) => say(CALLS[call][0], CALLS[call][1]);

/** The call that an event makes aloud. @param {any} event */
function callOf({ type, kind }) {
  return type === "melded"
    ? kind
    : type === "won"
      ? "win"
      : type.startsWith("kong_")
        ? "kong"
        : null;
}

/** @param {import("../../games/contract.js").Controls} controls @returns {import("../../games/contract.js").Board} */
function board(controls) {
  const { act, redraw } = controls;
  const hint = new Hint(controls);
  /** @type {Scene} */
  let scene;
  /** The place in the hand of the tile that a finger has raised. @type {number | null} */
  let raised = null;
  /** The tile whose discard is being thought about. @type {string | null} */
  let considered = null;
  /** @type {{seat: number, call: string, count: number} | null} */
  let shout = null;
  let byFinger = false;

  /** @param {Scene} next */
  function show(next) {
    if (String(next.view.hand) !== String(scene?.view.hand)) raised = considered = null;
    scene = next;
    hint.show(scene);
    const called = scene.events.findLast(callOf);
    if (called) shout = { seat: called.seat, call: callOf(called), count: (shout?.count ?? 0) + 1 };
  }

  /** A finger raises a tile first, since tiles are small and a discard is for good. @param {string} tile @param {number} place */
  function press(tile, place) {
    const discardable = scene.legal.includes(`discard ${tile}`);
    const discarding = discardable && (!byFinger || raised === place);
    // Left behind, the focus would give the next Enter whichever tile came to lie in this place.
    if (discarding || !document.activeElement?.matches(":focus-visible")) dropFocus();
    if (discarding) return act(`discard ${tile}`);
    raised = byFinger && raised !== place ? place : null;
    considered = raised === null ? null : tile;
    redraw();
  }

  /** @param {Event} event */
  function consider({ type, target }) {
    const tile =
      type === "pointerleave" ? null : (/** @type {HTMLElement} */ (target).dataset.tile ?? null);
    if (byFinger || tile === considered) return;
    considered = tile;
    redraw();
  }

  /** @param {number} seat */
  function hand(seat) {
    const { tiles, apart } = concealedOf(scene, seat);
    const readying = scene.view.ready_discards.map((/** @type {any} */ ready) => ready.tile);
    const held = [...tiles, ...(apart ? [apart] : [])].map((tile, place, all) => {
      if (tile === null) return shownTile(null);
      const ready = readying.includes(tile);
      const hinted = hint.favours(`discard ${tile}`);
      return button(".tile", tileArt(tile), () => press(tile, place), {
        key: place === tiles.length ? `drawn ${tile}` : place,
        is: {
          apart: place === tiles.length,
          raised: place === raised,
          ready,
          hinted,
        },
        "data-tile": tile,
        "data-start": hinted || place === all.length - 1,
        "aria-label": tileName(tile) + (ready ? say(", discard to be ready", "，打出即听牌") : ""),
        "aria-disabled": !scene.legal.includes(`discard ${tile}`),
      });
    });
    const element = h(
      ".mj-hand",
      {
        role: "group",
        "aria-label": say("Your hand", "手牌"),
        "data-hand": true,
        onkeydown: (/** @type {KeyboardEvent} */ event) => ((byFinger = false), arrowKeys(event)),
        onpointerdown: (/** @type {PointerEvent} */ { pointerType }) =>
          void (byFinger = pointerType !== "mouse"),
      },
      held,
    );
    for (const type of ["mouseover", "focusin", "pointerleave"])
      element.addEventListener(type, consider);
    return element;
  }

  function calls() {
    const offered = Object.keys(CALLS).flatMap((call) =>
      scene.legal.filter((action) => action.split(" ")[0] === call),
    );
    return offered.map((action) => {
      const [call, spelled = ""] = action.split(" ");
      const tiles = [...spelled.slice(0, -1)].map((rank) => shownTile(rank + spelled.at(-1)));
      const fan =
        call === "win" &&
        scene.view.fan !== null &&
        h("small", null, say(`${scene.view.fan} fan`, `${scene.view.fan} 番`));
      const look = call === "win" ? ".danger" : call === "pass" ? "" : ".primary";
      return button(
        `.big.mj-call${look}`,
        [callName(call), fan, tiles.length > 0 && h("span.mj-meld", null, tiles)],
        () => act(action),
        { key: action, is: { hinted: hint.favours(action) }, "data-hotkey": CALLS[call][2] },
      );
    });
  }

  function advice() {
    const { view, legal } = scene;
    const discarding = legal.some((action) => action.startsWith("discard"));
    const after = view.ready_discards.find((/** @type {any} */ ready) => ready.tile === considered);
    const waits = after?.waits ?? (discarding && considered ? [] : view.waits);
    const least = view.rules.min_fan;
    if (view.fan !== null && view.fan < least && !after)
      return say(
        `Complete, but ${view.fan} fan is short of ${least}`,
        `已成牌，但只有 ${view.fan} 番，不足 ${least} 番`,
      );
    if (waits.length) {
      const each = waits.map((/** @type {any} */ { tile, fan, self_drawn_fan: drawn, unseen }) => {
        const worth = fan === drawn ? fan : `${fan}–${drawn}`;
        const words = h(
          "small",
          null,
          say(`${worth} fan`, `${worth} 番`),
          h("br"),
          say(`${unseen} unseen`, `余 ${unseen} 张`),
        );
        return h(
          "span.mj-wait",
          { is: { short: Math.max(fan, drawn) < least } },
          shownTile(tile),
          waits.length <= 4 && words,
        );
      });
      return [h("b", null, say("Waiting on", "听")), each];
    }
    if (view.answer) return say("Waiting for the others…", "等待其他玩家…");
    if (!discarding) return null;
    if (raised !== null) return say("Tap it again to discard", "再点一次打出");
    return [
      h("span.for-pointer", null, say("Choose a tile to discard", "请打出一张牌")),
      h("span.for-keys", null, say("← → choose, Enter discards", "← → 选牌，回车打出")),
    ];
  }

  function draw() {
    const { view } = scene;
    const near = scene.seat ?? 0;
    const seats = SIDES[view.rules.seats].map((side, step) => ({
      side,
      seat: (near + step) % view.rules.seats,
    }));
    const marks = seats.map(({ side, seat }) =>
      h(
        `span.mj-wind.${side}`,
        { is: { active: seat === view.turn } },
        view.winds[seat] && say(view.winds[seat], WINDS[view.winds[seat]][1]),
      ),
    );
    const wind = phrase(WINDS[view.round_wind]);
    const compass = h(
      ".mj-compass",
      null,
      marks,
      h("small", null, say(`${wind} round`, `${wind}风圈`)),
      h("b", null, view.tiles_left),
      h("small", null, say("tiles left", "剩余")),
    );
    const offer =
      view.offer && scene.legal.length > 0 && h(".mj-offer", null, shownTile(view.offer.tile));
    return h(
      ".mj",
      { "data-seats": view.rules.seats },
      seats.map(({ side, seat }) => [
        plate(scene, seat, side),
        side !== "near" && rack(scene, seat, side),
      ]),
      h(
        ".mj-square",
        null,
        compass,
        seats.map(({ side, seat }) => river(scene, seat, side, considered)),
        shout &&
          h(
            `.mj-shout.${seats.find(({ seat }) => seat === shout?.seat)?.side}`,
            { key: shout.count, "aria-hidden": true },
            callName(shout.call),
          ),
      ),
      h(
        ".mj-prompt",
        null,
        h(".mj-advice", null, advice()),
        h(
          ".actions",
          null,
          offer,
          calls(),
          scene.legal.length > 1 && hint.button("", () => hint.ask()),
        ),
      ),
      h(".unseen", { role: "status" }, hint.words()),
      h(".mj-own", null, hand(near), h(".mj-melds", null, meldsOf(view.melds[near]))),
    );
  }

  return { show, draw };
}

/** @param {Scene} scene */
function result(scene) {
  const { result: end, melds } = scene.view;
  if (!end) return null;
  if (end.winner === null)
    return h("p", null, say("The wall is empty: nobody wins", "荒庄：牌已摸完，无人和牌"));
  const name = (/** @type {number} */ seat) => h("bdi", null, playerAt(scene, seat).name);
  const how =
    end.source === null
      ? say(" · self-drawn", " · 自摸")
      : [say(" · from ", " · 点和："), name(end.source)];
  const held = h(
    "span.mj-held",
    null,
    end.hands[end.winner].map((/** @type {string} */ tile) => shownTile(tile)),
    shownTile(end.tile, { is: { apart: true, latest: true } }),
  );
  const fans = end.fans.map((/** @type {any} */ { name, english, points, count }) =>
    h("li", null, say(english, name), h("b", null, count > 1 ? `${points} × ${count}` : points)),
  );
  return [
    h(
      "p",
      null,
      name(end.winner),
      how,
      " · ",
      h("b.mj-total", null, say(`${end.total} fan`, `${end.total} 番`)),
    ),
    h(".mj-winning", null, meldsOf(melds[end.winner]), held),
    h("ul.factors", null, fans),
  ];
}

/** @type {import("../../games/contract.js").Play} */
export default { board, result, dealer, stageClass: "mj-stage" };
