// The server's lines, labels and refusals, with small cards in place of their notation.

import { withCards } from "../../pieces/cards.js";
import { say } from "../../ui/words.js";

// Ranks are cards only where a play is expected: as a whole label, or after these words.
const PLAY =
  /(?<=^|(?:Hint:|cannot play|beat|lacks|holds|tries|不能出|压不过|缺|只有|试图) |提示：)[2-9TJQKABR]+(?=$|[:;：；，]| 压不过| [♦♣♥♠])/;

/** What a refusal says of typing, the "it" that stood for a seat, and a refused move as it is stored.
 * @type {[RegExp, (...found: string[]) => string][]} */
const PHRASES = [
  [/: it has the lead/, () => " with the lead"],
  [/: its hand/, () => ": the hand"],
  [/请输入 不叫，或 ?/, () => "只能不叫，或叫 "],
  [/(?<=^|试图 )pass(?=$|：)/, () => say("pass", "不要")],
  [/(?<=^|试图 )bid (\d+)(?=$|：)/, (bid, points) => say(bid, `叫 ${points} 分`)],
];

/** @param {string} text */
export function reword(text) {
  const plain = PHRASES.reduce((words, [phrase, better]) => words.replace(phrase, better), text);
  return withCards(plain, PLAY);
}
