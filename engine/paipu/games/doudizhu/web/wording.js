// The server's lines, labels and refusals, with small cards in place of their notation.

import { withCards } from "../../pieces/cards.js";
import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { callWords } from "./calls.js";
import { rankText } from "./faces.js";
import { placesOf } from "./plays.js";

// Ranks are cards only where a play is expected: as a whole label, or after these words.
const PLAY =
  /(?<=^|(?:Hint:|cannot play|beat|lacks|holds|tries|不能出|压不过|缺|只有|试图) |提示：)[2-9TJQKABR]+(?=$|[:;：；，（]| 压不过| [♦♣♥♠(])/;

// A play with wild cards, a card with what it stands for, and the wild rank.
const RANK = "(?:10|[2-9TJQKA])";
const WILD = new RegExp(
  `(${[
    String.raw`\b[2-9TJQKABR]+\*[2-9TJQKA]+\b`,
    `[♦♣♥♠]${RANK}=${RANK}`,
    `(?<=wild rank is |癞子是 |只能当 )${RANK}`,
    `(?<=[(（])${RANK}(?= is wild| 是癞子)`,
  ].join("|")})`,
);

/** What a refusal says of typing, the "it" that stood for a seat, and a refused move as it is stored.
 * @type {[RegExp, (...found: string[]) => string][]} */
const PHRASES = [
  [/: it has the lead/, () => " with the lead"],
  [/: its hand/, () => ": the hand"],
  [/: it is to answer the doubling/, () => " during the doubling"],
  [/to use a wild card, write/, () => "with wild cards they could be"],
  [/要用癞子，请写/, () => "用癞子可以当"],
  [/请输入 不叫，或 ?/, () => "只能不叫，或叫 "],
  [/请输入 (?=[叫抢]地主|不加倍)/, () => "只能"],
  [/(?<=^|试图 )pass(?=$|：)/, () => say("pass", "不要")],
  [/(?<=^|试图 )bid (\d+)(?=$|：)/, (bid, points) => say(bid, `叫 ${points} 分`)],
  [
    /(?<=^|试图 |提示：)(?:call|rob|double 4|double|show)(?=$|：)/,
    (call) => say(call, callWords(call)),
  ],
];

/** @param {string} words */
const smallWild = (words) => h("span.small-card.ddz-small-wild", null, rankText(words));

/** @param {string} written */
function withWildCards(written) {
  if (!written.includes("*")) return [smallWild(written)];
  return placesOf(written).flatMap(({ rank, filled }, at) => [
    at > 0 && " ",
    ...(filled ? [smallWild(`★${rank}`)] : withCards(rank, PLAY)),
  ]);
}

/** @param {string} text */
export function reword(text) {
  const plain = PHRASES.reduce((words, [phrase, better]) => words.replace(phrase, better), text);
  return plain
    .split(WILD)
    .flatMap((part, at) => (at % 2 ? withWildCards(part) : withCards(part, PLAY)));
}
