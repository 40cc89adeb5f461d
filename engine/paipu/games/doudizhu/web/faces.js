// Cards as this table shows them: wild ones marked, and plays laid out as players lay them.

import { cardArt, cardName, DECK } from "../../pieces/cards.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { lang, say } from "../../ui/words.js";
import { byRank, copies } from "./plays.js";

const [FACE, VIOLET] = ["0 0 100 140", "#7a2bc2"];
const STAR = "M0-10l2.9 6.3 6.9.8-5.1 4.7 1.4 6.8L0 5.2l-6.1 3.4 1.4-6.8-5.1-4.7 6.9-.8z";

/** @param {string} rank */
export const rankText = (rank) => rank.replace("T", "10");

/** @param {string} card @param {string | null} wild */
export const isWild = (card, wild) => card.at(-1) === wild;

/** The wild cards first. @param {string[]} cards @param {string | null} wild */
export const gathered = (cards, wild) =>
  [...cards].sort((a, b) => +isWild(b, wild) - +isWild(a, wild));

/** It lies in the strip that a fan leaves in sight. @param {number} y */
const badge = (y) =>
  `<g transform="translate(17 ${y})" fill="#fff"><circle r="14" fill="${VIOLET}"/>${say(
    `<path d="${STAR}"/>`,
    `<text y="7" font-size="19" font-weight="700" font-family="sans-serif" text-anchor="middle">癞</text>`,
  )}</g>`;

const markArt = () => art(`ddz-wild-${lang}`, FACE, () => badge(77));

/** A wild card with the rank that it stands for as its index, and its own name beneath.
 * @param {string} card @param {string} rank */
function standInArt(card, rank) {
  const fitted = rank === "T" ? `textLength="29" lengthAdjust="spacingAndGlyphs"` : "";
  const own = [...card].map(
    (sign, at) => `<text x="17" y="${100 + 24 * at}">${rankText(sign)}</text>`,
  );
  return art(
    `ddz-${DECK.indexOf(card)}-as-${rank}-${lang}`,
    FACE,
    () => `<rect x=".5" y=".5" width="99" height="139" rx="8" fill="#fffdf7" stroke="#b9b2a0"/>
    <g fill="${VIOLET}" font-weight="700" text-anchor="middle"><text x="17" y="31" font-size="31" ${fitted}>${rankText(rank)}</text>
    <path d="${STAR}" transform="translate(66 92) scale(2.7)"/><g fill="#6b6250" font-size="22">${own.join("")}</g></g>${badge(54)}`,
  );
}

/** @param {string} card @param {string | null} wild */
export const faceOf = (card, wild) => [
  cardArt(card),
  isWild(card, wild) && h("span.ddz-mark", null, markArt()),
];

/** @param {string} card @param {string | null} wild */
export const nameOf = (card, wild) =>
  cardName(card) + (isWild(card, wild) ? say(", wild", "（癞子）") : "");

/** @param {string} card @param {string | null} wild @param {string} [rank] what it stands for */
export function faceUp(card, wild, rank = card.slice(-1)) {
  const itself = card.endsWith(rank);
  const as = itself ? "" : say(`, as ${rankText(rank)}`, `当 ${rankText(rank)}`);
  return h(
    ".card",
    {
      key: itself ? card : `${card}=${rank}`,
      role: "img",
      "aria-label": nameOf(card, wild) + as,
      is: { "ddz-wild": isWild(card, wild) },
    },
    itself ? faceOf(card, wild) : standInArt(card, rank),
  );
}

/** The card that tells which rank is wild. @param {string} rank */
export const wildRankCard = (rank) =>
  h(
    ".card.ddz-wild",
    {
      key: rank,
      role: "img",
      "aria-label": say(`${rankText(rank)} is wild`, `癞子是 ${rankText(rank)}`),
    },
    art(
      `ddz-rank-${rank}`,
      FACE,
      () => `<rect width="100" height="140" rx="8" fill="#fffdf7"/>
      <text x="50" y="88" fill="${VIOLET}" font-size="80" font-weight="700" text-anchor="middle">${rankText(rank)}</text>`,
    ),
  );

/** The ranks of which there are most go first, and then the higher.
 * @param {string[]} cards @param {string | null} wild @param {string | null} ranks what each stands for */
export function laidOut(cards, wild, ranks) {
  const read = ranks ?? cards.map((card) => card.at(-1)).join("");
  return cards
    .map((card, at) => ({ card, rank: read[at], alike: copies(read, read[at]) }))
    .sort(
      (a, b) =>
        b.alike - a.alike ||
        byRank(b.rank, a.rank) ||
        +isWild(a.card, wild) - +isWild(b.card, wild),
    )
    .map(({ card, rank }) => faceUp(card, wild, rank));
}
