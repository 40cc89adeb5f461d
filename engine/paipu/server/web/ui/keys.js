// The list of a page's keys, and the button that shows it.

import { h } from "./dom.js";
import { tool } from "./frame.js";
import { openDialog } from "./overlays.js";
import { phrase, say } from "./words.js";

/** @typedef {readonly [keys: string[], does: import("./words.js").Phrase]} Shortcut */

/** @param {readonly Shortcut[]} shortcuts */
export function keysTool(shortcuts) {
  const title = say("Keys", "快捷键");
  /** @type {Shortcut[]} */
  const all = [...shortcuts, [["?"], ["Show this list", "显示本列表"]]];
  const rows = () =>
    all.map(([keys, does]) => [
      h(
        "dt",
        null,
        keys.map((key) => h("kbd", null, key)),
      ),
      h("dd", null, phrase(does)),
    ]);
  return tool("keys", title, () => openDialog(title, h("dl.facts", null, rows())), {
    is: { "keys-tool": true },
    "data-hotkey": "?",
  });
}
