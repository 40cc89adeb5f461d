// The bodies of creatures and people, and the parts that tell them apart.

import {
  BONE,
  both,
  eye,
  GOLD,
  INK,
  line,
  oval,
  RED,
  scattered,
  shape,
  SKIN,
  STEEL,
  WOOD,
} from "./pen.js";

/** @typedef {import("./pen.js").Paint} Paint */

/** Centred on the face. @type {Record<string, (paint: Paint) => string>} */
export const BODIES = {
  beast: ({ coat, dark, pale }) =>
    oval(0, 44, 30, 32, dark) +
    oval(0, 44, 14, 24, pale) +
    oval(0, 0, 24, 21, coat) +
    oval(0, 10, 12, 9, pale) +
    both(eye(10, -3) + line("M0 9v3q3 4 6 1", INK, 1.2)) +
    shape("M-4 5h8l-4 5z", INK),
  ox: ({ coat, dark, pale }) =>
    oval(0, 42, 36, 34, dark) +
    both(shape("M16-8q16-5 18 4q-10 6-18 2z", dark)) +
    shape("M-19-12q19-14 38 0l-5 32h-28z", coat) +
    oval(0, 19, 15, 10, pale) +
    both(eye(11, -1, 3) + oval(6, 18, 2, 3, INK)),
  bird: ({ coat, dark, pale }) =>
    both(
      shape("M8 22Q22-8 52-20q-1 12-8 17l6 1q-4 10-12 13l5 2q-8 12-30 20z", dark) +
        line("M20 18Q30 2 44-10M22 24q8-6 16-16", pale, 1.2),
    ) +
    oval(0, 30, 17, 26, coat) +
    oval(0, 34, 10, 18, pale) +
    oval(0, -2, 15, 15, coat) +
    both(eye(7, -4, 3.2)) +
    shape("M-5 1q5-4 10 0L0 13z", GOLD),
  moth: ({ coat, dark, pale }) =>
    both(
      shape("M3 10Q20-30 44-18Q46 10 3 16z", pale) +
        shape("M3 16q34-4 32 18Q14 46 3 22z", coat) +
        oval(28, -6, 6, 6, coat) +
        oval(28, -6, 2.5, 2.5, dark) +
        line("M3-10q3-14 12-17", dark),
    ) +
    oval(0, 18, 7, 20, dark) +
    oval(0, -3, 10, 9, dark) +
    both(eye(4.5, -4, 3)),
  person: ({ coat, dark }) =>
    shape("M-36 60q0-38 26-42h20q26 4 26 42z", coat) +
    shape("M-9 16h18L0 32z", SKIN) +
    line("M11 19L-12 54M-11 19L0 35", dark, 4) +
    oval(0, 0, 16, 19, SKIN) +
    shape("M-16 0q-3-21 16-21t16 21q-3-11-16-12Q-13-11-16 0z", INK) +
    both(oval(6.5, 1, 1.7, 2.2, INK) + line("M3.5-4l7-1", INK, 1.4)) +
    line("M-4 11q4 2 8 0", "#a3473e"),
  serpent: ({ coat, dark, pale }) =>
    line("M0 10q-26 20-2 28t32-12q4-12 12-14", dark, 13) +
    line("M-36 54q20-16 60 0", dark, 15) +
    line("M-2 16q-18 14 0 20", pale, 4) +
    shape("M-20-6q0-14 20-14t20 14L11 18Q0 25-11 18z", coat) +
    both(
      oval(10, -4, 4.4, 3.4, GOLD) +
        oval(10, -4, 1, 3, INK) +
        line("M4-6l12-4", dark, 2.4) +
        oval(4, 13, 1.2, 1.6, INK) +
        shape("M4 20l2 7 3-8z", BONE),
    ),
  shell: ({ coat, dark, pale }) =>
    oval(0, 36, 42, 9, pale) +
    shape("M-26 34q-4-48 32-48t34 48z", coat) +
    line("M8 14q6 0 5-6q-4-9-14-2q-8 12 6 18q20 2 21-18Q22-10 4-8", dark, 2.6) +
    oval(-24, 24, 8, 14, pale) +
    oval(-24, 10, 13, 12, pale) +
    eye(-29, 8, 3) +
    eye(-19, 8, 3) +
    line("M-28 16q4 3 8 0", INK, 1.2),
  golem: ({ coat, dark, pale }) =>
    shape("M-48 60l8-36 14-14 12 6h28l14-8 14 18 6 34z", dark) +
    shape("M-22 20l-2-26L-8-24 2-36l10 16 12 14-3 26L0 26z", coat) +
    shape("M-8-24L2-36l10 16-7-2-4 5-4-7z", "#fff") +
    both(shape("M5-1l12-3-1 6H6z", GOLD)) +
    line("M-9 13l5-2 4 2 5-2 4 2M-30 30l10 8-2 12M28 28l-8 12", pale),
  doll: ({ dark }) =>
    shape("M-9 12L-34 20l2 10 18-3-8 28h14l8-14 8 14h14l-8-28 18 3 2-10L9 12z", BONE) +
    oval(0, -3, 17, 17, BONE) +
    both(oval(6, -4, 1.8, 2.4, INK) + oval(10, 3, 3, 2, "#f0a0a0")) +
    line("M0 18v16M-5 22h10M-4 29h8", RED) +
    line("M-3 6q3 2 6 0", dark),
};

/** Parts that go behind the body. @type {Record<string, (paint: Paint) => string>} */
export const BEHIND = {
  pointed: ({ coat, dark }) =>
    both(shape("M6-17l17-16 1 27z", coat) + shape("M13-17l8-8v13z", dark)),
  round: ({ dark, pale }) => both(oval(19, -17, 9, 9, dark) + oval(19, -17, 5, 5, pale)),
  long: ({ coat }) => both(oval(10, -28, 6.5, 19, coat) + oval(10, -28, 3, 14, "#f0b0b0")),
  flaps: ({ dark, pale }) => both(oval(28, 2, 17, 22, dark) + oval(28, 2, 11, 16, pale)),
  horns: () => both(shape("M10-18Q34-14 32-36Q48-8 14-7z", BONE)),
  antlers: () => both(line("M8-16l9-20M13-26l11-3M11-22l-5-10", GOLD, 3.4)),
  mane: ({ dark }) =>
    both(
      [
        [8, -24],
        [21, -17],
        [28, -4],
        [27, 10],
        [18, 21],
      ]
        .map(([x, y]) => oval(x, y, 10, 10, dark))
        .join(""),
    ),
  crest: () => shape("M-6-14l-7-15 10 7 3-14 3 14 10-7-7 15z", RED),
  glow: () => oval(0, 30, 24, 24, "#fff58a55") + oval(0, 33, 13, 14, "#fff06a"),
  umbrella: () =>
    line("M26 50L14-30", INK, 2) +
    shape("M-32-12Q4-58 48-24z", RED) +
    line("M10-36L-10-16M10-36l0 17M10-36l20 14", BONE, 1),
  spear: () =>
    line("M31 60V-20", "#6b3f1c", 3) +
    shape("M31-40l5 18H26z", "#e4ebf2") +
    shape("M31-22l6 10H25z", RED),
  rod: () => line("M22 56L42-30", "#6b3f1c", 2.6),
  axe: () => line("M28 60L33-14", "#6b3f1c", 3.4) + shape("M28-14l16-6q5 10 0 20L28-5z", "#cfd8e2"),
  hammer: () => line("M28 60L33-8", "#6b3f1c", 3.4) + shape("M22-17l23 2-1 13-23-2z", "#6f7a88"),
  wheel: () =>
    line(
      "M-38 24a38 38 0 1 1 76 0a38 38 0 1 1-76 0M-38 24h76M-27-3l54 54M27-3l-54 54",
      "#3b3f4a",
      4,
    ),
  tails: ({ pale }) =>
    both(
      scattered(
        oval(0, -30, 8, 26, pale) + oval(0, -48, 5, 8, RED),
        "0 18 1.1 22, 0 18 1 48, 0 20 .9 74, 0 24 .9 100",
      ),
    ),
  quills: ({ pale }) =>
    both(
      scattered(
        shape("M-4 0L0-46 4 0z", INK) + shape("M-1.6-28L0-46 1.6-28z", pale),
        "0 4 1 7, 0 4 .9 22, 0 4 1 37, 0 4 .9 52, 0 4 1 67, 0 6 .9 82, 0 8 1 97",
      ),
    ),
  halo: () => oval(0, -2, 34, 34, "#ffe27a66") + oval(0, -2, 27, 27, "#ffd23d"),
  banner: () =>
    line("M22 60V-38", WOOD, 3) +
    shape("M22-36h26l-7 11 7 11H22z", RED) +
    oval(31, -25, 4, 4, GOLD),
  sword: () => shape("M29 30V-30l3-8 3 8v60z", STEEL) + line("M24 22h16", GOLD, 3.4),
  wings: ({ pale }) => both(shape("M8 24Q20-26 48-26q-6 10-2 18q-10 2-8 14q-10 0-10 14z", pale)),
  bolt: () => both(shape("M30-42l-9 16h6l-5 13 14-18h-7l7-11z", "#fff06a")),
};

/** Parts that go in front. @type {Record<string, (paint: Paint) => string>} */
export const BEFORE = {
  whiskers: () => both(line("M11 9l19-3M11 12l18 4", BONE, 1)),
  stripes: () =>
    line("M-7-17h14M-6-13h12M-8-9h16M0-17v8", INK) +
    both(shape("M24-3l-9 4 9 2zM23 6l-8 2 6 4z", INK)),
  spots: ({ dark }) =>
    both(
      [
        [5, -14],
        [14, -12],
        [19, 3],
        [17, 10],
        [21, 32],
      ]
        .map(([x, y]) => oval(x, y, 2.2, 1.8, y > 20 ? INK : dark))
        .join(""),
    ),
  scales: ({ dark }) => line("M-15-12q5 6 10 0q5 6 10 0q5 6 10 0M-10-17q5 6 10 0q5 6 10 0", dark),
  droop: ({ dark }) => both(shape("M13-19q20 0 18 28q-12 0-13-14z", dark)),
  tusks: () => both(shape("M10 18q10 0 11-13q5 18-9 19z", BONE)),
  trunk: ({ coat, dark }) =>
    line("M0 6v22q0 12 11 9", coat, 12) + line("M-4 14h8M-4 20h8M-4 26h8", dark, 1),
  fringe: ({ dark }) => shape("M-20-12q20-16 40 0l-3 8-5-5-4 6-4-6-4 7-4-7-4 6-4-6-5 5z", dark),
  moon: () => shape("M-15 26q15 12 30 0q-3 16-15 16t-15-16z", "#fff"),
  barbels: () => both(line("M8 14q18-6 18 6t14 6", GOLD)),
  straw: () =>
    shape("M-34-6L0-30 34-6Q0-13-34-6z", "#dcb765") + line("M0-30l-14 20M0-30l14 20", "#a9843a", 1),
  helmet: ({ coat, dark }) =>
    shape("M-20 12Q-24-24 0-25Q24-24 20 12l-5-4V-7H-15V8z", dark) +
    line("M-17-9h34", GOLD, 2.6) +
    shape("M0-24q-6-12 6-15q-1 8-3 15z", RED) +
    both(oval(25, 28, 12, 8, dark) + oval(25, 27, 4, 3, coat)),
  beard: () =>
    shape("M-14 7q5 8 14 1q9 7 14-1Q12 28 0 34Q-12 28-14 7z", INK) + line("M-3 13h6", "#e08070"),
  bald: () => shape("M-17-3q-1-19 17-19t17 19q-17-8-34 0z", SKIN),
  band: () => line("M-16-9q16-6 32 0", RED, 4),
  buns: () =>
    both(
      oval(14, -21, 7, 7, INK) + oval(12, -16, 2.6, 2.6, GOLD) + line("M20 34q26-6 18-30", BONE, 3),
    ),
  cap: () =>
    shape("M-17-8v-12q5-1 6-10h22q1 9 6 10v12z", INK) +
    both(oval(30, -15, 13, 3.4, INK)) +
    oval(0, -14, 3, 3, GOLD),
  hoary: () =>
    shape("M-13 8q5 6 13 0q8 6 13 0Q10 30 0 40Q-10 30-13 8z", "#fff") +
    both(line("M3-4q7-4 12 4", "#fff", 2.4)) +
    line("M-3 13h6", "#e08070"),
  glasses: () => both(oval(7, 1, 5.4, 5, INK)) + line("M-3 0h6", INK),
  goggle: () =>
    both(oval(8, -4, 8, 8, BONE) + oval(8, -4, 5, 5, GOLD) + oval(8, -4, 2.8, 2.8, INK)),
  cracked: () => shape("M-28 26l8 6 7-8 7 8 6-8 7 8 7-8 7 8 7-6q2 30-28 30t-28-30z", BONE),
  wattle: () => both(oval(3, 15, 3, 5, RED)),
  stitches: () =>
    oval(0, 3, 15, 15, "#dcc08a") +
    both(line("M4-2l5 5M9-2l-5 5", INK)) +
    line("M-7 11h14M-4 9v4M0 9v4M4 9v4", INK, 1.2),
};
