// The lobby: a game against bots in one click, and the live list of tables.

import { ownTables, recentGames } from "../account.js";
import { installedGames, keepSocket, request, titleOf } from "../api.js";
import { loadListing } from "../games/loading.js";
import { nameField, seatOptions } from "../room/panels.js";
import { seatAt, seatBot } from "../room/seats.js";
import { sit } from "../room/sitting.js";
import { watchRooms } from "../room/watching.js";
import { icon } from "../ui/art.js";
import { button, h, render } from "../ui/dom.js";
import { languageButton } from "../ui/frame.js";
import { singly } from "../ui/overlays.js";
import { phrase, say } from "../ui/words.js";
import { asOwnTable, ownTablesSection, recentGamesSection } from "./own.js";
import { presetsOf, suggestedRules, unusualRules } from "./rules.js";
import { openSettings, usualSettings } from "./settings.js";

/** @typedef {import("../api.js").GameInfo} GameInfo */
/** @typedef {{id: string, game: string, name: string, stage: string, players: (string | null)[], spectators?: boolean, rules?: object}} Listed */

const REFRESH_MS = 10_000;

/** @param {import("../app.js").Visit} visit */
export default async function open({ root, signal }) {
  const games = await installedGames().catch((error) => {
    if (error.cause?.status !== 404) throw error;
  });
  // The command that serves one log has no lobby.
  if (!games) return location.replace("#/replay/local");
  return showLobby(root, signal, games, await ownTables());
}

/** @param {HTMLElement} root @param {AbortSignal} signal @param {GameInfo[]} games
 * @param {import("../account.js").OwnTable[] | null} account */
async function showLobby(root, signal, games, account) {
  const listings = await Promise.all(games.map((game) => loadListing(game.name)));
  if (signal.aborted) return;
  /** @type {Listed[]} */
  let tables = [];
  let ofAccount = account ?? [];
  /** @type {import("../account.js").OwnTable[]} */
  let ofBrowser = [];
  /** @type {import("../account.js").PastGame[]} */
  let recent = [];
  let offline = false;
  /** Whether the tables come first. It is settled once, so that no button moves under a finger. @type {boolean | undefined} */
  let invited;

  /** @param {GameInfo} game @param {object} rules @param {object} settings @param {boolean} withBots */
  async function openTable(game, rules, settings, withBots) {
    const { id } = await request("tables", {
      body: { game: game.name, rules, ...usualSettings(game), ...settings },
    });
    const mine = await sit(id, game.name);
    try {
      const { players = [] } = withBots ? await request(`tables/${id}`, { token: mine.token }) : {};
      for (let seat = 1; seat < players.length; seat++) await seatBot(mine, id, game, seat, null);
    } finally {
      location.hash = `#/table/${id}`;
    }
  }

  const create = singly(openTable);
  const join = singly(async (/** @type {Listed} */ { id, game }) => {
    await sit(id, game);
    location.hash = `#/table/${id}`;
  });

  /** @param {GameInfo} game @param {number} place */
  function offer(game, place) {
    const listing = listings[place];
    const suggested = suggestedRules(game, listing);
    const againstBots = say("Play against bots", "人机对战");
    const quick = presetsOf(game, listing).map(({ label, about, rules }) =>
      button(".primary.big", phrase(label), () => create(game, rules, {}, true), {
        title: about && phrase(about),
      }),
    );
    const custom = () =>
      openSettings(titleOf(game), game, listing, (rules, settings) =>
        create(game, rules, settings, false),
      );
    // House rules may keep their parent's title.
    const ambiguous = games.some((other) => other !== game && titleOf(other) === titleOf(game));
    return h(
      "section.offer",
      { key: game.name, "data-game": game.name, "aria-label": titleOf(game) },
      h(".emblem", null, seatOptions(game, listing, suggested, draw) ?? listing.emblem?.()),
      h(
        "h2",
        null,
        ambiguous ? `${titleOf(game)} (${game.name})` : titleOf(game),
        h("small", null, say(`${game.seats} players`, `${game.seats} 人`)),
      ),
      h("p", null, listing.blurb && phrase(listing.blurb)),
      quick.length > 0 && h("small.caption", null, againstBots),
      h(
        ".row",
        null,
        quick.length
          ? quick
          : button(".primary.big", againstBots, () => create(game, suggested, {}, true)),
      ),
      button("", [icon("tune"), say("New table, for friends", "开桌，和朋友玩")], custom),
    );
  }

  /** Those with a table of their own come first. */
  function offers() {
    const all = games.map(offer);
    return [true, false].flatMap((own) =>
      all.filter((_, at) => Boolean(listings[at].blurb) === own),
    );
  }

  /** @param {Omit<Listed, "stage">} table */
  function describe(table) {
    const game = games.find(({ name }) => name === table.game);
    const title = game ? titleOf(game) : table.game;
    const listing = game && listings[games.indexOf(game)];
    const rules =
      game && listing && table.rules ? unusualRules(game, listing, table.rules, table.players) : [];
    const sitting = table.players.filter((player) => player !== null);
    return h(
      ".what",
      null,
      h("bdi.name", null, table.name || title),
      h(
        "small",
        null,
        table.name && `${title} · `,
        sitting.map((player, at) => [at > 0 && say(", ", "、"), h("bdi", null, player)]),
      ),
      rules.length > 0 && h("small.rules", null, rules.join(" · ")),
    );
  }

  /** @param {string} id */
  const isMine = (id) => Boolean(seatAt(id));

  /** @param {Listed} table */
  function row(table) {
    const open = games.some(({ name }) => name === table.game) || isMine(table.id);
    return h(
      "li",
      { key: table.id },
      describe(table),
      open ? waysIn(table) : h("span.tag", null, say("Game not offered", "不提供此游戏")),
    );
  }

  /** An unlisted table never changes the lobby's list, so the account's are asked for on a timer. */
  async function refreshAccount() {
    const [tables, games] = await Promise.all([ownTables(), recentGames()]);
    [ofAccount, recent] = [tables ?? ofAccount, games];
    draw();
  }

  /** @param {Listed} table */
  function waysIn(table) {
    const taken = table.players.filter((player) => player !== null).length;
    const mine = isMine(table.id);
    const joinable = !mine && taken < table.players.length;
    return [
      h(
        "span.tag",
        { is: { open: table.stage === "waiting" } },
        table.stage === "waiting" ? `${taken} / ${table.players.length}` : say("In play", "对局中"),
      ),
      joinable && button(".primary", say("Join", "加入"), () => join(table)),
      (mine || table.spectators) &&
        h(
          "a.button",
          { href: `#/table/${table.id}`, is: { primary: mine } },
          mine ? say("Return", "回到座位") : say("Watch", "观战"),
        ),
    ];
  }

  function draw() {
    const logo = h("img", { src: new URL("../icon.svg", import.meta.url).href, alt: "" });
    const own = [
      ...ofBrowser,
      ...ofAccount.filter(({ id }) => !ofBrowser.some((table) => table.id === id)),
    ];
    const others = tables.filter(({ id }) => !own.some((table) => table.id === id));
    const empty = offline
      ? say("Reconnecting…", "正在重连…")
      : own.length
        ? say("No other tables.", "没有其他牌桌。")
        : say(
            "No tables yet. Open one, and send your friends the link.",
            "还没有牌桌。开一桌，把链接发给朋友吧。",
          );
    render(
      root,
      h(
        "main.lobby",
        { is: { invited } },
        h(
          "header",
          null,
          h("h1", null, logo, "paipu", h("span", { lang: "zh-Hans" }, "牌谱")),
          nameField(),
          languageButton(),
        ),
        ownTablesSection(own, describe),
        h(".offers", null, offers()),
        h(
          "section.tables",
          null,
          h(
            "header",
            null,
            h("h2", null, say("Tables", "牌桌")),
            h(
              "a.button.plain",
              { href: "#/replay" },
              icon("upload"),
              say("Replay a log", "打开牌谱复盘"),
            ),
          ),
          others.length && !offline ? h("ul", null, others.map(row)) : h("p.empty", null, empty),
        ),
        recentGamesSection(recent, describe),
      ),
    );
  }

  // The reader's own tables come above the buttons, so they are waited for, but not for long.
  await new Promise((show) => {
    setTimeout(show, 1000);
    watchRooms(
      signal,
      () => true,
      (updates) => ((ofBrowser = updates.map(asOwnTable)), draw(), show(null)),
    );
  });
  if (signal.aborted) return;
  keepSocket("lobby/ws", signal, {
    message(message) {
      if (message.type !== "lobby") return;
      [tables, offline] = [message.tables, false];
      invited ??= tables.some(({ id, stage }) => stage === "waiting" || seatAt(id));
      draw();
    },
    down: () => ((offline = true), draw()),
  });
  if (account) {
    const timer = setInterval(() => document.hidden || refreshAccount(), REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    refreshAccount();
  }
  draw();
}
