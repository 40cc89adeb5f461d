// What is laid over the table: a card or a power to read, what is resolving, and what is dragged.

import { h } from "../../../ui/dom.js";
import { say } from "../../../ui/words.js";
import { cardName, cardNotes, minionNotes, shownCard } from "../cards.js";
import { heroName, powerWords } from "../hero_names.js";
import { cardsOf } from "./hands.js";
import { powerFace } from "./heroes.js";

/** @typedef {import("../table.js").Table} Table */
/** @typedef {import("./aim.js").Piece} Piece */

/** What is picked up. @param {Table} table @returns {Piece | null} */
function held({ aim, near: seat }) {
  const [verb, place = 0] = aim.picked?.split(" ") ?? [];
  const kind = verb === "power" ? verb : verb === "attack" ? "minion" : "card";
  return verb ? { kind, seat, place: +place } : null;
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

/** @param {import("../cards.js").Card} card */
const cardPage = (card) => page(shownCard(card), cardName(card), cardNotes(card));

/** @param {any} minion */
export const minionPage = (minion) =>
  page(shownCard(minion.card), cardName(minion.card), minionNotes(minion));

/** @param {any} hero */
function powerPage(hero) {
  const title = say(`${heroName(hero)}’s power`, `${heroName(hero)}的技能`);
  return page(h("span.duel-power", null, powerFace(hero)), title, [powerWords(hero)]);
}

/** One's own card is read at the top, unless it is to be aimed. That and all else is read over the
 * hand, so no target is covered. @param {Table} table */
export function reading(table) {
  const { scene, near, aim } = table;
  const piece = held(table) ?? aim.studied;
  if (!piece) return null;
  const { kind, seat, place } = piece;
  const card = kind === "card" && cardsOf(scene, seat)?.[place - 1];
  const minion = kind === "minion" && scene.view.boards[seat][place - 1];
  if (minion && aim.picked && !minion.effects) return null;
  const is = {
    above: card && seat === near && !aim.targeting,
    "in-hand": aim.picked !== null && kind !== "power",
  };
  return h(
    ".duel-study",
    // The second tap of a double one may land here.
    { is, onclick: (/** @type {PointerEvent} */ { detail }) => detail < 2 && aim.pick(null) },
    card ? cardPage(card) : minion ? minionPage(minion) : powerPage(scene.view.heroes[seat]),
  );
}

/** The card whose effects are resolving, or that a full hand has lost. @param {Table} table */
export function featured({ scene, field, aim }) {
  const { type, seat, card, trigger } = field.featured ?? {};
  const played = seat === scene.seat && (type === "spell_cast" || trigger === "battlecry");
  // Whoever played it has just read it, and wants their hand back.
  if (!card || (played && !scene.replay) || aim.picked || aim.studied) return null;
  const lost = type === "burned";
  const lines = lost
    ? [say("Lost, since the hand is full", "手牌已满，这张牌被烧掉")]
    : cardNotes({ effects: card.effects, keywords: [] });
  return h(
    ".duel-featured",
    {
      key: `${type} ${seat} ${card.name}`,
      "aria-hidden": true,
      is: { lost },
    },
    page(shownCard(card), cardName(card), lines),
  );
}

/** @param {Table} table */
export function dragged(table) {
  const { aim, scene } = table;
  if (!aim.drag) return null;
  const { from, to } = aim.drag;
  const piece = held(table);
  if (piece?.kind === "card" && !aim.targeting) {
    const vars = { x: `${to.x}px`, y: `${to.y}px` };
    return h(".duel-carried", { vars }, shownCard(scene.view.hand[piece.place - 1]));
  }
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
