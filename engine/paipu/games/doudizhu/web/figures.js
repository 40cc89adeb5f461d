// The landlord and the peasants, as they sit at the table.

import { art } from "../../ui/art.js";

const [INK, SKIN, SHADE, GOLD] = ["#2a1a14", "#f7d2aa", "#dfa97c", "#f0c04e"];

/** Drawn once, and again mirrored. @param {string} half */
const both = (half) => `${half}<g transform="scale(-1 1)">${half}</g>`;
/** @param {string} d @param {string} stroke @param {number} width */
const line = (d, stroke, width) =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-linecap="round"/>`;
/** @param {number} across half its width */
const head = (across) => `<path d="M-8 64h16v14l-8 5-8-5z" fill="${SHADE}"/>
  ${both(`<circle cx="${across}" cy="50" r="5" fill="${SHADE}"/>`)}<ellipse cy="49" rx="${across}" ry="23" fill="${SKIN}"/>
  ${both(`<ellipse cx="14" cy="56" rx="4.5" ry="3" fill="#f29a86" opacity=".7"/>`)}`;
const EYES = both(
  `<ellipse cx="8.5" cy="48" rx="2.4" ry="3" fill="${INK}"/><circle cx="8.5" cy="47" r=".9" fill="#fff"/>`,
);

const landlord = () => `<path d="M-46 100q0-26 34-30h24q34 4 34 30z" fill="#b3262a"/>
  ${both(`<circle cx="29" cy="90" r="6" fill="none" stroke="${GOLD}" stroke-width="1.6"/><path d="M27 88h4v4h-4z" fill="${GOLD}"/>`)}
  ${head(25)}${line("M-15 73q15 12 30 0M0 80v20M-5 87H5M-5 94H5", GOLD, 3)}
  <path d="M-25 37q0-27 25-27t25 27z" fill="#232838"/>${line("M0 11v22M-3 11q-11 8-11 22M3 11q11 8 11 22", "#4a5270", 1)}
  <rect x="-26" y="30" width="52" height="8" rx="3" fill="${GOLD}"/><circle cy="8" r="4.5" fill="#d8362f"/><rect x="-4" y="28" width="8" height="11" rx="3" fill="#35b083"/>
  ${both(line("M5 49q5-5 10 0", INK, 2.2) + line("M5 43l11-2", INK, 1.6))}<ellipse cy="54" rx="4" ry="3" fill="${SHADE}"/>
  <path d="M-7 62q7 9 14 0z" fill="#8f2a24"/>${both(`<path d="M0 57q9-2 13 4q3 4 7 2q-4 7-11 1q-4-4-9-3z" fill="${INK}"/>`)}`;

/** @param {string} shirt */
const shoulders = (shirt) => `<path d="M-40 100q0-24 28-28h24q28 4 28 28z" fill="${shirt}"/>`;

const farmer =
  () => `${shoulders("#3569a8")}${head(21)}${line("M-12 74L4 92M12 74L-8 99", "#f3ead2", 4)}
  ${EYES}${both(line("M5 42l8-1", INK, 2))}${line("M-1 53q2 3 3 1", SHADE, 1.6)}<path d="M-8 59q8 11 16 0z" fill="#fff" stroke="#a3473e"/>
  <path d="M-46 36L0 4l46 32q-46 6-92 0z" fill="#e6c06c"/><path d="M0 4l46 32q-20 3-36 3z" fill="#d2a64e"/>
  ${line("M0 5l-28 32M0 5l-10 33M0 5l28 32M-45 36q45 6 90 0", "#a87d30", 1.2)}`;

const farmwife = () => `${both(line("M21 52q8 14 3 34", INK, 8))}${shoulders("#d9772e")}${head(20)}
  ${line("M-11 75q11 10 22 0M0 81q4 10 18 10", "#f3ead2", 3)}${both(line("M25 66q3 10 0 22", INK, 7) + line("M22 85h7", "#d8362f", 3))}
  <path d="M-22 52q-5-32 22-32t22 32Q18 38 0 33Q-18 38-22 52z" fill="${INK}"/>
  <path d="M-25 40q-2-26 25-26t25 26Q14 26 0 26t-25 14zM18 20l16-8-2 13 9 6-17 3z" fill="#2f62a0"/>
  <g fill="#fff">${both(`<circle cx="6" cy="20" r="1.5"/><circle cx="16" cy="25" r="1.5"/>`)}</g>
  ${EYES}${line("M-1 54q1 2 2 0", SHADE, 1.6)}${line("M-6 61q6 5 12 0", "#c0453c", 2.2)}`;

/** Everyone is a peasant until the bidding ends. @param {number} seat @param {number | null} owner the landlord's seat */
export function figureArt(seat, owner) {
  const draw = seat === owner ? landlord : seat === (owner === 1 ? 2 : 1) ? farmwife : farmer;
  return art(draw.name, "0 0 100 100", () => `<g transform="translate(50)">${draw()}</g>`);
}

export const crownArt = () =>
  art(
    "crown",
    "0 0 40 28",
    () =>
      `<path d="M5 26L1 7l11 8 8-14 8 14 11-8-4 19z" fill="#ffd25e" stroke="#8a5a10" stroke-width="1.5" stroke-linejoin="round"/><circle cx="20" cy="19" r="3" fill="#c9252b"/>`,
  );
