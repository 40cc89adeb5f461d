// Loads a game's board, or the generic one in place of whatever the game lacks.

import { say } from "../ui/words.js";

/**
 * How a game's rules stand to those that its board was written for; boards.py explains each field.
 * @typedef {{version: number | null, same_deal: boolean, same_events: boolean}} Lineage
 * @typedef {{path: string, parts: string[], lineage: Lineage}} Entry
 */

/** Kept only while it is on its way: a server may restart with new games. @type {Promise<Record<string, Record<number, Entry>>> | undefined} */
let index;

function loadIndex() {
  index ??= fetch(new URL("index.json", import.meta.url))
    .then((reply) => reply.json())
    .finally(() => (index = undefined));
  return index;
}

/** @param {string} game @param {number} [version] the newest, if left out @returns {Promise<Entry | undefined>} */
async function entryOf(game, version) {
  const games = await loadIndex();
  const versions = Object.hasOwn(games, game) ? games[game] : {};
  return version === undefined
    ? Object.values(versions).find(({ path }) => path === game)
    : versions[version];
}

/** @type {Map<string, {link: HTMLLinkElement, loaded: Promise<unknown>}>} */
const sheets = new Map();

/** Loads a stylesheet once, and puts it in force. @param {string} href */
export function useSheet(href) {
  let sheet = sheets.get(href);
  if (!sheet) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    sheet = { link, loaded: new Promise((done) => (link.onload = link.onerror = done)) };
    sheets.set(href, sheet);
    document.head.append(link);
  }
  sheet.link.media = "all";
  return sheet.loaded;
}

/** @param {Entry | undefined} entry @param {string} part */
const fileOf = (entry, part) =>
  new URL(
    entry?.parts.includes(part) ? `${entry.path}/${part}` : `../generic/${part}`,
    import.meta.url,
  ).href;

/** The stylesheets that go with a part. @param {Entry | undefined} entry @param {string} part */
const sheetsOf = (entry, part) => [
  ...(entry?.parts.includes(part) ? [] : [fileOf(undefined, "style.css")]),
  fileOf(
    entry,
    part === "lobby.js" && entry?.parts.includes("lobby.css") ? "lobby.css" : "style.css",
  ),
];

/** As it is, for the board's author. @param {unknown} error */
const faultOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {Entry | undefined} entry @param {string} part */
async function load(entry, part) {
  const file = fileOf(entry, part);
  try {
    const [module] = await Promise.all([import(file), ...sheetsOf(entry, part).map(useSheet)]);
    if (!module.default) throw new Error("it has no default export");
    return module.default;
  } catch (error) {
    const [name, why] = [new URL(file).pathname, faultOf(error)];
    throw new Error(say(`${name} fails to load: ${why}`, `无法加载 ${name}：${why}`));
  }
}

/** A game whose `lobby.js` fails gets the generic entry, which says why.
 * @param {string} game @param {number} [version] @returns {Promise<import("./contract.js").Listing>} */
export async function loadListing(game, version) {
  const entry = await entryOf(game, version);
  try {
    /** @type {import("./contract.js").Listing} */
    const listing = await load(entry, "lobby.js");
    // Drawn once here, since a fault later on would take the whole lobby with it.
    listing.emblem?.();
    listing.seatOptions?.(
      {},
      () => {},
      async () => ({ choices: {}, notices: [] }),
    );
    return listing;
  } catch (error) {
    const why = faultOf(error);
    return { ...(await load(undefined, "lobby.js")), blurb: [why, why] };
  }
}

/** Those of all the games that have a board. */
export const loadListings = async () =>
  Promise.all(Object.keys(await loadIndex()).map((game) => loadListing(game)));

/** @param {string} game @param {number} [version]
 * @returns {Promise<import("./contract.js").Play & {lineage?: Lineage}>} */
export async function loadPlay(game, version) {
  const entry = await entryOf(game, version);
  // A board that began as a copy of another shares its class names.
  const own = [...sheetsOf(entry, "table.js"), fileOf(entry, "lobby.css")];
  for (const [href, { link }] of sheets) if (!own.includes(href)) link.media = "not all";
  return { ...(await load(entry, "table.js")), lineage: entry?.lineage };
}
