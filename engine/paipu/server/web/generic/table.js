// Any game that has no browser files of its own: its text, and a button for each action.

import { reworded } from "../games/wording.js";
import { arrowKeys, button, dropFocus, h } from "../ui/dom.js";
import { nameplate } from "../ui/players.js";
import { say } from "../ui/words.js";
import { Turn } from "./turn.js";

// A game with no terminal of its own lists its view, a field to a line. These hold seats.
const SEAT_FIELD = /^(seat|turn|to_act): \[?(\d+(?:, ?\d+)*)\]?$/gm;

/** @param {import("../games/contract.js").Controls} controls @returns {import("../games/contract.js").Board} */
function board({ act, redraw }) {
  const turn = new Turn();
  /** @type {import("../games/contract.js").Scene} */
  let scene;
  let text = "";

  /** @param {import("../games/contract.js").Scene} next */
  async function show(next) {
    scene = next;
    turn.show(scene);
    const fetched = await next.text().catch(() => text);
    if (scene !== next) return;
    text = fetched;
    redraw();
  }

  const names = () => scene.players.map(({ name }) => name);
  const named = (words = "") => reworded(play, words, names());

  /** @type {(line: string, field: string, seats: string) => string} */
  function namedField(line, field, seats) {
    if (field !== "seat" && !turn.believed) return line;
    return `${field}: ${seats
      .split(",")
      .map((seat) => names()[+seat] ?? seat)
      .join(", ")}`;
  }

  function draw() {
    // A focus left on the button would take the next turn's Enter.
    const actions = scene.legal.map((action, at) =>
      button(".primary", named(scene.labels[at]), () => (dropFocus(), act(action)), {
        key: action,
      }),
    );
    const plates = scene.players.map((_, seat) =>
      nameplate(scene, seat, turn.seats.includes(seat)),
    );
    return h(
      ".generic",
      null,
      h(".row", null, plates),
      h("pre", { tabindex: 0 }, named(text.replace(SEAT_FIELD, namedField))),
      h("p", null, named(scene.lines.at(-1))),
      turn.draw(scene),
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
  }

  return { show, draw };
}

/** @type {import("../games/contract.js").Play} */
const play = {
  board,
  keys: [
    [
      ["←", "→"],
      ["Choose a move", "选择行动"],
    ],
    [["Enter"], ["Make the move", "执行所选行动"]],
  ],
};

export default play;
