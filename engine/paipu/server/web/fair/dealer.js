// Decides how far a board's dealer can be trusted with the rules that a table is played under.

/**
 * A dealer that is not `certain` was written for other rules, such as a parent's or another
 * version's. If it derives the log's deal, that deal came from the seed; if not, nothing is proved.
 * @typedef {import("../games/contract.js").Dealer & {version: number, certain: boolean}} FittedDealer
 */

/**
 * Rules that have other events get no dealer, since it would pass over what chance did in those.
 * @param {{dealer?: import("../games/contract.js").Dealer, lineage?: import("../games/loading.js").Lineage}} play
 * @returns {FittedDealer | undefined}
 */
export function fitDealer({ dealer, lineage }) {
  if (!dealer || !lineage) return undefined;
  const version = lineage.version ?? 1;
  const certain = lineage.same_deal && dealer.versions?.includes(version);
  return certain || lineage.same_events ? { ...dealer, version, certain } : undefined;
}
