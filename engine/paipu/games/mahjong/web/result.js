// How a hand ended: the winning tiles, their fan, and who pays what.

import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { overruled } from "./notices.js";
import { meldsOf } from "./seats.js";
import { nameOf } from "../../pieces/tile_table/seats.js";
import { shownTile } from "../../pieces/tiles.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */
/** @typedef {{seat: number, base: number, fan: number}} Payment */

/** @param {Scene} scene */
export function result(scene) {
  const { result: end, melds } = scene.view;
  if (!end) return null;
  if (end.winner === null)
    return h(
      "p",
      null,
      say("The wall is empty: nobody wins, and nobody pays", "流局：牌已摸完，无人和牌，不计分"),
    );
  const how =
    end.source === null
      ? say(" · self-drawn", " · 自摸")
      : [say(" · from ", " · 点和："), nameOf(scene, end.source)];
  const held = h(
    "span.mj-held",
    null,
    end.hands[end.winner].map((/** @type {string} */ tile) => shownTile(tile)),
    shownTile(end.tile, { is: { apart: true, latest: true } }),
  );
  const fans = end.fans.map((/** @type {any} */ { name, english, points, count }) =>
    h("li", null, say(english, name), h("b", null, count > 1 ? `${points} × ${count}` : points)),
  );
  const total = h("b.mj-total", null, say(`${end.total} fan`, `${end.total} 番`));
  return [
    h("p", null, nameOf(scene, end.winner), how, " · ", total),
    overruled(scene),
    h(".mj-winning", null, meldsOf(melds[end.winner]), held),
    h("ul.factors.mj-fans", null, fans),
    h("ul.mj-payments", null, paymentLines(scene)),
  ];
}

/** One line for whoever gave up the tile, and one for the rest, who all pay alike. @param {Scene} scene */
function paymentLines(scene) {
  /** @type {{source: number | null, payments: Payment[]}} */
  const { source, payments } = scene.view.result;
  const giver = payments.find(({ seat }) => seat === source);
  const rest = payments.filter((payment) => payment !== giver);
  const why = source === null && say("Self-drawn, so ", "自摸，");
  const who =
    rest.length === 1
      ? [nameOf(scene, rest[0].seat), say(" pays ", " 付 ")]
      : source === null
        ? say("everyone else pays ", "其余各家付 ")
        : say("The others each pay ", "其余各家付 ");
  return [
    giver &&
      h(
        "li",
        null,
        nameOf(scene, giver.seat),
        say(" gave up the tile, and pays ", " 点和，付 "),
        sum(giver),
      ),
    rest.length > 0 && h("li", null, why, who, sum(rest[0])),
  ];
}

/** @param {Payment} payment */
function sum({ base, fan }) {
  const parts = fan
    ? say(`${base} base + ${fan} fan = ${base + fan}`, `底分 ${base} + ${fan} 番 = ${base + fan}`)
    : say(`${base} base`, `底分 ${base}`);
  return h("b", null, parts);
}
