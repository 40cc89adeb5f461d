// Any game that has no browser files of its own: its text, and a button for each action.

import { arrowKeys, button, h } from "../ui/dom.js";
import { nameplate } from "../ui/players.js";
import { say } from "../ui/words.js";

/** @type {import("../games/contract.js").Play} */
export default {
  board({ act, redraw }) {
    /** @type {import("../games/contract.js").Scene} */
    let scene;
    let text = "";
    return {
      async show(next) {
        scene = next;
        const fetched = await next.text().catch(() => text);
        if (scene !== next) return;
        text = fetched;
        redraw();
      },
      draw() {
        const actions = scene.legal.map((action, at) =>
          button(".primary", scene.labels[at], () => act(action), { key: action }),
        );
        const plates = scene.players.map((_, seat) =>
          nameplate(scene, seat, seat === scene.seat && actions.length > 0),
        );
        return h(
          ".generic",
          null,
          h(".row", null, plates),
          h("pre", { tabindex: 0 }, text),
          h("p", null, scene.lines.at(-1)),
          h(
            ".actions",
            {
              role: "group",
              "data-hand": true,
              "aria-label": say("Your moves", "可选行动"),
              onkeydown: arrowKeys,
            },
            actions,
          ),
        );
      },
    };
  },
};
