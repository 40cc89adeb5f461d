// The bar above a live table, and the totals beneath it.

import { icon } from "../ui/art.js";
import { button, h } from "../ui/dom.js";
import { bar, languageButton, tool } from "../ui/frame.js";
import { openDialog } from "../ui/overlays.js";
import { say } from "../ui/words.js";
import { tableToLeave } from "./commands.js";
import { invitation, inviteLink } from "./panels.js";
import { readerOf } from "./sitting.js";
import { betweenGames, gameNumber, totalsStrip } from "./standings.js";

/** @typedef {import("../api.js").Update} Update */
/** @typedef {import("../ui/dom.js").Child} Child */

/** @param {Update} update @param {string} title @param {() => Child} rules */
function titleButton(update, title, rules) {
  const last = update.previous && `#/table/${update.previous}?past`;
  const show = () =>
    openDialog(
      title,
      rules(),
      invitation(update),
      last && h("a.button", { href: last }, say("The last game’s result", "上一局的结果")),
    );
  const number = gameNumber(update);
  return button(
    ".table-title",
    [
      h("span", null, h("bdi", null, title), number && h("small.game-of", null, number)),
      icon("info"),
    ],
    show,
    { title: say("The table’s rules", "本桌规则") },
  );
}

/** @param {Update} update */
function inviteTool(update) {
  const { spectators } = update.settings;
  const title = spectators
    ? say("Invite friends to play or watch", "邀请朋友来玩或观战")
    : say("Invite friends to play", "邀请朋友来玩");
  const useful = spectators || update.over || (update.stage === "waiting" && !betweenGames(update));
  return useful && tool("link", say("Invite", "邀请"), () => openDialog(title, inviteLink(update)));
}

/**
 * @param {import("./commands.js").Table} table @param {import("./commands.js").Commands} commands
 * @param {{title: string, rules: () => Child, status: Child, keys: Child, side: Child}} parts
 */
export function toolbar(table, commands, { title, rules, status, keys, side }) {
  const { update } = table;
  const auto = Boolean(readerOf(update)?.autoplay);
  const autoplay = auto ? say("Take back", "取消托管") : say("Autoplay", "托管");
  return [
    bar(
      titleButton(update, title, rules),
      status,
      update.seat !== null &&
        update.stage === "playing" &&
        tool("bot", autoplay, commands.autoplay, { is: { "taking-back": auto } }),
      inviteTool(update),
      keys,
      languageButton(),
      side,
      tableToLeave(table) &&
        tool("quit", update.over ? say("Leave", "离桌") : say("Quit", "退出"), commands.quit),
    ),
    totalsStrip(update),
  ];
}
