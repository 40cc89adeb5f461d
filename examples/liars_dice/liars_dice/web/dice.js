// The dice and the cup, drawn as SVG.

import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

// Each face's pips, as places from 0 to 8 in a three-by-three grid.
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** As on Chinese dice, the one and the four are red. @param {number} face */
function pips(face) {
  const [ink, radius] = [face === 1 || face === 4 ? "#c9252b" : "#1b2f5c", face === 1 ? 10 : 5.5];
  return [...PIPS[face - 1]]
    .map(Number)
    .map((at) => [15 + 15 * (at % 3), 15 + 15 * Math.floor(at / 3)])
    .map(([x, y]) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${ink}"/>`)
    .join("");
}

/** @param {number} face @param {import("../../ui/dom.js").Props} [props] */
export const die = (face, props) =>
  h(
    "span.dice-die",
    { role: "img", "aria-label": say(`a ${face}`, `${face} 点`), "data-face": face, ...props },
    art(`dice-${face}`, "0 0 60 60", () => pips(face)),
  );

const CUP = `<linearGradient id="dice-leather"><stop stop-color="#5e1714"/>
    <stop offset=".35" stop-color="#b8412f"/><stop offset="1" stop-color="#48100e"/></linearGradient>
  <ellipse cx="52" cy="95" rx="47" ry="13" fill="#0005"/>
  <path d="M22 12L9 90a41 13 0 0082 0L78 12z" fill="url(#dice-leather)"/>
  <ellipse cx="50" cy="12" rx="28" ry="8" fill="#7d241c" stroke="#d9694c"/>
  <g fill="none" stroke="#e9b864"><path d="M10.5 82a39.5 12 0 0079 0" stroke-width="4"/>
    <path d="M20 25a30 9 0 0060 0" stroke-dasharray="3 3"/></g>`;

export const cup = () =>
  h(
    "span.dice-cup",
    { role: "img", "aria-label": say("dice under a cup", "盖着的骰盅") },
    art("dice-cup", "0 0 100 110", () => CUP),
  );
