// Checks a finished game's log against what this browser saw, taking nothing on the server's word.

import { choicesOf } from "../api.js";
import { concat, hex, sized, unhex, utf8 } from "./bytes.js";
import { Chance } from "./chance.js";
import { readLog } from "./log.js";
import { Sha256, sha256 } from "./sha256.js";

const [OPENED, SAT, REVEALED, CLOSED] = [-1, -2, -3, -7];

/**
 * Each check passed, failed, or could not be made (`null`).
 * @typedef {Record<"commitment" | "nonce" | "receipts" | "deal" | "cards", boolean | null>} Checks
 */

/**
 * Why the seat's nonce is not this browser's, where that is no fault of the server's: the seat was
 * dealt in with none, or its account gave one from another device.
 * @param {import("./log.js").StoredEvent[]} events @param {import("../room/seats.js").Seat | null} mine
 * @returns {"none" | "elsewhere" | null}
 */
export function nonceExcuse(events, mine) {
  if (!mine) return null;
  const [, , account, hash] = events.filter(({ tag }) => tag === SAT)[mine.seat]?.fields ?? [];
  if (mine.nonce === null) return hash ? "elsewhere" : "none";
  // Once ours is revealed, nothing may take its place.
  const replaceable = account && hash && !mine.promise;
  return replaceable && hex(hash) !== hex(sha256(unhex(mine.nonce))) ? "elsewhere" : null;
}

/**
 * Throws if `file` cannot be read as one finished game.
 * @param {Uint8Array} file @param {{id: string, game: string}} table
 * @param {import("../room/seats.js").Seat | null} mine
 * @param {import("./dealer.js").FittedDealer} [dealer]
 * @returns {Promise<Checks>}
 */
export async function checkDeal(file, table, mine, dealer) {
  const events = readLog(file);
  const fieldsOf = (/** @type {number} */ tag) =>
    events.filter((event) => event.tag === tag).map((event) => event.fields);
  if (events[0]?.tag !== OPENED || fieldsOf(OPENED).length > 1 || events.at(-1)?.tag !== CLOSED) {
    throw new RangeError("it is not one whole game");
  }
  const [game, , rules, committed, seed, origin, setup, , forks] = events[0].fields;
  const commitment = hex(
    sha256(utf8("paipu/commitment/1"), sized(utf8(game)), sized(utf8(rules)), seed),
  );
  const receipts = mine?.receipts ?? [];

  const sitters = fieldsOf(SAT);
  const revealed = new Map(fieldsOf(REVEALED).map(([seat, nonce]) => [seat, nonce]));
  const nonces = sitters.map((_, seat) => revealed.get(seat) ?? new Uint8Array());
  const noncesAsPromised = sitters.every(([, , , hash], seat) =>
    hash ? hex(sha256(nonces[seat])) === hex(hash) : !revealed.has(seat),
  );

  const running = new Sha256();
  const digests = events.slice(0, -1).map((event) => hex(running.update(event.bytes).digest()));
  // Only a receipt that covers every seat stops a nonce from being chosen after ours is known.
  const seatsFixed =
    digests.indexOf(mine?.promise?.digest ?? "") >=
    events.findLastIndex((event) => event.tag === SAT);

  const nonceUsed =
    mine && !nonceExcuse(events, mine)
      ? hex(nonces[mine.seat] ?? []) === mine.nonce && seatsFixed
      : null;

  const own = events.filter((event) => event.tag >= 0);
  const dealt = own.length > 0;
  const key = concat(utf8("paipu/chance/1"), seed, ...nonces.map(sized));
  const { deal = null, cards = null } =
    dealt && dealer
      ? await dealAgain(dealer, mine, {
          version: dealer.version,
          rules: JSON.parse(rules),
          options: sitters.map(([, , , , options]) => JSON.parse(options ?? "null")),
          events: own,
          chance: (index) => new Chance(key, index),
          seat: mine?.seat ?? 0,
          choices: async () => (await choicesOf(table.game, JSON.parse(rules))).choices,
        })
      : {};
  const unarranged = origin === "drawn" && setup === null && forks.length === 0;

  return {
    commitment:
      game === table.game &&
      commitment === hex(committed) &&
      commitment.slice(0, 16) === table.id &&
      receipts.every((receipt) => receipt.commitment === commitment),
    nonce: dealt ? noncesAsPromised && nonceUsed : null,
    receipts:
      digests.at(-1) === hex(events[events.length - 1].fields[0]) &&
      mine &&
      receipts.length > 0 &&
      receipts.every((receipt) => digests.includes(receipt.digest)),
    deal: unarranged && deal,
    cards,
  };
}

/**
 * Only a dealer that was written for these very rules can fail a deal.
 * @param {import("./dealer.js").FittedDealer} dealer @param {import("../room/seats.js").Seat | null} mine
 * @param {import("../games/contract.js").Evidence} evidence
 * @returns {Promise<Partial<Checks>>}
 */
async function dealAgain(dealer, mine, evidence) {
  let again;
  try {
    again = await dealer.derive(evidence);
  } catch (error) {
    if (dealer.certain) throw error;
    return {};
  }
  const deal = JSON.stringify(again.derived) === JSON.stringify(again.logged);
  const cards = mine && String(again.mine) === String(mine.shown) && !mine.strayed;
  if (dealer.certain) return { deal, cards };
  return deal ? { deal, cards: cards || null } : {};
}
