// Small parts of a table's page, and the panels that stand in for a table that cannot be shown.

import { choicesOf } from "../api.js";
import { isFixed } from "../lobby/rules.js";
import { button, h } from "../ui/dom.js";
import { remember, recall } from "../ui/memory.js";
import { linkToCopy } from "../ui/overlays.js";
import { say } from "../ui/words.js";
import { myName } from "./seats.js";

/** The room's one link, which leads to its latest game. @param {import("../api.js").Update} update */
export const inviteLink = ({ id, first }) => [
  linkToCopy(new URL(`#/table/${first ?? id}`, location.href).href),
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname) &&
    h(
      "p.small",
      null,
      say(
        "This link works on this computer only. For friends on your network, run paipu serve --lan and open the address that it prints.",
        "此链接仅在本机有效。想让同一网络的朋友加入，请运行 paipu serve --lan，并打开它显示的地址。",
      ),
    ),
];

/** @param {import("../api.js").Update} update */
export const invitation = (update) =>
  h(".field", null, say("Invite friends with this link", "用此链接邀请朋友"), inviteLink(update));

/** For a table whose socket has never opened. @param {string} complaint @param {boolean} final */
export function unreachablePanel(complaint, final) {
  return h(
    "main.panel.alone",
    null,
    h(
      "h1",
      null,
      final
        ? say("This table can’t be joined", "无法进入这张牌桌")
        : say("Connecting…", "正在连接…"),
    ),
    h(
      "p",
      { role: "alert" },
      complaint ||
        say("The server’s WebSocket has not answered yet.", "服务器的实时连接尚未响应。"),
    ),
    h("a.button.primary", { href: "#/" }, say("To the lobby", "返回大厅")),
  );
}

/** @param {() => void} resume */
export const resumeButton = (resume) =>
  button(".primary.big.resume", say("Play on this device", "在此设备上继续"), resume);

/** For someone who may not watch. @param {string} refusal @param {(() => void) | undefined} resume if the seat is their account's */
export function refusedPanel(refusal, resume) {
  return h(
    "main.panel.alone",
    null,
    h(
      "h1",
      null,
      resume
        ? say("You have a seat at this table", "你在这张牌桌上有座位")
        : say("You may not watch this table", "无法观看这张牌桌"),
    ),
    resume ? resumeButton(resume) : h("p.refusal", { role: "alert" }, refusal),
    h("a.button", { href: "#/", is: { primary: !resume } }, say("To the lobby", "返回大厅")),
  );
}

export function nameField() {
  const oninput = (/** @type {Event} */ { target }) =>
    remember("name", /** @type {HTMLInputElement} */ (target).value.trim() || null);
  return h(
    "label.field",
    null,
    say("Your name", "你的名字"),
    h("input", { value: myName(), maxlength: 24, autocomplete: "nickname", oninput }),
  );
}

/** A game's own choices for a seat, such as a hero; they are remembered for the next game.
 * @param {import("../api.js").GameInfo} game @param {import("../games/contract.js").Listing} listing
 * @param {object} rules those that the choices are for @param {() => void} redraw */
export function seatOptions(game, listing, rules, redraw) {
  // The server has its fixed rules already, and they may be too large to send.
  const open = Object.fromEntries(Object.entries(rules).filter(([key]) => !isFixed(game, key)));
  return listing.seatOptions?.(
    recall(`options ${game.name}`) ?? {},
    (options) => (remember(`options ${game.name}`, options), redraw()),
    (file) => choicesOf(game.name, open, file),
  );
}
