// A series of games: which one this is, the wait for the next, and the standings.

import { isPassing, request } from "../api.js";
import { h } from "../ui/dom.js";
import { avatar, clock, shownScore } from "../ui/players.js";
import { say, signed } from "../ui/words.js";

/** @typedef {import("../api.js").Update} Update */

const POLL_MS = 2000;

/** @param {Update} update */
export function gameNumber({ round, settings: { series } }) {
  if (series) return say(`game ${round} of ${series}`, `第 ${round}/${series} 局`);
  return round > 1 && say(`game ${round}`, `第 ${round} 局`);
}

/** Whether the table waits for the last game's players. @param {Update} update */
export const betweenGames = ({ stage, round, settings }) =>
  stage === "waiting" && round > 1 && Boolean(settings.series);

/**
 * Reports the next table's deadline until it stops waiting, which this table's socket does not tell.
 * @param {string} id @param {string} token @param {AbortSignal} signal
 * @param {{waiting: (deadline: number | null) => void, begun: () => void}} listener
 */
export async function watchNextGame(id, token, signal, listener) {
  while (!signal.aborted) {
    try {
      const { stage, deadline } = await request(`tables/${id}`, { token });
      if (signal.aborted) return;
      if (stage !== "waiting") return listener.begun();
      listener.waiting(deadline);
    } catch (error) {
      if (!isPassing(error)) return;
    }
    await new Promise((wake) => setTimeout(wake, POLL_MS));
  }
}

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

/** @param {Update} update */
export function standingsList({ standings, players, seat: mine, scores }) {
  if (!standings) return null;
  const rows = standings.map(({ place, seat, name, total }) =>
    h(
      "li",
      { is: { mine: seat === mine } },
      h("b.place", null, place),
      avatar({ name, bot: Boolean(players[seat]?.bot) }),
      h("bdi.name", null, name),
      scores && h("small", null, say("this game ", "本局 "), signed(scores[seat])),
      shownScore(total),
    ),
  );
  return [h("h3", null, say("Final standings", "最终排名")), h("ul.seats.standings", null, rows)];
}
