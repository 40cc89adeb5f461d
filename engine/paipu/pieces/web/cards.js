// The 54 cards, drawn and named. A card is its text: "♠3", "♥T", "B" or "R".

import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { phrase, say } from "../ui/words.js";

/** The ranks, and then the cards, in the order of `Card` in Python, by which a log stores them. */
export const RANKS = "3456789TJQKA2BR";
export const DECK = [
  ...[...RANKS.slice(0, 13)].flatMap((rank) => [..."♦♣♥♠"].map((suit) => suit + rank)),
  "B",
  "R",
];

const [RED, BLACK, GOLD, SKIN] = ["#c9252b", "#1d2230", "#e0a93b", "#f7d7b5"];
const FACE = "0 0 100 140";

/** Each shape is centred on the origin, and 20 high. @type {Record<string, {name: import("../ui/words.js").Phrase, ink: string, shape: string}>} */
const SUITS = {
  "♦": {
    name: ["diamonds", "方块"],
    ink: RED,
    shape: "M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5z",
  },
  "♥": {
    name: ["hearts", "红桃"],
    ink: RED,
    shape: "M0 10C-3 4-9.5 1-9.5-4.5C-9.5-10.5-1.5-11 0-5C1.5-11 9.5-10.5 9.5-4.5C9.5 1 3 4 0 10z",
  },
  "♠": {
    name: ["spades", "黑桃"],
    ink: BLACK,
    shape:
      "M0-10.5C3-5 9-2.5 9 2.5C9 7.5 3 8 1 4.5Q1.2 8 3.5 10h-7Q-1.2 8-1 4.5C-3 8-9 7.5-9 2.5C-9-2.5-3-5 0-10.5z",
  },
  "♣": {
    name: ["clubs", "梅花"],
    ink: BLACK,
    shape:
      "M-2.6-1.7A4.6 4.6 0 1 1 2.6-1.7A4.6 4.6 0 1 1 .9 4Q1.2 8 3.5 10h-7Q-1.2 8-.9 4A4.6 4.6 0 1 1-2.6-1.7z",
  },
};

// A number card's pips, as rows from the top: 1 is a pip in the middle, and 2 a pip at each side.
/** @type {Record<string, string>} */
const PIPS = {
  2: "1.1",
  3: "111",
  4: "2.2",
  5: "212",
  6: "222",
  7: "212.2",
  8: "21212",
  9: "2.212.2",
  T: "212.212",
};

/** @type {Record<string, {robe: string, behind: string, before: string}>} */
const COURT = {
  J: {
    robe: "#2c7a5b",
    behind: `<path d="M-14-14q-5 14 0 20h28q5-6 0-20z" fill="#8a5a2b"/>`,
    before: `<path d="M6-20q6-17 19-15q-3 12-17 18z" fill="${GOLD}"/><path d="M-17-11q-2-15 17-15t17 15q-17-6-34 0z"/>`,
  },
  Q: {
    robe: "#7a3f8f",
    behind: `<path d="M-13-16q-9 18-6 32h38q3-14-6-32z" fill="#4a2c1a"/>`,
    before: `<path d="M-13-5q3-8 13-9q10 1 13 9v-12h-26z" fill="#4a2c1a"/><path d="M-12-16l-3-11 9 5 6-10 6 10 9-5-3 11z" fill="${GOLD}"/><circle cy="-21" r="2.2"/>`,
  },
  K: {
    robe: "#28508f",
    behind: `<path d="M-14-14q-5 12-2 22h32q3-10-2-22z" fill="#c9ccd4"/>`,
    before: `<path d="M-12 1q0 17 12 22q12-5 12-22q-4 6-12 2q-8 4-12-2z" fill="#e4e6ec"/><path d="M-3 7h6" stroke="${BLACK}"/><path d="M-14-12l-3-19 9 8 8-12 8 12 9-8-3 19z" fill="${GOLD}"/><path d="M-14-16h28v4h-28z"/>`,
  },
};

const HEAD = `<ellipse cy="-3" rx="12" ry="14" fill="${SKIN}"/><g fill="${BLACK}"><circle cx="-5" cy="-4" r="1.4"/><circle cx="5" cy="-4" r="1.4"/></g><path d="M-4 4q4 3.5 8 0" fill="none" stroke="#b4483c" stroke-width="1.4" stroke-linecap="round"/>`;

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
const pip = (suit, x, y, scale) =>
  `<path d="${SUITS[suit].shape}" transform="translate(${x} ${y}) scale(${scale})"/>`;

/** @param {string} suit @param {string} rank */
function middle(suit, rank) {
  if (rank === "A") return pip(suit, 69, 96, 2.5);
  if (rank in PIPS) {
    const rows = [...PIPS[rank]];
    const columns = (/** @type {string} */ row) =>
      row === "2" ? [54, 83] : row === "1" ? [68.5] : [];
    return rows
      .flatMap((row, at) =>
        columns(row).map((x) =>
          pip(suit, x, 46 + (76 * at) / (rows.length - 1), rows.length > 5 ? 0.8 : 0.95),
        ),
      )
      .join("");
  }
  const { robe, behind, before } = COURT[rank];
  return `<g transform="translate(12.6 17) scale(.87)"><rect x="36" y="38" width="57" height="95" rx="5" fill="#f6ecd2" stroke="${GOLD}"/>
    <g transform="translate(64.5 80)">${behind}<path d="M-27 52V30q2-14 18-18h18q16 4 18 18v22z" fill="${robe}"/>
    <path d="M-12 12L0 29l12-17 6 3L0 37l-18-22z" fill="${GOLD}"/><path d="M-9 11L0 27l9-16z" fill="${SKIN}"/>${HEAD}${before}
    <g fill="#fff">${pip(suit, 0, 44, 0.55)}</g></g></g>`;
}

/** @param {string} ink */
function joker(ink) {
  const letters = [..."JOKER"].map(
    (letter, at) => `<text x="15" y="${21 + 16.5 * at}">${letter}</text>`,
  );
  const bells = [
    [-26, -14],
    [0, -44],
    [26, -14],
  ].map(([x, y]) => `<circle cx="${x}" cy="${y}" r="3.6"/>`);
  return `<g fill="${ink}" font-size="19" font-weight="800" text-anchor="middle">${letters.join("")}</g>
    <g transform="translate(63 84)"><path d="M-10 8l-17 17 14-2-1 16L0 27l14 12-1-16 14 2L10 8z" fill="${ink}"/>
    <path d="M-6 10l6 24 6-24z" fill="${GOLD}"/>${HEAD}<circle cy="0" r="2.4" fill="${ink}"/>
    <path d="M-8-13Q-9-32 0-42Q9-32 8-13z" fill="${GOLD}"/>
    <path d="M-13-8q-3-14-13-8q6-24 26 0q20-24 26 0q-10-6-13 8q-13-7-26 0z" fill="${ink}"/><g fill="${GOLD}">${bells.join("")}</g></g>`;
}

/** @param {string} card */
function face(card) {
  const paper = `<rect x=".5" y=".5" width="99" height="139" rx="8" fill="#fffdf7" stroke="#b9b2a0"/>`;
  if (card.length === 1) return paper + joker(card === "R" ? RED : BLACK);
  const [suit, rank] = card;
  const index = rank === "T" ? `textLength="29" lengthAdjust="spacingAndGlyphs">10` : `>${rank}`;
  return `${paper}<g fill="${SUITS[suit].ink}"><text x="17" y="31" font-size="31" font-weight="700" text-anchor="middle" ${index}</text>
    ${pip(suit, 17, 50, 1.1)}${middle(suit, rank)}</g>`;
}

/** @param {string} card */
export const cardArt = (card) => art(`card-${DECK.indexOf(card)}`, FACE, () => face(card));

export const backArt = () =>
  art(
    "card-back",
    FACE,
    () => `<pattern id="lattice" width="12" height="12" patternUnits="userSpaceOnUse" x="2" y="4">
      <path d="M6 0l6 6-6 6-6-6z" fill="none" stroke="#e9b864" stroke-opacity=".45"/></pattern>
    <rect width="100" height="140" rx="8" fill="#fffdf7"/><rect x="5" y="5" width="90" height="130" rx="5" fill="#9e1f27"/>
    <rect x="10" y="10" width="80" height="120" rx="3" fill="url(#lattice)" stroke="#e9b864"/>
    <circle cx="50" cy="70" r="21" fill="#9e1f27" stroke="#e9b864" stroke-width="2"/>`,
  );

/** @param {string} card */
export function cardName(card) {
  if (card.length === 1)
    return card === "R" ? say("big joker", "大王") : say("small joker", "小王");
  const rank = card[1].replace("T", "10");
  const suit = phrase(SUITS[card[0]].name);
  return say(
    `${{ J: "jack", Q: "queen", K: "king", A: "ace" }[rank] ?? rank} of ${suit}`,
    suit + rank,
  );
}

/** A card face up, or with `null` face down. @param {string | null} card */
export const shownCard = (card) =>
  card === null
    ? h(".card", null, backArt())
    : h(".card", { key: card, role: "img", "aria-label": cardName(card) }, cardArt(card));

// A card as the server writes it, in either language. A rank alone is a card of no suit.
const WRITTEN = /[♦♣♥♠]?(?:10|[2-9TJQKA])|[BR]|[小大]王/g;
// Only these cannot be anything else: a rank alone may be a bid, a score or a count.
const UNMISTAKABLE = /[♦♣♥♠](?:10|[2-9TJQKA])|\b[BR]\b|[小大]王/;

/** @param {string} written */
function smallCard(written) {
  const card = { 小王: "B", 大王: "R" }[written] ?? written;
  const words = card === "B" || card === "R" ? cardName(card) : card.replace("T", "10");
  return h("span.small-card", { is: { red: /[♦♥R]/.test(card) } }, words);
}

/**
 * Text with small cards in place of those that it spells.
 * @param {string} text
 * @param {RegExp} [ranks] matches runs such as 33344 where they are cards; it may capture nothing
 */
export function withCards(text, ranks) {
  const runs = new RegExp(`(${ranks ? `${ranks.source}|` : ""}${UNMISTAKABLE.source})`);
  const cards = (/** @type {string} */ run) =>
    (run.match(WRITTEN) ?? []).flatMap((card, at) => [at > 0 && " ", smallCard(card)]);
  return text.split(runs).flatMap((part, at) => (at % 2 ? cards(part) : [part]));
}
