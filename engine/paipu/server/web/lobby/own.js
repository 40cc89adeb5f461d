// The lobby's lists for a logged-in player: their unfinished tables, and their recent games.

import { h } from "../ui/dom.js";
import { shownScore } from "../ui/players.js";
import { say } from "../ui/words.js";

/** @typedef {import("../account.js").Played} Played */
/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {(table: Played) => Child} Describe */

/** @param {string} kind @param {string} title @param {HTMLElement[]} rows */
const section = (kind, title, rows) =>
  rows.length > 0 && h(`section.${kind}.tables`, null, h("h2", null, title), h("ul", null, rows));

/** @param {import("../account.js").OwnTable[]} tables @param {Describe} describe */
export function ownTablesSection(tables, describe) {
  const rows = tables.map((table) =>
    h(
      "li",
      { key: table.id },
      describe(table),
      table.to_act && h("span.tag.open", null, say("Your turn", "轮到你了")),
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
