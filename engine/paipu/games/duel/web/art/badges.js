// The small signs that a minion wears, and that flash over it when something befalls it.

import { art } from "../../../ui/art.js";
import { BONE, both, INK, line, oval, put, shape } from "./pen.js";

const BADGES = {
  deathrattle:
    shape("M-5 9V5Q-9 3-9-2q0-8 9-8t9 8q0 5-4 7v4z", BONE) +
    both(oval(3.8, -1, 2.5, 2.8, INK) + line("M1.6 6v3", INK, 1)),
  trigger: shape("M3-11L-7 2h6l-2 9L7-3H1z", "#ffe14d"),
  silence: shape("M-9-8H9V5H0l-5 5V5h-4z", BONE) + line("M-4-5l8 7M4-5l-8 7", "#c41212", 2.4),
  freeze: line("M0-9V9M-8-4.5l16 9M8-4.5l-16 9", "#fff", 2.2),
  buff: shape("M0-10l9 10H4v9h-8V0h-5z", "#7cf09a"),
  pick: line("M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0M0-11v7M0 11V4M-11 0h7M11 0H4", "#ff4a3a", 2),
};

/** @typedef {keyof typeof BADGES} Badge */

/** @param {Badge} name */
export const badgeArt = (name) =>
  art(`duel-badge-${name}`, "0 0 24 24", () => put(12, 12, BADGES[name]));
