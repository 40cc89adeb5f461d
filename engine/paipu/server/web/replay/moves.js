// A game as the replay routes send it, unpacked into a scene for any move and any eyes.

/** Keys and indexes from the top of a view. @typedef {(string | number)[]} Path */

/**
 * `changes`, `events` and `lines` have an entry for each seat; the last two have one more, unredacted.
 * Each event has a line, which may be empty.
 * @typedef {{changes: [Path, unknown][][], events: any[][], lines: string[][], texts: string[] | null}} Move
 * @typedef {{seat: number, label: string | null, text: string, reason: string}} Refused
 * @typedef {{code: string, message: string, refused: Refused | null, move?: number, detail?: string}} Finding
 *   It has a `move` if play went on after it.
 * @typedef {{id: string, game: string, version: number, titles: Record<string, string>, players: string[],
 *   games: number | null, scores: number[] | null, moves: Move[], findings: Finding[],
 *   deal: string | null}} Replay
 */

/** A copy with `value` at `path`, which shares all the rest.
 * @param {any} whole @param {Path} path @param {unknown} value @returns {any} */
function withValue(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  copy[key] = withValue(whole[key], rest, value);
  return copy;
}

/** Every seat's whole view after each move. @param {Replay} replay */
export function viewsOf({ moves }) {
  /** @type {any[]} */
  let views = [];
  return moves.map(({ changes }) => {
    views = changes.map((own, seat) =>
      own.reduce((view, change) => withValue(view, ...change), views[seat]),
    );
    return views;
  });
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
