// What a game's folder gives the rest of the client, and how that folder is found.

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} [bot]
 * @property {boolean} [away]
 */

/**
 * One moment of a game, as one seat sees it.
 * @typedef {object} Scene
 * @property {any} view
 * @property {string[]} legal
 * @property {string[]} labels each of `legal`, worded for people
 * @property {number | null} seat null for a spectator
 * @property {Player[]} players
 * @property {any[]} events those that have just led to this moment
 * @property {string[]} lines the latest events, in words
 * @property {any[] | null} views every seat's view, where all hands are shown
 * @property {number | null} deadline for the move awaited, by this browser's clock
 * @property {() => Promise<string>} text the table as the terminal would show it
 */

/** @typedef {{action: string, label: string}} Advice */

/**
 * @typedef {object} Controls
 * @property {() => Promise<Advice | null>} hint null if none can be had
 * @property {(action: string) => void} act
 * @property {() => void} redraw
 */

/**
 * @typedef {object} Board
 * @property {(scene: Scene) => void} show takes in a new moment
 * @property {() => HTMLElement} draw
 */

/** @typedef {import("../ui/words.js").Phrase} Phrase */
/** @typedef {import("../ui/dom.js").Child} Child */

/**
 * What the fairness check knows of a finished game, and hands to the game's own dealer.
 * @typedef {object} Evidence
 * @property {any} rules
 * @property {any[]} options by seat
 * @property {import("../fair/log.js").StoredEvent[]} events the game's own
 * @property {(index: number) => import("../fair/chance.js").Chance} chance
 * @property {number} seat
 */

/**
 * @typedef {object} Dealer
 * @property {(evidence: Evidence) => {derived: unknown, logged: unknown, mine: string[]}} derive
 *   the deal from the seed, the deal in the log, and the cards that the former gives the seat
 * @property {(event: any, seat: number) => string[]} shown the cards that an event gave the seat
 * @property {(view: any) => string[]} held the cards in the hand that is drawn on screen
 */

/** @typedef {{label: Phrase, values: [value: unknown, english: string, chinese: string][]}} RuleWords */

/**
 * A game's `lobby.js`: all that is needed before play.
 * @typedef {object} Listing
 * @property {Phrase} [blurb]
 * @property {() => Child} [emblem] shown where there are no `seatOptions`
 * @property {{label: Phrase, rules: object}[]} [presets] each is one click from a game
 * @property {Record<string, RuleWords>} [rules]
 * @property {(chosen: any, choose: (options: object) => void) => Child} [seatOptions]
 */

/**
 * A game's `table.js`.
 * @typedef {object} Play
 * @property {(controls: Controls) => Board} board
 * @property {(scene: Scene) => Child} [result] how the score came about
 * @property {Dealer} [dealer]
 */

/** @type {Promise<string[]> | undefined} */
let folders;

/** @param {string} game */
async function folderOf(game) {
  folders ??= fetch(new URL("index.json", import.meta.url)).then((reply) => reply.json());
  const name = (await folders).includes(game) ? game : "generic";
  return new URL(`${name}/`, import.meta.url);
}

/** @type {Map<string, Promise<unknown>>} */
const styled = new Map();

/** @param {string} game @param {string} part */
async function load(game, part) {
  const folder = await folderOf(game);
  const href = new URL("style.css", folder).href;
  if (!styled.has(href)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    styled.set(href, new Promise((done) => (link.onload = link.onerror = done)));
    document.head.append(link);
  }
  const [module] = await Promise.all([import(new URL(part, folder).href), styled.get(href)]);
  return module.default;
}

/** @param {string} game @returns {Promise<Listing>} */
export const loadListing = (game) => load(game, "lobby.js");

/** @param {string} game @returns {Promise<Play>} */
export const loadPlay = (game) => load(game, "table.js");
