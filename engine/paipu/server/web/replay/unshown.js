// What stands in for a game or a log that cannot be shown: why not, and a way on.

import { codeOf, isPassing } from "../api.js";
import { button, h, render } from "../ui/dom.js";
import { messageOf } from "../ui/overlays.js";
import { say } from "../ui/words.js";
import { alertOf } from "./chooser.js";
import { Heading } from "./heading.js";
import { keepPickerFocus } from "./keys.js";
import { addressOf } from "./logs.js";

/** @param {string} href @param {string} label */
const link = (href, label) => h("a.button", { href }, label);

/** @param {any} error */
const retryButton = (error) =>
  error.cause &&
  isPassing(error) &&
  button(".primary", say("Try again", "重试"), () => dispatchEvent(new Event("hashchange")));

/**
 * Keeps the log's verdict and its other games within reach.
 * @param {import("../app.js").Visit} visit @param {import("./logs.js").Log} log
 * @param {number | null} number null if the address has none that could be a game's
 * @param {number | null} games @param {unknown} error
 */
export function showUnshown(visit, log, number, games, error) {
  if (visit.signal.aborted || !log.audit) return;
  const stage = h("main.stage");
  const heading = new Heading(log, log.audit, number, games, visit.signal, draw);

  function draw() {
    const last = heading.games ?? Infinity;
    /** @param {string} label @param {number} game */
    const step = (label, game) =>
      game >= 1 && game <= last && link(addressOf(log, { game }), label);
    const known = number !== null && number >= 1 && number <= last;
    heading.draw(h("bdi", null, log.name ?? say("Replay", "复盘")));
    render(
      stage,
      h(
        ".veil",
        null,
        h(
          ".panel",
          null,
          h(
            "h2",
            null,
            known
              ? say(`Game ${number} cannot be shown`, `无法显示第 ${number} 局`)
              : say("There is no such game", "没有这一局"),
          ),
          alertOf(messageOf(error)),
          h(
            ".row",
            null,
            retryButton(error),
            known
              ? [
                  step(say("Previous game", "上一局"), number - 1),
                  step(say("Next game", "下一局"), number + 1),
                ]
              : step(say("First game", "第一局"), 1),
            last > 1 && button("", say("All games", "全部牌局"), () => heading.openReport()),
            last === 1 && log.name && link("#/replay", say("Another file", "换一个文件")),
          ),
        ),
      ),
    );
  }

  visit.root.replaceChildren(h(".room.replay.unshown", null, heading.element, stage));
  draw();
  keepPickerFocus(visit.root, visit.signal);
}

/** For an address that leads to no log at all. @param {string} id @param {any} error */
export function deadEndPanel(id, error) {
  const code = codeOf(error);
  const missing = code === "not_found" || code === "wrong_method";
  let why = messageOf(error);
  if (missing && id === "local")
    why = say(
      "This address works only in the viewer that paipu replay --web opens, on the computer that runs it.",
      "此地址只能用于 paipu replay --web 打开的复盘页面，且仅限运行该命令的电脑。",
    );
  else if (missing)
    why = say(
      "This server has no game at this address. Check that the link is whole.",
      "本服务器上没有这个地址所指的牌局，请检查链接是否完整。",
    );
  else if (code === "wrong_stage")
    why = say(
      "This game is not over yet, and a replay shows every hand.",
      "这一局还没有结束，而复盘会显示所有手牌。",
    );
  const ways =
    code === "viewer_only"
      ? link("#/replay/local", say("Open its first game", "打开第一局"))
      : (missing || id !== "local") && [
          code === "wrong_stage"
            ? link(`#/table/${id}`, say("To the table", "前往牌桌"))
            : link("#/replay", say("Replay a log", "打开牌谱复盘")),
          link("#/", say("To the lobby", "返回大厅")),
        ];
  return h(
    "main.panel.alone",
    null,
    h("h1", null, say("There is no replay to show", "没有可显示的复盘")),
    alertOf(why),
    h(".row", null, retryButton(error), ways),
  );
}
