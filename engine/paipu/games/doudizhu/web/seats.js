// A seat: who sits there, the cards that it holds, and what it last did.

import { backArt } from "../../pieces/cards.js";
import { h, times } from "../../ui/dom.js";
import { nameplate } from "../../ui/players.js";
import { counted, say } from "../../ui/words.js";
import { callWords, doublingWords } from "./calls.js";
import { faceUp, gathered, laidOut } from "./faces.js";
import { crownArt, figureArt } from "./figures.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

/** A seat's cards, if the reader may see them. @param {Scene} scene @param {number} seat @returns {string[] | null} */
export function openHand({ view, views, seat: reader }, seat) {
  const cards =
    views?.[seat].hand ?? (seat === reader ? view.hand : seat === view.landlord && view.shown);
  return cards ? gathered(cards, view.wild) : null;
}

/** Where all hands are shown, so are answers that are still secret. @param {Scene} scene @param {number} seat */
const doubleOf = ({ view, views }, seat) => (views?.[seat] ?? view).doubles[seat];

/** @param {Scene} scene @param {number} seat */
function tags(scene, seat) {
  const [factor, { shown, landlord }] = [doubleOf(scene, seat), scene.view];
  return h(
    ".ddz-tags",
    null,
    shown && seat === landlord && h("span.shown", null, say("Shown", "明牌")),
    factor &&
      h(
        `span.by-${factor}`,
        null,
        factor > 1 ? say(`×${factor}`, doublingWords(factor)) : doublingWords(1),
      ),
  );
}

/** @param {Scene} scene @param {number} seat */
export function plate(scene, seat) {
  const { landlord, turn } = scene.view;
  const side =
    landlord === null ? "" : landlord === seat ? say("Landlord", "地主") : say("Peasant", "农民");
  return h(
    ".ddz-plate",
    { is: { landlord: landlord === seat } },
    h(".ddz-figure", null, figureArt(seat, landlord)),
    nameplate(scene, seat, turn === seat, side),
    landlord === seat && crownArt(),
    tags(scene, seat),
  );
}

/** @param {Scene} scene @param {number} seat @param {string} side @param {string | null} call */
export function opponent(scene, seat, side, call) {
  const left = scene.view.hand_sizes[seat];
  const open = openHand(scene, seat);
  const label = say(`${counted(left, "card")} left`, `剩 ${left} 张`);
  return h(
    `.ddz-seat.${side}`,
    { key: side },
    h(
      ".ddz-who",
      null,
      plate(scene, seat),
      h(
        ".ddz-left",
        { role: "img", "aria-label": label, is: { few: left <= 2 } },
        backArt(),
        h("b", null, left),
      ),
    ),
    open &&
      h(
        ".ddz-open.ddz-cards",
        null,
        open.map((card) => faceUp(card, scene.view.wild)),
      ),
    lastTurn(scene, seat, call),
  );
}

/** @param {number} count */
export function faceDown(count) {
  const vars = { count: count || 1, "phone-row": count || 1 };
  return h(
    ".ddz-hand",
    { key: "down", vars },
    times(count, (at) => h(".card", { vars: { at } }, backArt())),
  );
}

/** @param {string} words */
const bubble = (words) => h(".ddz-last", { key: words }, h(".bubble", null, words));

/** What a seat last did, until its turn comes round again.
 * @param {Scene} scene @param {number} seat @param {string | null} call what it said in the bidding */
export function lastTurn(scene, seat, call) {
  const { view } = scene;
  if (view.turn === seat) return null;
  if (view.phase === "bidding") return call && bubble(callWords(call));
  const [cards, factor] = [view.last[seat], doubleOf(scene, seat)];
  if (!cards) return factor && !view.played.flat().length && bubble(doublingWords(factor));
  if (!cards.length) return bubble(callWords("pass"));
  const beaten = view.leader !== null && view.leader !== seat;
  return h(
    ".ddz-last.ddz-cards",
    { key: String(cards), is: { beaten }, vars: { count: cards.length } },
    laidOut(cards, view.wild, view.last_ranks[seat]),
  );
}
