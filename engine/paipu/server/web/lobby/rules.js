// The rule options that a server has fixed, which the lobby must neither offer nor send.

/** @typedef {import("../api.js").GameInfo} GameInfo */

/** @param {GameInfo} game @param {string} key */
export const isFixed = (game, key) => game.rules.properties?.[key]?.enum?.length === 1;

/**
 * A game's one-click games. If they differ by a fixed option, their labels no longer hold.
 * @param {GameInfo} game @param {import("../games/contract.js").Listing} listing
 * @returns {NonNullable<import("../games/contract.js").Listing["presets"]>}
 */
export function presetsOf(game, { presets }) {
  const usable = presets?.every(
    ({ rules }) => !Object.keys(rules).some((key) => isFixed(game, key)),
  );
  return presets && usable ? presets : [{ label: ["Play against bots", "人机对战"], rules: {} }];
}
