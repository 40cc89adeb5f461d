// A game as the replay routes send it, unpacked into a scene for any move and any eyes.

/**
 * `changes`, `events` and `lines` have an entry for each seat; the last two have one more, unredacted.
 * @typedef {{changes: object[], events: any[][], lines: string[][], texts: string[] | null}} Move
 * @typedef {{code: string, message: string, move: number}} Finding
 * @typedef {{id: string, game: string, version: number, titles: Record<string, string>, players: string[],
 *   number: number, games: number, scores: number[] | null, moves: Move[], findings: Finding[]}} Replay
 */

/** Every seat's whole view after each move. @param {Replay} replay */
export function viewsOf({ moves }) {
  /** @type {any[]} */
  let views = [];
  return moves.map(
    ({ changes }) => (views = changes.map((changed, seat) => ({ ...views[seat], ...changed }))),
  );
}

/** @param {Move} move @param {number | null} seat null for all hands */
export const linesOf = ({ lines }, seat) => lines[seat ?? lines.length - 1];

/**
 * @param {Replay} replay @param {any[]} views @param {number} number @param {number | null} seat null for all hands
 * @param {boolean} stepped whether the move was reached from the one before
 * @returns {import("../games/contract.js").Scene}
 */
export function sceneOf({ moves, players }, views, number, seat, stepped) {
  const move = moves[number];
  const texts = move.texts ?? [];
  return {
    view: views[seat ?? 0],
    views: seat === null ? views : null,
    seat: seat ?? 0,
    legal: [],
    labels: [],
    players: players.map((name) => ({ name })),
    events: stepped ? move.events[seat ?? views.length] : [],
    lines: linesOf(move, seat),
    deadline: null,
    text: async () =>
      seat === null ? texts.map((text, at) => `${players[at]}\n${text}`).join("\n\n") : texts[seat],
  };
}
