// Where a room stands: which game this is, the totals, and the wait for a series' next deal.

import { h } from "../ui/dom.js";
import { avatar, clock, shownScore } from "../ui/players.js";
import { say, signed } from "../ui/words.js";

/** @typedef {import("../api.js").Update} Update */

/** @param {Update} update */
export function gameNumber({ round, settings: { series } }) {
  if (series) return say(`game ${round} of ${series}`, `第 ${round}/${series} 局`);
  return round > 1 && say(`game ${round}`, `第 ${round} 局`);
}

/** Whether a series waits for the last game's players. @param {Update} update */
export const betweenGames = ({ stage, round, settings }) =>
  stage === "waiting" && round > 1 && Boolean(settings.series);

/** @param {number | null} deadline by this browser's clock */
export const countdown = (deadline) =>
  deadline !== null &&
  h(
    "p.small.countdown",
    null,
    say("Next deal within", "下一局最迟"),
    clock({ deadline }),
    say("seconds", "秒后发牌"),
  );

/** The running totals, best first, from the second game on. @param {Update} update */
export function totalsStrip({ round, players, seat: mine }) {
  if (round === 1) return null;
  const items = players
    .flatMap((player, seat) => (player ? [{ ...player, seat }] : []))
    .sort((one, other) => other.total - one.total)
    .map(({ name, total, seat }) =>
      h(
        "li",
        { key: seat, is: { mine: seat === mine }, title: name },
        h("bdi.name", null, name),
        h("b", { is: { gain: total > 0, loss: total < 0 } }, signed(total)),
      ),
    );
  return h("ol.totals", { "aria-label": say("Totals", "累计得分") }, items);
}

/** @typedef {({name: string, bot?: unknown} | null)[]} Players */

/** @param {{players: Players, seat: number | null}} table @param {number} seat @param {import("../ui/dom.js").Child} place
 * @param {import("../ui/dom.js").Child} aside @param {number} score */
function row({ players, seat: mine }, seat, place, aside, score) {
  const { name = "", bot = null } = players[seat] ?? {};
  return h(
    "li",
    { is: { mine: seat === mine } },
    place && h("b.place", null, place),
    avatar({ name, bot: Boolean(bot) }),
    h("bdi.name", null, name),
    aside && h("small", null, aside),
    shownScore(score),
  );
}

/** A game's own order of finish, best first.
 * @param {Players} players @param {number | null} mine @param {import("../games/contract.js").Placing[]} placings */
export function placingList(players, mine, placings) {
  const rows = [...placings.entries()]
    .sort(([, one], [, other]) => one.place - other.place)
    .map(([seat, { place, detail, score }]) =>
      row({ players, seat: mine }, seat, place, detail, score),
    );
  return h("ul.seats.placings", null, rows);
}

/** A finished game's scores, or at the end of a series its standings. @param {Update} update */
export function scoreList(update) {
  const { standings, scores, players, round } = update;
  const totalOf = (/** @type {number} */ seat) => players[seat]?.total ?? 0;
  if (standings) {
    const rows = standings.map(({ place, seat, total }) =>
      row(update, seat, place, scores && say("this game ", "本局 ") + signed(scores[seat]), total),
    );
    return [h("h3", null, say("Final standings", "最终排名")), h("ul.seats.standings", null, rows)];
  }
  if (scores) {
    const rows = scores.map((score, seat) =>
      row(update, seat, null, round > 1 && say("total ", "累计 ") + signed(totalOf(seat)), score),
    );
    return h("ul.seats", null, rows);
  }
  const rows = players.map((player, seat) => player && row(update, seat, null, "", totalOf(seat)));
  return round > 1 && [h("h3", null, say("Totals", "累计得分")), h("ul.seats", null, rows)];
}
