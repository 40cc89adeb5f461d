// A game as the replay routes send it, unpacked into a scene for any move and any eyes.

/**
 * `changes`, `events` and `lines` have an entry for each seat; the last two have one more, unredacted.
 * Each event has a line, which may be empty.
 * @typedef {{changes: object[], events: any[][], lines: string[][], texts: string[] | null}} Move
 * @typedef {{seat: number, label: string | null, text: string, reason: string}} Refused
 * @typedef {{code: string, message: string, refused: Refused | null}} Finding
 * @typedef {{id: string, game: string, version: number, titles: Record<string, string>, players: string[],
 *   games: number | null, scores: number[] | null, moves: Move[], findings: Finding[],
 *   deal: string | null}} Replay
 */

/** Every seat's whole view after each move. @param {Replay} replay */
export function viewsOf({ moves }) {
  /** @type {any[]} */
  let views = [];
  return moves.map(
    ({ changes }) => (views = changes.map((changed, seat) => ({ ...views[seat], ...changed }))),
  );
}

/**
 * @param {Replay} replay @param {any[]} views @param {number} number @param {number | null} seat null for all hands
 * @param {boolean} stepped whether the move was reached from the one before
 * @param {string[]} lines
 * @returns {import("../games/contract.js").Scene}
 */
export function sceneOf({ moves, players }, views, number, seat, stepped, lines) {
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
    lines,
    deadline: null,
    replay: true,
    text: async () =>
      seat === null ? texts.map((text, at) => `${players[at]}\n${text}`).join("\n\n") : texts[seat],
  };
}
