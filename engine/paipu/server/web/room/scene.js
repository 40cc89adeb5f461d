// A server's update as a board takes it.

import { request } from "../api.js";

/**
 * @param {import("../api.js").Update} update
 * @param {{live: boolean, lines: string[], token: string | undefined, connection: {skew: number}, stage: Element}} page
 *   `live` if its events have only just happened
 * @returns {import("../games/contract.js").Scene}
 */
export function sceneOf(update, { live, lines, token, connection, stage }) {
  const { id, view, legal, labels, seat, over, deadline } = update;
  return {
    view,
    legal,
    labels,
    seat,
    players: update.players.map((player) => ({
      name: player?.name ?? "",
      bot: Boolean(player?.bot),
      away: !player?.bot && !player?.connected && !over,
      autoplay: player?.autoplay && !over,
    })),
    events: live ? update.events : [],
    lines,
    views: null,
    hints: update.settings.hints,
    get deadline() {
      return deadline === null ? null : deadline + connection.skew;
    },
    async text() {
      const width = stage.clientWidth < 700 ? 42 : 76;
      return (await request(`tables/${id}/text?width=${width}`, { token })).text;
    },
  };
}
