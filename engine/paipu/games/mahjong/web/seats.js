// What lies in front of each seat: its discards, melds, flowers and concealed tiles.

import { h, times } from "../../ui/dom.js";
import { nameplate, playerAt } from "../../ui/players.js";
import { phrase, say } from "../../ui/words.js";
import { shownTile } from "../../pieces/tiles.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

/** @type {Record<string, import("../../ui/words.js").Phrase>} */
export const WINDS = {
  E: ["East", "东"],
  S: ["South", "南"],
  W: ["West", "西"],
  N: ["North", "北"],
};

/** @param {Scene} scene @param {number} seat */
export const nameOf = (scene, seat) => h("bdi", null, playerAt(scene, seat).name);

/** @param {any[]} melds */
export function meldsOf(melds) {
  return melds.map(({ kind, tiles, claimed }) => {
    const concealed = kind === "concealed_kong";
    const faces = concealed ? [null, tiles[0] ?? null, tiles[0] ?? null, null] : tiles;
    const taken = faces.indexOf(claimed ?? "");
    const label = concealed ? { role: "group", "aria-label": say("concealed kong", "暗杠") } : null;
    return h(
      "span.mj-meld",
      label,
      faces.map((/** @type {string | null} */ tile, /** @type {number} */ at) =>
        shownTile(tile, { is: { claimed: at === taken } }),
      ),
    );
  });
}

/** The tiles that a seat is known to hold, and the one that stands apart. @param {Scene} scene @param {number} seat
 * @returns {{tiles: (string | null)[], apart: string | null}} */
export function concealedOf({ view, views, seat: me }, seat) {
  const { result } = view;
  const known = views?.[seat] ?? (seat === me ? view : null);
  /** @type {(string | null)[]} */
  const tiles = [...(result?.hands[seat] ?? known?.hand ?? [])];
  if (result) return { tiles, apart: result.winner === seat ? result.tile : null };
  const hidden = times(view.hand_sizes[seat] - tiles.length, () => null);
  if (known?.drawn) tiles.splice(tiles.lastIndexOf(known.drawn), 1);
  return { tiles: [...tiles, ...hidden], apart: known?.drawn ?? null };
}

/** @param {Scene} scene @param {number} seat @param {string} side */
export function rack(scene, seat, side) {
  const { tiles, apart } = concealedOf(scene, seat);
  const held = h(
    "span.mj-held",
    null,
    tiles.map((tile) => shownTile(tile)),
    apart && shownTile(apart, { is: { apart } }),
  );
  const label = say(`${playerAt(scene, seat).name}’s tiles`, `${playerAt(scene, seat).name} 的牌`);
  return h(
    `.mj-rack.${side}`,
    { key: side },
    h(".mj-turned", { role: "group", "aria-label": label }, held, meldsOf(scene.view.melds[seat])),
  );
}

/** @param {Scene} scene @param {number} seat @param {string} side @param {string | null} noticed a tile to pick out */
export function river(scene, seat, side, noticed) {
  const { discards, last_discarder: latest } = scene.view;
  const count = discards[seat].length;
  const tiles = discards[seat].map((/** @type {string} */ tile, /** @type {number} */ at) =>
    shownTile(tile, {
      key: `${at} ${tile}`,
      is: { latest: latest === seat && at === count - 1, noticed: tile === noticed },
    }),
  );
  const label = say(
    `${playerAt(scene, seat).name}’s discards`,
    `${playerAt(scene, seat).name} 的牌河`,
  );
  return h(
    `.mj-quarter.${side}`,
    { key: side },
    h(".mj-river", { role: "group", "aria-label": label, is: { long: count > 24 } }, tiles),
  );
}

/** @param {Scene} scene @param {number} seat @param {string} side */
export function plate(scene, seat, side) {
  const { winds, dealer, turn, flowers, walls, phase } = scene.view;
  const detail = [
    winds[seat] && phrase(WINDS[winds[seat]]),
    seat === dealer && say("dealer", "庄"),
  ];
  // While a tile is on offer, a seat knows only whether the wait is for its own answer.
  const active =
    phase === "claiming" || scene.legal.length
      ? seat === scene.seat && scene.legal.length > 0
      : seat === turn;
  return h(
    `.mj-plate.${side}`,
    { key: side },
    nameplate(scene, seat, active, detail.filter(Boolean).join(" · ")),
    h(
      ".mj-flowers",
      null,
      flowers[seat].map((/** @type {string} */ tile) => shownTile(tile)),
      // Private walls have no flowers, so their counts take this place.
      walls.length > 0 &&
        h("small.mj-wall", null, say(`wall: ${walls[seat]}`, `牌墙余 ${walls[seat]}`)),
    ),
  );
}
