// Shows the page that the address names. Addresses are fragments, so any path prefix works.

import { roomAt } from "./room/rooms.js";
import { seatAt } from "./room/seats.js";
import { watchRooms } from "./room/watching.js";
import { button, h, render } from "./ui/dom.js";
import { coverPress } from "./ui/gestures.js";
import { clearOverlays, messageOf } from "./ui/overlays.js";
import { say } from "./ui/words.js";

/**
 * A page draws itself in `root`, and stops all that it does when `signal` aborts.
 * @typedef {{root: HTMLElement, id: string, query: URLSearchParams, signal: AbortSignal}} Visit
 */

/** @type {Record<string, () => Promise<{default: (visit: Visit) => Promise<void>}>>} */
const PAGES = {
  lobby: () => import("./lobby/page.js"),
  table: () => import("./room/page.js"),
  replay: async () => (await Promise.all([import("./replay/page.js"), replayStyles()]))[0],
};

/** @type {Promise<unknown> | undefined} */
let replaySheet;

/** Only replays need these. They go before any board's, which may override them. */
function replayStyles() {
  return (replaySheet ??= new Promise((done) => {
    const href = new URL("styles/replay.css", import.meta.url).href;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    link.onload = link.onerror = done;
    document.querySelector("link[href$='room.css']")?.after(link);
  }));
}

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  clearOverlays();
  coverPress();
  const [path, query] = location.hash.split("?");
  const [, page, id = ""] = path.split("/");
  const root = h(
    ".page",
    null,
    h(".spinner", { role: "status", "aria-label": say("Loading", "加载中") }),
  );
  document.getElementById("app")?.replaceChildren(root);
  document.title = "paipu 牌谱";
  // The lobby lists the reader's rooms itself, and a table looks after its own.
  const here = () => (page === "table" ? (seatAt(id) ?? roomAt(id))?.token : null);
  const known = Object.hasOwn(PAGES, page) ? page : "lobby";
  try {
    const { default: open } = await PAGES[known]();
    if (!signal.aborted)
      await open({ root, id: encodeURIComponent(id), query: new URLSearchParams(query), signal });
  } catch (error) {
    const why = h("p.refusal", { role: "alert" }, messageOf(error));
    const home = h("a.button.primary", { href: "./" }, say("To the lobby", "返回大厅"));
    render(
      root,
      h(
        ".panel.alone",
        null,
        h("h1", null, say("This page can’t be shown", "无法显示此页")),
        why,
        h(
          ".row",
          null,
          button("", say("Try again", "重试"), () => location.reload()),
          home,
        ),
      ),
    );
  }
  if (known !== "lobby") watchRooms(signal, ({ token, alone }) => !alone && token !== here());
}

addEventListener("hashchange", route);
addEventListener("paipu-language", route);
route();
