// The lobby's lists of the reader's own: their tables, and with an account their recent games.

import { isAwaited } from "../room/sitting.js";
import { h } from "../ui/dom.js";
import { shownScore } from "../ui/players.js";
import { say } from "../ui/words.js";

/** @typedef {import("../account.js").Played} Played */
/** @typedef {import("../account.js").OwnTable} OwnTable */
/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {(table: Played) => Child} Describe */

/** @param {string} kind @param {string} title @param {HTMLElement[]} rows */
const section = (kind, title, rows) =>
  rows.length > 0 && h(`section.${kind}.tables`, null, h("h2", null, title), h("ul", null, rows));

/** A table that this browser has a seat at, as an account's are listed.
 * @param {import("../api.js").Update} update @returns {OwnTable} */
export const asOwnTable = (update) => ({
  id: update.id,
  game: update.game,
  name: update.settings.name,
  players: update.players.map((player) => player?.name ?? null),
  seat: update.seat ?? 0,
  stage: update.stage,
  ready: !isAwaited(update),
  to_act: update.legal.length > 0,
});

/** @param {OwnTable} table */
function tagOf({ to_act, ready, stage, players }) {
  if (to_act) return h("span.tag.open", null, say("Your turn", "轮到你了"));
  if (!ready) return h("span.tag.open", null, say("Waiting for you", "等你入座"));
  if (stage === "over") return h("span.tag", null, say("Between games", "局间"));
  if (stage === "playing") return h("span.tag", null, say("In play", "对局中"));
  return h(
    "span.tag",
    null,
    `${players.filter((name) => name !== null).length} / ${players.length}`,
  );
}

/** @param {OwnTable[]} tables @param {Describe} describe */
export function ownTablesSection(tables, describe) {
  const rows = tables.map((table) =>
    h(
      "li",
      { key: table.id },
      describe(table),
      tagOf(table),
      h("a.button.primary", { href: `#/table/${table.id}` }, say("Return", "回到座位")),
    ),
  );
  return section("own", say("Your tables", "我的牌桌"), rows);
}

/** @param {import("../account.js").PastGame[]} games @param {Describe} describe */
export function recentGamesSection(games, describe) {
  const rows = games.map((game) =>
    h(
      "li",
      { key: game.id },
      describe(game),
      game.scores
        ? shownScore(game.scores[game.seat])
        : h("span.tag", null, say("Abandoned", "已中止")),
      h("a.button", { href: `#/replay/${game.id}` }, say("Replay", "复盘")),
    ),
  );
  return section("recent", say("Your recent games", "最近的对局"), rows);
}
