// Finds the game to replay: a finished table's, a file that the reader chooses, or the command's.

import { request } from "../api.js";
import { seatAt } from "../room/seats.js";
import { icon } from "../ui/art.js";
import { h, render } from "../ui/dom.js";
import { messageOf } from "../ui/overlays.js";
import { say } from "../ui/words.js";
import { unshownPanel } from "./picker.js";
import { view } from "./viewer.js";

/** The file last chosen. The server keeps no copy, so it is sent again for each game in it. @type {File | undefined} */
let chosen;

/** Shows the game that the address names. If only that game is at fault, offers the log's others.
 * @param {import("../app.js").Visit} visit @param {File} [file] */
async function showGame(visit, file) {
  const number = Number(visit.query.get("game")) || 1;
  const name = file ? `&name=${encodeURIComponent(file.name)}` : "";
  let replay;
  try {
    replay = await request(`replay?game=${number}${name}`, { body: file });
    await view(visit, replay);
  } catch (error) {
    const { games = 0 } = replay ?? /** @type {any} */ (error).cause ?? {};
    const others = number <= games ? games - 1 : games;
    if (!others) throw error;
    render(visit.root, unshownPanel(visit.id, number, games, messageOf(error)));
  }
}

/** @param {import("../app.js").Visit} visit */
export default async function open(visit) {
  const { id } = visit;
  if (id === "local") return showGame(visit);
  if (id && id !== "file")
    return view(visit, await request(`tables/${id}/replay`, { token: seatAt(id)?.token }));

  /** @param {File} file */
  async function upload(file) {
    try {
      await showGame({ ...visit, id: "file" }, file);
      chosen = file;
    } catch (error) {
      ask(messageOf(error));
    }
  }

  /** @param {string} [problem] */
  function ask(problem) {
    /** @param {Event} event */
    const onchange = ({ target }) => {
      const file = /** @type {HTMLInputElement} */ (target).files?.[0];
      render(visit.root, h(".spinner"));
      return file ? upload(file) : ask();
    };
    render(
      visit.root,
      h(
        "main.panel.alone",
        null,
        h("h1", null, say("Replay a log", "打开牌谱复盘")),
        h(
          "label.drop",
          null,
          icon("upload"),
          say("Choose a .paipu file, or drop it here", "选择 .paipu 文件，或拖到这里"),
          h("input", { type: "file", onchange }),
        ),
        problem
          ? h("p.finding", { role: "alert" }, problem)
          : h(
              "p.small",
              null,
              say(
                "The server reads and audits it, and keeps no copy.",
                "服务器只读取并审计，不保留副本。",
              ),
            ),
        h("a.button", { href: "#/" }, say("To the lobby", "返回大厅")),
      ),
    );
  }

  return id && chosen ? upload(chosen) : ask();
}
