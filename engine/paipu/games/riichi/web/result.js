// How a hand ended: the tiles shown, the yaku, and who pays what.

import { h } from "../../ui/dom.js";
import { lang, phrase, say } from "../../ui/words.js";
import { indicatorsOf, meldsOf, tileOf } from "./tiles.js";
import { DRAWS, handName, limitName, pointsText, worthText } from "./words.js";
import { nameOf } from "../../pieces/tile_table/seats.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

const SEATS = [0, 1, 2, 3];

/** @param {any} result */
export function headline({ wins, draw }) {
  if (draw) return phrase(DRAWS[draw]);
  if (wins.length > 1)
    return wins.length > 2 ? say("Triple ron", "一炮三响") : say("Double ron", "一炮双响");
  return wins[0].source === null ? say("Tsumo", "自摸") : say("Ron", "荣和");
}

/** The wins with their dora, or the hands that a draw shows. @param {Scene} scene */
export function outcome(scene) {
  const { result, indicators } = scene.view;
  if (result.draw) return h(".ri-outcome", null, handsShown(scene));
  const ura = result.ura_indicators;
  return h(
    ".ri-outcome",
    null,
    result.wins.map((/** @type {any} */ win) => winOf(scene, win)),
    h(
      ".ri-dora",
      null,
      indicatorsOf(say("Dora indicators", "宝牌指示牌"), indicators),
      ura.length > 0 && indicatorsOf(say("Ura dora indicators", "里宝牌指示牌"), ura),
    ),
  );
}

/** Each seat's payment and new points, and whether it is still reading. @param {Scene} scene */
export function payments(scene) {
  const { result, points, reading } = scene.view;
  const rows = SEATS.map((seat) => {
    const paid = result.payments[seat];
    return h(
      "li",
      { is: { mine: seat === scene.seat } },
      h("span.name", null, nameOf(scene, seat)),
      !scene.replay &&
        reading.includes(seat) &&
        h("small.ri-reading", null, say("reading…", "查看中…")),
      h(
        "b.score",
        { is: { gain: paid > 0, loss: paid < 0 } },
        (paid > 0 ? "+" : "") + (paid ? pointsText(paid) : ""),
      ),
      h("span.ri-total", null, pointsText(points[seat])),
    );
  });
  return h("ul.ri-payments", { "aria-label": say("Payments and points", "点数变动") }, rows);
}

/** The last hand, for the top of a match's result. @param {Scene} scene */
export function lastHand(scene) {
  const { view } = scene;
  return (
    view.result && [
      h("p.ri-last", null, handName(view), " · ", headline(view.result)),
      outcome(scene),
    ]
  );
}

/** In one line, for a list of hands. @param {Scene} scene */
export function summary(scene) {
  const { result } = scene.view;
  if (!result) return null;
  if (result.draw) return headline(result);
  return result.wins.map((/** @type {any} */ win) =>
    h(
      "span",
      null,
      whoWon(scene, win),
      " · ",
      win.limit && `${limitName(win.limit)} `,
      pointsText(win.points),
    ),
  );
}

/** @param {Scene} scene @param {any} win */
const whoWon = (scene, { seat, source }) => [
  h("b", null, nameOf(scene, seat)),
  source === null
    ? say(" wins by tsumo", " 自摸")
    : h(
        "span",
        null,
        say(" wins by ron from ", " 荣和，"),
        nameOf(scene, source),
        say("", " 放铳"),
      ),
];

/** @param {Scene} scene @param {any} win */
function winOf(scene, win) {
  const points = pointsText(win.points);
  return h(
    "section.ri-win",
    null,
    h("p", null, whoWon(scene, win)),
    tilesShown(scene.view, win.seat, win.tile),
    h(
      "ul.ri-yaku",
      null,
      win.yaku
        .filter((/** @type {any} */ { han }) => han)
        .map((/** @type {any} */ yaku) => yakuOf(yaku, win)),
    ),
    h(
      "p.ri-worth",
      null,
      worthText(win),
      " · ",
      h("b", null, say(`${points} points`, `${points} 点`)),
      extrasOf(win),
    ),
    win.liable !== null &&
      h("p.small", null, nameOf(scene, win.liable), say(" is liable", " 包牌")),
  );
}

/** What the winner gets besides the hand's own points. @param {any} win */
function extrasOf({ seat, points, payments }) {
  // Nobody pays for the sticks now, so they are what the payments add up to.
  const sticks = SEATS.reduce((sum, each) => sum + payments[each], 0);
  const honba = payments[seat] - points - sticks;
  const extras = [
    honba && `${say("honba", "本场")} +${pointsText(honba)}`,
    sticks && `${say("sticks", "立直棒")} +${pointsText(sticks)}`,
  ].filter(Boolean);
  return extras.length > 0 && [" ", h("small", null, extras.join(" · "))];
}

/** Its name in the reader's language, and under that in Japanese. @param {any} yaku @param {any} win */
function yakuOf({ name, english, chinese, japanese, han }, { yakuman }) {
  const romanized = lang === "en" && name !== english && `${name} `;
  return h(
    "li",
    null,
    h(
      "span",
      null,
      say(english, chinese),
      " ",
      h("small", null, romanized, h("span", { lang: "ja" }, japanese)),
    ),
    " ",
    h(
      "b",
      null,
      yakuman ? limitName("yakuman") + (han > 13 ? " ×2" : "") : say(`${han} han`, `${han} 番`),
    ),
  );
}

/** @param {Scene} scene */
function handsShown(scene) {
  const { hands, draw } = scene.view.result;
  const forReadiness = draw === "exhausted" || draw === "nagashi_mangan";
  const showing = SEATS.filter((seat) => hands[seat].length);
  if (!showing.length) return forReadiness && h("p", null, say("Nobody is ready", "无人听牌"));
  return showing.map((seat) =>
    h(
      "section.ri-win",
      null,
      h("p", null, h("b", null, nameOf(scene, seat)), forReadiness && say(" is ready", " 听牌")),
      tilesShown(scene.view, seat, null),
    ),
  );
}

/** @param {any} view @param {number} seat @param {string | null} winning */
function tilesShown(view, seat, winning) {
  const note = say(", the winning tile", "，和了牌");
  const held = h(
    "span.mj-held",
    null,
    view.result.hands[seat].map((/** @type {string} */ tile) => tileOf(view, tile)),
    winning && tileOf(view, winning, { note, is: { apart: true, latest: true } }),
  );
  return h(".mj-winning", null, held, meldsOf(view, seat));
}
