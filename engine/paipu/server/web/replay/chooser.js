// Asks for a file: any log, or the one that a link was made for.

import { loadListings } from "../games/loading.js";
import { icon } from "../ui/art.js";
import { h, render } from "../ui/dom.js";
import { messageOf } from "../ui/overlays.js";
import { phrase, say } from "../ui/words.js";
import { keepFile } from "./files.js";
import { addressOf } from "./logs.js";

/** @typedef {import("./files.js").FileLog} FileLog */

/** The name that stands for a file's. @type {import("../ui/words.js").Phrase} */
const PASTED = ["the pasted text", "粘贴的内容"];

/** @param {string | null | undefined} name */
export const isPasted = (name) => PASTED.includes(name ?? "");

/**
 * @param {import("../app.js").Visit} visit
 * @param {(log: FileLog) => Promise<void>} show is given the file that the link names
 * @param {import("../ui/dom.js").Child} [problem]
 */
export function askForFile(visit, show, problem) {
  const { root, query, signal } = visit;
  const digest = query.get("digest");
  const wanted = digest && (query.get("name") ?? "").slice(0, 100);

  /** @param {Event} event */
  const onchange = ({ target }) => take(/** @type {HTMLInputElement} */ (target).files?.[0]);

  /** A link is read as the text that it is, and never fetched. @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const text = /** @type {HTMLFormElement} */ (event.target).querySelector("input")?.value.trim();
    if (text) take(new File([text], phrase(PASTED)));
  }

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    render(root, h(".spinner"));
    try {
      const log = await keepFile(file);
      if (signal.aborted) return;
      if (!digest) location.hash = addressOf(log);
      else if (log.query.digest === digest) await show(log);
      else askForFile(visit, show, anotherFile(log, wanted));
    } catch (error) {
      askForFile(visit, show, alertOf(messageOf(error)));
    }
  }

  const paste = say("Or paste a link that holds a record", "或粘贴含有记录的链接");
  const why = isPasted(wanted)
    ? say(
        "This link points into a pasted record, which the server does not keep. Paste it again, or ask whoever sent the link for it.",
        "此链接指向一份粘贴的记录，服务器没有保留它。请再粘贴一次，或向发链接的人索取。",
      )
    : digest
      ? say(
          `This link points into ${wanted || "a file"}, which the server does not keep. Choose your copy, or ask whoever sent the link for it.`,
          `此链接指向${wanted ? ` ${wanted} ` : "一个文件"}中的一局，服务器没有保留该文件。请选择你手上的那一份，或向发链接的人索取。`,
        )
      : visit.id &&
        !problem &&
        say(
          "This link does not say which file it is for. You can still open one.",
          "此链接没有指明是哪个文件。你仍然可以自己打开一个。",
        );
  render(
    root,
    h(
      "main.panel.alone",
      null,
      h("h1", null, say("Replay a log", "打开牌谱复盘")),
      why && h("p", null, why),
      h(
        "label.drop",
        null,
        icon("upload"),
        wanted && !isPasted(wanted)
          ? say(`Choose ${wanted}, or drop it here`, `选择 ${wanted}，或拖到这里`)
          : say(
              "Choose a .paipu file or another record, or drop it here",
              "选择 .paipu 文件或其他记录，或拖到这里",
            ),
        h("input", { type: "file", onchange }),
      ),
      h(
        "form.link",
        { onsubmit },
        h("input", { autocomplete: "off", placeholder: paste, "aria-label": paste }),
        h("button", null, say("Open", "打开")),
      ),
      h("p.small.formats"),
      problem ??
        h(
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
  // Without this list, a file can still be chosen.
  nameFormats(root.querySelector(".formats")).catch(() => {});
}

/** @param {Element | null} line */
async function nameFormats(line) {
  const formats = (await loadListings()).flatMap(({ records }) =>
    records ? [phrase(records)] : [],
  );
  if (line && formats.length)
    line.textContent = say("Other records: ", "其他记录：") + formats.join(say("; ", "；"));
}

/** @param {string} words */
export const alertOf = (words) => h("p.finding", { role: "alert" }, words);

/** @param {FileLog} log @param {string | null} wanted the name of the link's own file */
function anotherFile(log, wanted) {
  const why =
    log.name === wanted
      ? say(
          `That ${log.name} is not the file that this link was made for: its contents differ.`,
          `这份 ${log.name} 不是此链接所指的文件：内容不同。`,
        )
      : say(
          `${log.name} is not the file that this link was made for.`,
          `${log.name} 不是此链接所指的文件。`,
        );
  const anyway = say("Open it from its first game", "仍然打开，从第一局看起");
  return [alertOf(why), h("a.button", { href: addressOf(log) }, anyway)];
}
