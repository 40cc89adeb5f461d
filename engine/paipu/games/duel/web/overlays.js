// What is laid over the table: a card or a power to read, and whatever is being dragged.

import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { cardName, heroName, keywordMeanings, powerWords, shownCard } from "./cards.js";
import { cardsOf } from "./hands.js";
import { powerFace } from "./heroes.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./aim.js").Piece} Piece */

/** The card or the power that is picked up. @param {Table} table @returns {Piece | null} */
function held({ aim, near: seat }) {
  const [verb, slot] = aim.picked?.split(" ") ?? [];
  if (verb === "power") return { kind: "power", seat, place: 0 };
  return verb === "summon" || verb === "discard" ? { kind: "card", seat, place: +slot } : null;
}

/** @param {Table["scene"]} scene @param {Piece} piece @returns {import("./cards.js").Card | undefined} */
function cardAt(scene, { kind, seat, place }) {
  if (kind === "card") return cardsOf(scene, seat)?.[place - 1];
  return kind === "minion" ? scene.view.boards[seat][place - 1].card : undefined;
}

/** @param {HTMLElement} picture @param {string} title @param {string[]} lines */
const page = (picture, title, lines) => [
  picture,
  h(
    ".duel-reading",
    null,
    h("b", null, h("bdi", null, title)),
    lines.map((words) => h("p", null, words)),
  ),
];

/** @param {any} hero */
function powerPage(hero) {
  const title = say(`${heroName(hero)}’s power`, `${heroName(hero)}的技能`);
  return page(h("span.duel-power", null, powerFace(hero)), title, [powerWords(hero)]);
}

/** One's own card is read at the top, and all else over the hand, so no target is covered.
 * @param {Table} table */
export function reading(table) {
  const { scene, near, aim } = table;
  const piece = held(table) ?? aim.studied;
  if (!piece) return null;
  const card = cardAt(scene, piece);
  const is = {
    above: piece.kind === "card" && piece.seat === near,
    "in-hand": aim.picked !== null && piece.kind === "card",
  };
  return h(
    ".duel-study",
    { is, onclick: () => aim.pick(null) },
    card
      ? page(shownCard(card), cardName(card), keywordMeanings(card))
      : powerPage(scene.view.heroes[piece.seat]),
  );
}

/** @param {Table} table */
export function dragged(table) {
  if (!table.aim.drag) return null;
  const { from, to } = table.aim.drag;
  const piece = held(table);
  const card = piece && cardAt(table.scene, piece);
  if (card)
    return h(".duel-carried", { vars: { x: `${to.x}px`, y: `${to.y}px` } }, shownCard(card));
  const [across, down] = [to.x - from.x, to.y - from.y];
  return h(".duel-arrow", {
    vars: {
      x: `${from.x}px`,
      y: `${from.y}px`,
      length: `${Math.hypot(across, down)}px`,
      angle: `${Math.atan2(down, across)}rad`,
    },
  });
}
