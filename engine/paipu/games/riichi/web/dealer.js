// Every hand's wall, and each tile taken from it, derived again from the seed for the fairness check.

import { TILES as PLAIN } from "../../pieces/tiles.js";

const [DEALT, DREW, DREW_REPLACEMENT, DISCARDED, RIICHI_DECLARED] = [1, 2, 3, 4, 5];
const [INDICATOR_SHOWN, WON] = [12, 15];
// The tags of the events that begin an action. A deal draws on the stream of the action before it.
const ACTIONS = [DISCARDED, RIICHI_DECLARED, 8, 10, 11, 13, 14, 18];
const [KINDS, HAND] = [34, 13];
// Where each part of a wall begins, after the draws.
const [REPLACEMENTS, INDICATORS, URA_INDICATORS] = [70, 74, 79];

const TILES = [...PLAIN.slice(0, KINDS), "0m", "0p", "0s"];
const FIVES = ["5m", "5p", "5s"].map((five) => TILES.indexOf(five));

/** A red five is the first of its four. @param {boolean} redFives */
const fullSet = (redFives) =>
  TILES.slice(0, KINDS).flatMap((_, kind) => {
    const red = redFives && FIVES.includes(kind);
    return [red ? KINDS + FIVES.indexOf(kind) : kind, kind, kind, kind];
  });

/** In a hand, a red five comes just before the plain ones. @param {number} tile */
const placeOf = (tile) => (tile < KINDS ? tile : FIVES[tile - KINDS] - 0.5);

/** @param {import("../../fair/chance.js").Chance} stream @param {boolean} redFives */
function deal(stream, redFives) {
  const wall = stream.shuffle(fullSet(redFives));
  const hands = [0, 1, 2, 3].map(() =>
    wall.splice(0, HAND).sort((a, b) => placeOf(a) - placeOf(b)),
  );
  return {
    hands,
    wall,
    draws: wall.slice(0, REPLACEMENTS),
    replacements: wall.slice(REPLACEMENTS, INDICATORS),
    kanIndicators: wall.slice(INDICATORS + 1, URA_INDICATORS),
  };
}

/** @type {import("../../games/contract.js").Dealer} */
export default {
  versions: [1],
  pieces: ["tiles", "牌"],

  derive({ rules, events, chance, seat }) {
    /** Each is what the seed gives, and what the log has. @type {[unknown, unknown][]} */
    const pairs = [];
    /** @type {number[]} */
    const mine = [];
    let actions = 0;
    let tiles = deal(chance(0), rules.red_fives);
    for (const { tag, fields } of events) {
      if (ACTIONS.includes(tag)) actions++;
      if (tag === DEALT) {
        tiles = deal(chance(actions), rules.red_fives);
        pairs.push([[tiles.hands, tiles.wall], fields.slice(4)]);
        mine.push(...tiles.hands[seat]);
      } else if (tag === DREW || tag === DREW_REPLACEMENT) {
        const tile = (tag === DREW ? tiles.draws : tiles.replacements).shift() ?? -1;
        pairs.push([tile, fields[1]]);
        if (fields[0] === seat) mine.push(tile);
      } else if (tag === INDICATOR_SHOWN) {
        pairs.push([tiles.kanIndicators.shift() ?? -1, fields[0]]);
      } else if ((tag === DISCARDED || tag === RIICHI_DECLARED) && fields[4] !== null) {
        pairs.push([tiles.kanIndicators.shift() ?? -1, fields[4]]);
      } else if (tag === WON) {
        pairs.push([
          tiles.wall.slice(URA_INDICATORS, URA_INDICATORS + fields[4].length),
          fields[4],
        ]);
      }
    }
    return {
      derived: pairs.map(([derived]) => derived),
      logged: pairs.map(([, logged]) => logged),
      mine: mine.map((tile) => TILES[tile]),
    };
  },

  shown(event, seat) {
    if (event.type === "dealt_to") return event.hand;
    return ["drew", "drew_replacement"].includes(event.type) && event.seat === seat
      ? [event.tile]
      : [];
  },

  dealsAnew: (event) => event.type === "dealt_to",
  held: (view) => view.hand,
};
