// Things: each is the subject of a picture, or is drawn small in someone's hand.

import {
  BONE,
  both,
  GOLD,
  ICE,
  INK,
  LEAF,
  line,
  oval,
  put,
  RED,
  scattered,
  shape,
  STEEL,
  WOOD,
} from "./pen.js";

const FLAME =
  shape("M2-34q2 16 14 27t2 30q-18 13-35 0q-11-17 4-31q1 7 6 7q-3-19 9-33z", "#f0592a") +
  shape("M1-8q2 9 9 15t0 17q-10 6-19 0q-6-10 3-17q1 4 4 4q-2-11 3-19z", "#ffd84a");
const ARROW =
  line("M0-26v54", BONE, 2.4) +
  shape("M0 38l-6-14h12z", STEEL) +
  both(shape("M0-20l6-6v-9l-6 6z", RED));
const FLAKE = scattered(
  line("M0-26V26M-7-22l7 7 7-7M-7 22l7-7 7 7", ICE, 3),
  "0 0, 0 0 1 60, 0 0 1 120",
);
const SPARK = shape("M0-12l3 9 9 3-9 3-3 9-3-9-9-3 9-3z", "#fff3a0");
const DROP = shape("M0-8q6 8 5 11a5 5 0 0 1-10 0q-1-3 5-11z", "#8fd8ff");
const WHEEL = oval(0, 0, 11, 11, INK) + oval(0, 0, 8, 8, WOOD) + line("M-8 0H8M0-8V8", GOLD);
const ROCKET =
  line("M0 0v30", BONE) + shape("M-4-16h8V8h-8z", RED) + shape("M-6-16l6-11 6 11z", GOLD);
const BEE = oval(0, -4, 3, 3, "#fff") + oval(0, 0, 5, 3.4, GOLD) + line("M-1-3v6M2-3v6", INK, 1.2);
const PAW = oval(0, 6, 11, 9, BONE) + both(oval(5, -9, 4, 6, BONE) + oval(14, -2, 4, 5, BONE));
const WAVE = "q8-16 20-8q-8 2-4 8q6 6 14 0";
/** @param {string} fill */
const cloud = (fill) =>
  oval(0, 0, 32, 9, fill) + oval(-11, -7, 13, 11, fill) + oval(9, -9, 16, 14, fill);

/** Each fills about 70 units around the origin. @type {Record<string, (paint: import("./pen.js").Paint) => string>} */
export const THINGS = {
  coin: () =>
    oval(0, 0, 29, 29, "#8a5a1c") +
    oval(0, 0, 25, 25, GOLD) +
    shape("M-8-8H8V8H-8z", "#4a2c10") +
    scattered(
      line("M-4-19h8M0-21v8M-4-14h8", "#8a5a1c", 2),
      "0 0, 0 0 1 90, 0 0 1 180, 0 0 1 270",
    ) +
    put(24, -22, SPARK),
  envelope: () =>
    put(
      0,
      0,
      shape("M-20-30h40v60h-40z", RED) +
        shape("M-20-30h40v12L0-6-20-18z", "#9c1f1c") +
        oval(0, -6, 8, 8, GOLD) +
        shape("M-3-9h6v6h-6z", "#9c1f1c") +
        line("M-10 14h20M-6 21h12", GOLD, 2),
      1,
      -8,
    ) + scattered(SPARK, "-30 14 .7, 29 -16 .8"),
  blot: () =>
    shape("M-30-28h58l3 58h-58z", BONE) +
    shape(
      "M-4-18q8-8 11 3q16-4 10 9q12 10-2 14q0 16-12 7q-12 12-14-3q-16-2-6-13q-8-16 13-17z",
      INK,
    ) +
    scattered(oval(0, 0, 3, 3, INK), "21 -19, -20 20 1.2, 22 20 .7"),
  firecracker: () =>
    line("M0-14q0-12 12-12", BONE, 2) +
    scattered(
      shape("M-7-16H7v40H-7z", RED) + line("M-6-10H6M-6 18H6", GOLD, 3),
      "-14 8 .9 24, 14 8 .9 -24, 0 4",
    ) +
    put(15, -25, SPARK),
  pebble: () =>
    line("M-36 20l22-13M-34 4l16-9M-22 28l16-10", BONE, 2.4) +
    shape("M-10-10l14-13 19 4 7 17-11 16-21 1z", "#8d929c") +
    shape("M-10-10l14-13 19 4-15 12z", "#c3c8d0"),
  charm: ({ coat }) =>
    put(
      0,
      0,
      shape("M-15-32h30v64h-30z", coat) +
        line("M-8-24H8M0-27v14M-8-16q8 8 16 0M-7-4H7V6H-7zM0-4v30M-8 14q16 0 4 6t12 5", RED, 2.2),
      1,
      9,
    ) + scattered(SPARK, "-26 -12 .7, 27 12 .6"),
  seal: () =>
    oval(0, 2, 33, 33, "#ff5a4a44") +
    oval(0, -22, 10, 10, LEAF) +
    shape("M-8-16H8l8 10h-32z", LEAF) +
    shape("M-21-7h42v36h-42z", RED) +
    line("M-15-1h30v24h-30zM-9 5h7v12h-7M4 5h6M7 5v12M3 17h8", BONE, 1.8),
  whirl: ({ coat, pale }) =>
    line("M-32-22q32 12 64-2M-24-6q26 10 48-2M-14 10q18 7 32-2M-2 25q6 3 14-1", pale, 6) +
    line("M-28-14q28 11 56-2M-18 2q20 9 40-2M-8 18q12 5 22-2", coat, 4) +
    scattered(oval(0, 0, 2, 2, BONE), "-32 4, 32 8, -22 20, 26 22"),
  icicle: () =>
    scattered(
      shape("M-10-30l10-5 10 5L0 36z", ICE) + shape("M0-35l10 5L0 36z", "#7cc4f0"),
      "-22 -8 .6 24, 22 6 .6 24, 0 0 1 24",
    ),
  bowl: () =>
    line("M-14-10q-7-8 0-14t0-10M0-10q-7-8 0-14t0-10M14-10q-7-8 0-14t0-10", "#ffffffb0", 2.6) +
    shape("M-30 0h60q-2 20-19 24v5h-22v-5q-17-4-19-24z", BONE) +
    oval(0, 0, 30, 6, "#c98a34") +
    line("M-20 13q20 8 40 0", "#3a6fc0", 2.6),
  armour: () =>
    shape("M-12-26q12 10 24 0l21 9-5 17-8-3v33h-40V-3l-8 3-5-17z", "#8f9aa8") +
    line("M-18-6h36M-18 3h36M-18 12h36M-9-14v26M0-16v28M9-14v26", "#4d5663") +
    line("M-19 20h38", RED, 5) +
    oval(0, -2, 7, 7, GOLD),
  arrows: () => scattered(ARROW, "-8 0 1 -48, 10 0 1 28"),
  volley: () =>
    scattered(ARROW, "-28 -8 .6 -20, -14 10 .7 -20, 0 -8 .8 -20, 17 10 .7 -20, 27 -10 .6 -20"),
  hail: () =>
    put(0, -14, cloud("#9aa7bd")) +
    scattered(
      oval(0, 0, 4, 4, ICE) + line("M3-6l3-5", ICE, 1),
      "-22 8, -6 10 1.3, 12 7, 25 12, -16 25 1.2, 6 26",
    ),
  rain: () =>
    put(0, -14, cloud("#fff")) +
    scattered(DROP, "-22 8, -7 6, 9 8, 24 6, -18 24, 19 23") +
    put(0, 32, both(shape("M0 0q0-14 13-14q0 12-13 14z", LEAF))),
  thunder: () =>
    shape("M-2-12l-14 22h11l-8 26L17 2H5l9-14z", "#fff06a") + put(0, -16, cloud("#4a4f6e")),
  book: () =>
    both(
      shape("M0-12q14-8 32-4v38q-18-4-32 4z", WOOD) +
        shape("M0-14q14-9 29-5v37q-15-4-29 5z", BONE) +
        line("M8-9v22M15-11v22M22-11v22", INK, 1.2),
    ) + put(0, -26, FLAME, 0.3),
  flake: () => put(0, 0, FLAKE, 1.1) + scattered(FLAKE, "-33 -22 .3, 33 22 .3"),
  pit: () =>
    oval(0, 10, 38, 20, WOOD) +
    oval(0, 12, 33, 16, INK) +
    scattered(
      shape("M-4 0L0-34 4 0z", "#dcc08a"),
      "-20 20 .8 -10, -7 25, 7 24 1.1 4, 20 20 .8 12",
    ) +
    scattered(oval(0, 0, 7, 3, LEAF), "-32 -2 1 30, 30 -2 1 -30"),
  horseshoe: () =>
    line("M-40-8h10M-42 4h10M-38 16h10", BONE, 2.4) +
    line("M-8 26Q-28-22 4-24Q36-22 16 26", STEEL, 10) +
    scattered(oval(0, 0, 1.6, 1.6, INK), "-12 14, -14 -2, -8 -18, 16 -18, 22 -2, 20 14"),
  paws: () => scattered(PAW, "-22 14 .8 -20, 0 -14 .8, 23 12 .8 20"),
  flame: () => scattered(FLAME, "-24 12 .65, 24 12 .65, 0 2"),
  drum: () =>
    shape("M-26-8q-8 18 0 32q26 12 52 0q8-14 0-32z", RED) +
    oval(0, -8, 26, 9, BONE) +
    scattered(oval(0, 0, 1.8, 1.8, GOLD), "-21 4, -11 7, 0 8, 11 7, 21 4") +
    both(line("M8-13l20-17", WOOD, 3.4) + oval(8, -13, 4, 4, RED)),
  bell: () =>
    line("M-5-24q5-12 10 0", WOOD, 3) +
    shape("M-25 26q7-8 7-30q0-21 18-21t18 21q0 22 7 30z", "#c8923a") +
    line("M-17-6h34M-19 14h38M0-6v20", "#7a5018", 2) +
    both(line("M27-12q5 10 2 20M34-17q7 15 3 29", BONE)),
  ship: () =>
    scattered(FLAME, "-18 0 .55, 20 0 .6") +
    shape("M-10-30q20 2 24 38h-26z", BONE) +
    line("M-10-18H6M-11-6h22M-10-32v44", WOOD) +
    shape("M-38 6q38 12 76 0l-12 20h-52z", WOOD),
  wave: () =>
    shape("M-66 70V30l16-10Q-34-28 6-28q20 0 24 16q-22-8-24 10q0 22 60 14v58z", "#2f7fd0") +
    line("M-24-12Q-10-30 8-28q18 2 22 16", "#fff", 5) +
    line(`M-42 28${WAVE}M6 32${WAVE}`, ICE, 2.6),
  lantern: () =>
    oval(0, 0, 34, 32, "#ffd86a44") +
    line("M0-40v72", GOLD, 2.6) +
    oval(0, 0, 25, 21, RED) +
    line("M0-20v40M-4-20q-20 20 0 40M4-20q20 20 0 40", "#ffb04a") +
    line("M-9-21H9M-9 21H9", GOLD, 5),
  egg: () =>
    shape("M0-32q22 6 24 36q0 24-24 24t-24-24q2-30 24-36z", BONE) +
    scattered(oval(0, 0, 3, 2.4, "#a9743a"), "-6 -18, 9 -9 1.3, -13 0 1.2, 2 6, 15 10, -7 16") +
    line("M-30 22q30 16 60 0M-26 29q26 10 52-2", "#a9843a", 5),
  shoot: () =>
    shape("M0-36Q18-8 20 32h-40Q-18-8 0-36z", LEAF) +
    shape("M-13-8Q8 0 19 22l1 10h-40z", "#a98a4a") +
    shape("M17 4Q-4 12-20 32h40z", "#7d5c2c") +
    both(oval(5, -14, 1.6, 2.2, INK) + shape("M0-32q6-10 15-7q-4 8-15 7z", "#9fe07a")),
  keg: () =>
    line("M0-18q2-14 14-10", BONE, 2) +
    shape("M-20-20h40q10 25 0 50h-40q-10-25 0-50z", "#9a6230") +
    line("M-22-11h44M-22 21h44", INK, 3.4) +
    put(0, 6, FLAME, 0.34) +
    put(18, -28, SPARK),
  nest: () =>
    line("M-40-34q40 8 80-2M0-30v8", WOOD, 4) +
    oval(0, 2, 22, 27, "#d8a850") +
    line("M-17-14q17 6 34 0M-21-3q21 7 42 0M-20 19q20 4 40-4", "#8a5a1c", 2) +
    oval(0, 10, 6, 6, INK) +
    scattered(BEE, "-30 -8, 31 4, -27 20"),
  cart: () =>
    scattered(ROCKET, "-12 -10 .9 30, 2 -8 .9 30, 16 -4 .9 30") +
    shape("M-28-4l52 10-4 16h-48z", "#9a6230") +
    both(put(16, 24, WHEEL)),
  tower: () =>
    shape("M-17-18h34l7 48h-48z", "#9a6230") +
    line("M-18-4h36M-20 12h40M-18-4l38 16M18-4l-38 16", WOOD, 2) +
    shape("M-28-16L0-36l28 20z", RED) +
    shape("M-6-15H6v9H-6z", INK) +
    both(put(18, 30, WHEEL, 0.85)),
  herb: () =>
    line("M0 32V-14", LEAF, 4) +
    both(shape("M0 14q4-24 28-22q-2 22-28 22z", LEAF)) +
    scattered(oval(0, 0, 7, 7, RED), "0 -24, -9 -14, 9 -14"),
  teapot: () =>
    line("M18 6q12 0 14-16M-20-8q-18 8 0 22", BONE, 6) +
    oval(0, 4, 23, 20, BONE) +
    oval(0, -18, 6, 5, "#3a6fc0") +
    line("M-18-4q18 8 36 0", "#3a6fc0", 4),
  gourd: () =>
    oval(0, 14, 20, 19, GOLD) +
    oval(0, -14, 13, 13, GOLD) +
    line("M0-26v-8", WOOD, 6) +
    line("M-11-3h22", RED, 5),
  bow: () =>
    line("M-32 0Q0-34 32 0", WOOD, 6) +
    line("M-32 0L0 14 32 0", BONE, 2) +
    put(0, 0, ARROW, 1, 180),
  lotus: () =>
    scattered(
      shape("M0 0q-16-20 0-42q16 22 0 42z", "#f7a8c4") + line("M0-6v-24", "#fff"),
      "0 20 .9 -70, 0 20 .9 70, 0 20 1 -35, 0 20 1 35, 0 20 1.1",
    ),
  peach: () =>
    shape("M0-28Q34-4 24 16Q14 30 0 24Q-14 30-24 16Q-34-4 0-28z", "#ff9d94") +
    both(shape("M0 26q14-12 30 0q-16 12-30 0z", LEAF)),
  crane: () =>
    shape("M-34-4l12-12L-6 8 4-30 16 6l20-20-14 38h-34l-11-30z", "#fff") +
    shape("M4-30L16 6 2 24z", "#c9d3e6"),
  falcon: () =>
    shape("M-6-8Q20-8 26 32L-8 20z", WOOD) +
    oval(-6, 6, 12, 18, "#c9a878") +
    oval(-8, -17, 11, 11, WOOD) +
    shape("M-17-20q-11 2-8 11l9-4z", GOLD) +
    oval(-10, -19, 2.6, 2.6, "#fff"),
  heart: () =>
    shape("M0 28Q-36 2-26-16Q-14-32 0-12Q14-32 26-16Q36 2 0 28z", "#ff6f78") +
    scattered(SPARK, "-28 20 .7, 28 -26 .8"),
  orb: ({ coat, pale }) =>
    oval(0, 0, 31, 31, "#ffffff30") +
    oval(0, 0, 23, 23, coat) +
    line("M0 0q7-2 5-8q-6-8-15 2q-6 14 10 17q14 0 16-12", pale, 2.6) +
    scattered(SPARK, "-28 -20 .8, 29 20 .7"),
};
