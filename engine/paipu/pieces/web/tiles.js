// The tile faces, drawn and named. A tile is its text: "3m", "5z", "1f", or "0p" for a red five.

import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { lang, say } from "../ui/words.js";

const suit = (/** @type {string} */ letter) => [..."123456789"].map((rank) => rank + letter);

/** By index, as the log stores them. */
export const TILES = [
  ...suit("m"),
  ...suit("p"),
  ...suit("s"),
  "1z",
  "2z",
  "3z",
  "4z",
  "7z",
  "6z",
  "5z",
  ...suit("f").slice(0, 8),
];

const IVORY = "#fbf8ec";
/** @type {Record<string, string>} */
const INK = { r: "#c4202a", g: "#13783f", b: "#1b3d7c" };
const NUMERALS = "一二三四五六七八九";

// Each mark is its colour, x and y; a bamboo may add a tilt. The first number is the marks' size.
const DOTS = [
  "14 g30,23 b30,57",
  "10.5 b15,17 r30,40 g45,63",
  "11 b17,24 g43,24 g17,56 b43,56",
  "9.5 b15,18 g45,18 r30,40 g15,62 b45,62",
  "9 g19,15 g41,15 r19,45 r41,45 r19,65 r41,65",
  "7.6 g13,12 g30,20 g47,28 r20,50 r40,50 r20,67 r40,67",
  "8 b20,13 b40,13 b20,31 b40,31 b20,49 b40,49 b20,67 b40,67",
  "8 b12.5,17 b30,17 b47.5,17 r12.5,40 r30,40 r47.5,40 g12.5,63 g30,63 g47.5,63",
];
const BAMBOOS = [
  "30 g30,23 g30,57",
  "30 g30,23 g17,57 g43,57",
  "30 g18,23 g42,23 g18,57 g42,57",
  "30 g13,23 g47,23 r30,40 g13,57 g47,57",
  "30 g13,23 g30,23 g47,23 g13,57 g30,57 g47,57",
  "21 r30,16 g13,40 b30,40 g47,40 g13,64 b30,64 g47,64",
  "28 g9,22 g23,24,32 g37,24,-32 g51,22 g9,58 g23,56,-32 g37,56,32 g51,58",
  "21 g13,16 r30,16 b47,16 g13,40 r30,40 b47,40 g13,64 r30,64 b47,64",
];

/** @param {string} layout @param {(ink: string, size: number) => string} mark */
function laidOut(layout, mark) {
  const [size, ...marks] = layout.split(" ");
  const placed = marks.map((spec) => {
    const [x, y, tilt = 0] = spec.slice(1).split(",");
    return `<g transform="translate(${x} ${y}) rotate(${tilt})">${mark(INK[spec[0]], Number(size))}</g>`;
  });
  return placed.join("");
}

/** @param {string} ink @param {number} radius */
const dot = (ink, radius) =>
  `<circle r="${radius}" fill="${ink}"/><circle r="${radius * 0.6}" fill="none" stroke="${IVORY}" stroke-width="${radius * 0.17}"/><circle r="${radius * 0.18}" fill="${IVORY}"/>`;

/** @param {string} ink @param {number} length */
function bamboo(ink, length) {
  const end = length / 2 - 2;
  return `<g stroke="${ink}" stroke-linecap="round"><path d="M0 ${-end}V${end}" stroke-width="7" stroke-linecap="butt"/>
    <path d="M-3 ${-end}h6M-3 0h6M-3 ${end}h6" stroke-width="4"/></g><path d="M0 ${2 - end}V-2.5M0 2.5V${end - 2}" stroke="${IVORY}" stroke-width="1.4"/>`;
}

/** @param {number} count @param {(angle: number) => string} petal */
const around = (count, petal) =>
  Array.from({ length: count }, (_, at) => petal((360 * at) / count)).join("");

const ONE_DOT = `<g transform="translate(30 40)"><circle r="25" fill="${INK.g}"/>
  ${around(14, (angle) => `<ellipse cy="-19.5" rx="2.6" ry="3.4" fill="${IVORY}" transform="rotate(${angle})"/>`)}
  <circle r="14" fill="${IVORY}"/>${dot(INK.r, 11.5)}</g>`;

const BIRD = `<g fill="none" stroke-linecap="round" stroke-width="3.4"><path d="M32 46Q34 62 26 74M37 45Q48 58 50 72" stroke="${INK.g}"/><path d="M35 46Q42 60 38 75" stroke="${INK.r}"/>
  <path d="M7 58l22-3" stroke="${INK.g}"/><path d="M21 45l-3 11M27 46l-2 9" stroke="${INK.r}" stroke-width="1.6"/></g>
  <path d="M15 18q1-9 9-8t6 12q13 7 11 26q-24 5-26-14q0-6 3-11z" fill="${INK.g}"/><path d="M25 27q21-4 29 16q-21 4-29-16z" fill="${INK.b}" stroke="${IVORY}" stroke-width="1.2"/>
  <path d="M32 31q9 1 15 8" fill="none" stroke="${IVORY}"/><path d="M16 15l-10 4 11 3zM22 10q3-8 12-6q-2 7-8 8z" fill="${INK.r}"/><circle cx="22" cy="17" r="2.4" fill="${IVORY}"/><circle cx="21.6" cy="17" r="1.1"/>`;

const WHITE_DRAGON = `<g fill="none" stroke="${INK.b}"><rect x="11" y="12" width="38" height="56" rx="2" stroke-width="4"/><path d="M22 19h16l4 4v34l-4 4H22l-4-4V23z" stroke-width="1.8"/></g>`;

/** @param {string} text @param {string} ink @param {number} size @param {number} x @param {number} y */
const glyph = (text, ink, size, x, y) =>
  `<text class="brush" x="${x}" y="${y}" font-size="${size}" fill="${ink}" text-anchor="middle">${text}</text>`;

/** Each flower's character, English name, colour and number of petals. @type {[string, string, string, number][]} */
const FLOWERS = [
  ["春", "spring", "#e8739a", 5],
  ["夏", "summer", "#d8457a", 8],
  ["秋", "autumn", "#dd7a1c", 7],
  ["冬", "winter", "#5f9bd0", 6],
  ["梅", "plum", "#c4202a", 5],
  ["兰", "orchid", "#8a55b5", 3],
  ["竹", "bamboo flower", "#13783f", 4],
  ["菊", "chrysanthemum", "#dba512", 14],
];

/** @param {number} rank */
function flower(rank) {
  const [name, , colour, petals] = FLOWERS[rank - 1];
  const ink = rank <= 4 ? INK.r : INK.b;
  const petal = (/** @type {number} */ angle) =>
    `<ellipse cy="-8.5" rx="${Math.min(5, 26 / petals)}" ry="7.5" fill="${colour}" transform="rotate(${angle})"/>`;
  return `<path d="M35 50q-2 16-13 25M30 68q-14 0-21-14q15 1 21 14M29 70q15 5 24-4q-13-4-24 4" fill="${INK.g}" stroke="${INK.g}" stroke-width="1.5"/>
    <g transform="translate(36 46)">${around(petals, petal)}<circle r="3.6" fill="#f6d34a"/></g>
    ${glyph(name, ink, 25, 18, 27)}${glyph(String(((rank - 1) % 4) + 1), ink, 15, 49, 19)}`;
}

/** All in red, and with a spot for those who cannot tell the colour. @param {string} suit @returns {string} */
const redFive = (suit) =>
  face(`5${suit}`).replaceAll(INK.b, INK.r).replaceAll(INK.g, INK.r) +
  `<circle ${suit === "m" ? 'cx="6" cy="38"' : 'cx="30" cy="6"'} r="4" fill="${INK.r}"/>`;

/** @param {string} tile */
function face(tile) {
  if (tile[0] === "0") return redFive(tile[1]);
  const rank = Number(tile[0]);
  if (tile[1] === "m")
    return (
      glyph(NUMERALS[rank - 1].replace("五", "伍"), INK.b, 32, 30, 33) +
      glyph("萬", INK.r, 38, 30, 71)
    );
  if (tile[1] === "p") return rank === 1 ? ONE_DOT : laidOut(DOTS[rank - 2], dot);
  if (tile[1] === "s") return rank === 1 ? BIRD : laidOut(BAMBOOS[rank - 2], bamboo);
  if (tile[1] === "f") return flower(rank);
  return rank === 5
    ? WHITE_DRAGON
    : glyph("東南西北白發中"[rank - 1], INK["bbbbbgr"[rank - 1]], 50, 30, 58);
}

/** The corner mark of an export set, for those who do not read Chinese. @param {string} tile */
function index([rank, suit]) {
  const mark =
    suit === "m" ? Number(rank) || 5 : suit === "z" ? "ESWN"[Number(rank) - 1] : undefined;
  return mark
    ? `<text x="1" y="12" font-family="sans-serif" font-size="14" font-weight="700" fill="${INK.r}">${mark}</text>`
    : "";
}

/** @param {string} tile */
export const tileArt = (tile) =>
  art(`tile-${tile}-${lang}`, "0 0 60 80", () => face(tile) + (lang === "en" ? index(tile) : ""));

/** @param {string} tile @returns {string} */
export function tileName(tile) {
  if (tile[0] === "0") return say("red ", "赤") + tileName(`5${tile[1]}`);
  const rank = Number(tile[0]);
  if (tile[1] === "f") return say(FLOWERS[rank - 1][1], FLOWERS[rank - 1][0]);
  if (tile[1] === "z") {
    const english = [
      "east wind",
      "south wind",
      "west wind",
      "north wind",
      "white dragon",
      "green dragon",
      "red dragon",
    ];
    return say(
      english[rank - 1],
      ["东风", "南风", "西风", "北风", "白板", "发财", "红中"][rank - 1],
    );
  }
  const kind = "mps".indexOf(tile[1]);
  return say(
    `${rank} of ${["characters", "dots", "bamboo"][kind]}`,
    NUMERALS[rank - 1] + "万筒索"[kind],
  );
}

/** A tile face up, or with `null` face down. @param {string | null} tile @param {import("../ui/dom.js").Props} [props] */
export function shownTile(tile, props) {
  if (tile === null) return h("span.tile.down", props);
  return h(
    "span.tile",
    { role: "img", "aria-label": tileName(tile), "data-tile": tile, ...props },
    tileArt(tile),
  );
}

/** A tile small enough for a line of text. @param {string} tile */
export const inlineTile = (tile) =>
  shownTile(tile, { is: { inline: true }, title: tileName(tile) });

/** The tiles that notation such as "23m11z" lists. @param {string} notation */
export function tilesOf(notation) {
  const runs = [...notation.matchAll(/(\d+)([a-z])/g)];
  return runs.flatMap(([, ranks, suit]) => [...ranks].map((rank) => rank + suit));
}

const HONOURS = "东南西北白发中";
const FLOWER_NAMES = FLOWERS.map(([name]) => name).join("");
/** @param {string} digits of the suits */
const notation = (digits) => String.raw`\b(?:[${digits}]+[mps]|[1-7]+z|[1-8]+f)+\b`;
const SUITED_NAME = `[${NUMERALS}][万筒索]`;
// These characters are also parts of everyday words, so one is a tile only where it stands alone.
const LONE_NAME = `(?<=[ ：])[${HONOURS}${FLOWER_NAMES}](?=$|[ （，、：；])`;
const WRITTEN = new RegExp(`(${notation("1-9")}|${SUITED_NAME}|${LONE_NAME})`);
// Kept apart, since where there are no red fives "30s" is a time.
const WRITTEN_WITH_REDS = new RegExp(`(${notation("0-9")}|赤?${SUITED_NAME}|${LONE_NAME})`);

/** @param {string} written notation, or one tile's Chinese name */
function tilesWritten(written) {
  const [first, second, third] = written;
  if (first === "赤") return [`0${"mps"["万筒索".indexOf(third)]}`];
  if (NUMERALS.includes(first))
    return [`${NUMERALS.indexOf(first) + 1}${"mps"["万筒索".indexOf(second)]}`];
  if (HONOURS.includes(first)) return [`${HONOURS.indexOf(first) + 1}z`];
  return FLOWER_NAMES.includes(first) ? [`${FLOWER_NAMES.indexOf(first) + 1}f`] : tilesOf(written);
}

/** @param {string[]} parts words, with what is written of tiles between them */
const drawnIn = (parts) =>
  parts.map((part, at) => (at % 2 ? tilesWritten(part).map(inlineTile) : part));

/** The server's words, with a small tile for each that they write or name. @param {string} text */
export const withTiles = (text) => drawnIn(text.split(WRITTEN));

/** The same for a set that has red fives. @param {string} text */
export const withRedTiles = (text) => drawnIn(text.split(WRITTEN_WITH_REDS));
