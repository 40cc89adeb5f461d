// Finds the game that the address names, and shows it or else says why not.

import { codeOf } from "../api.js";
import { render } from "../ui/dom.js";
import { messageOf } from "../ui/overlays.js";
import { say } from "../ui/words.js";
import { alertOf, askForFile, isPasted } from "./chooser.js";
import { keptFile } from "./files.js";
import { commandLog, tableLog } from "./logs.js";
import { deadEndPanel, showUnshown } from "./unshown.js";
import { view } from "./viewer.js";

/** @typedef {import("../app.js").Visit} Visit */

/** Throws unless the fault is the one game's, or the log's audit can lead to its others.
 * @param {Visit} visit @param {import("./logs.js").Log} log */
async function showGame(visit, log) {
  const asked = (log.audit && visit.query.get("game")) || "1";
  // Number 0 is for a game that the command looked up in a store without counting its place.
  const isNumber = /^\d{1,9}$/.test(asked) && (Number(asked) > 0 || log === commandLog);
  const number = isNumber ? Number(asked) : 1;
  let replay;
  try {
    replay = await log.game(number);
    if (isNumber) return await view(visit, log, number, replay);
  } catch (error) {
    const { games } = replay ?? /** @type {any} */ (error).cause ?? {};
    if (!log.audit || (games === undefined && !log.audit.summary)) throw error;
    if (isNumber) return showUnshown(visit, log, number, games ?? null, error);
  }
  const why = say(`“${asked}” is not the number of a game.`, `“${asked}”不是牌局的序号。`);
  showUnshown(visit, log, null, replay?.games ?? null, why);
}

/** @param {Visit} visit */
async function showFile(visit) {
  /** @param {import("./logs.js").Log} log */
  async function show(log) {
    try {
      await showGame(visit, log);
    } catch (error) {
      if (codeOf(error) === "viewer_only") return render(visit.root, deadEndPanel("file", error));
      // What is no log has no place worth linking to, so any file may follow it.
      if (codeOf(error) === "invalid" && !visit.signal.aborted) {
        history.replaceState(null, "", "#/replay");
        visit.query = new URLSearchParams();
      }
      // The server's advice is about kinds of file, but most links only name a game on some site.
      const why =
        codeOf(error) === "invalid" && isPasted(log.name)
          ? say(
              "That does not hold a record itself, and paipu downloads nothing. Save the record as a file, and choose that.",
              "粘贴的内容本身不含记录，paipu 也不会下载任何东西。请先把记录存成文件，再选择该文件。",
            )
          : messageOf(error);
      askForFile(visit, show, alertOf(why));
    }
  }
  const log = keptFile(visit.query.get("digest"));
  return log ? show(log) : askForFile(visit, show);
}

/** @param {Visit} visit */
export default async function open(visit) {
  const { id } = visit;
  if (!id || id === "file") return showFile(visit);
  try {
    await showGame(visit, id === "local" ? commandLog : tableLog(id));
  } catch (error) {
    render(visit.root, deadEndPanel(id, error));
  }
}
