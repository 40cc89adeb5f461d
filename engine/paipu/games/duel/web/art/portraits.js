// The heroes: their portraits, and the emblems of their powers.

import { art } from "../../../ui/art.js";

/** @param {string} id @param {string} glow @param {string} shade */
const backdrop = (id, glow, shade) =>
  `<radialGradient id="${id}" cy=".35" r=".75"><stop stop-color="${glow}"/><stop offset="1" stop-color="${shade}"/></radialGradient><path d="M0 0h100v110H0z" fill="url(#${id})"/>`;

/** @param {string} skin @param {string} shadow @param {string} iris @param {string} brow */
const face = (skin, shadow, iris, brow) => `<path d="M43 64h14v16l-7 7-7-7z" fill="${shadow}"/>
  <path d="M34 42q0-19 16-19t16 19q0 14-5 21t-11 9q-6-2-11-9t-5-21z" fill="${skin}"/>
  <path d="M38 48q4.5-4 9 0q-4.5 3-9 0M53 48q4.5-4 9 0q-4.5 3-9 0" fill="#fff"/>
  <g fill="${iris}"><circle cx="42.7" cy="47.6" r="1.9"/><circle cx="57.3" cy="47.6" r="1.9"/></g>
  <g fill="none" stroke-linecap="round"><path d="M37.5 48q5-4.6 10-.4M52.5 47.6q5-4.2 10 .4" stroke="#2a1a14"/>
  <path d="${brow}" stroke="#3a2418" stroke-width="1.6"/><path d="M50.5 50l-2 7h3" stroke="${shadow}" stroke-width="1.2"/><path d="M45.5 62.5q4.5 2.2 9 0" stroke="#a3473e" stroke-width="1.5"/></g>`;

/** @type {Record<string, string>} */
const PORTRAITS = {
  priest: `${backdrop("dawn", "#fff3c2", "#b87a26")}<circle cx="50" cy="40" r="34" fill="none" stroke="#fffbe6" stroke-width="2.5"/>
    <path d="M50 9Q22 16 23 62l-3 20h60l-3-20Q78 16 50 9z" fill="#f7f3ea"/><path d="M50 18Q30 24 30 56q0 14 8 24h24q8-10 8-24Q70 24 50 18z" fill="#b78a3e"/>
    <path d="M4 110q2-28 32-34l14 10 14-10q30 6 32 34z" fill="#ece5d6"/>${face("#f9dcc0", "#dfae8c", "#2f78b5", "M38 42.5q4-2.5 8-1M54 41.5q4-1.5 8 1")}
    <path d="M50 20Q30 24 33 50q4-15 17-21q13 6 17 21Q70 24 50 20z" fill="#e9c067"/><path d="M50 30l3 4-3 4-3-4z" fill="#3fb4d8"/>
    <path d="M36 76l14 11 14-11 7 2-13 32H42L29 78z" fill="#dca83c"/><circle cx="50" cy="96" r="5" fill="#3fb4d8" stroke="#fff6d8" stroke-width="1.5"/>`,
  hunter: `${backdrop("forest", "#b5dd8a", "#17452c")}<path d="M14 108Q-2 56 24 12" fill="none" stroke="#6b3f1c" stroke-width="4" stroke-linecap="round"/><path d="M24 12L14 108" stroke="#eee" stroke-width=".7"/>
    <path d="M72 82l12-40M78 84l14-34" stroke="#4b2d14" stroke-width="1.8"/><path d="M84 42l-4-2 5-12 3 12zM92 50l-4-3 8-10v12z" fill="#d8443a"/>
    <path d="M50 6Q24 22 25 60l5 20h40l5-20Q76 22 50 6z" fill="#2c6238"/><path d="M50 20Q31 30 31 56l8 22h22l8-22Q69 30 50 20z" fill="#12281a"/>
    <path d="M4 110q2-28 32-34l14 8 14-8q30 6 32 34z" fill="#6e4726"/>${face("#d9a273", "#b07748", "#2e7a3a", "M37.5 41l9 2.5M53.5 43.5l9-2.5")}
    <path d="M35 54q3 17 15 21q12-4 15-21q-4 10-9 12h-12q-5-2-9-12zM44 61q6-4 12 0q-6-1.5-12 0z" fill="#3a2418"/><path d="M50 14Q30 26 31 46q7-12 19-14q12 2 19 14Q70 26 50 14z" fill="#397a47"/>
    <path d="M37 53l7 1M56 54l7-1" stroke="#a3261f" stroke-width="1.6"/><path d="M24 76q26 16 52 0l4 8q-30 20-60 0z" fill="#397a47"/><path d="M68 90l6 5-24 15H38z" fill="#3a2412"/><circle cx="50" cy="89" r="4" fill="#e0b44c"/>`,
  summoner: `${backdrop("dusk", "#b58cf0", "#231452")}<path d="M32 34q-10 26-6 48h48q4-22-6-48z" fill="#dfe0f2"/>
    <path d="M4 110q2-28 32-34l14 10 14-10q30 6 32 34z" fill="#3c2585"/><path d="M20 62l22 16 8 22-24-14zM80 62L58 78l-8 22 24-14z" fill="#6a3fc4" stroke="#e0b44c"/>
    ${face("#ecd2cb", "#c9a0a0", "#8b2fd6", "M38 41.5q4-2 8 1M54 42.5q4-3 8-1")}
    <path d="M32 32Q42 14 48 5q12-6 26 6q-10-2-13 2q2 10 7 19z" fill="#4a2ca0"/><path d="M35 26q15 4 30 0l3 6H32z" fill="#e0b44c"/><path d="M12 38q38-17 76 0q-38 0-76 0z" fill="#35207a"/>
    <g fill="#8ff3ff"><circle cx="50" cy="99" r="11" opacity=".3"/><circle cx="50" cy="99" r="6.5"/><path d="M16 48l1.5 4 4 1.5-4 1.5-1.5 4-1.5-4-4-1.5 4-1.5zM86 50l1 3 3 1-3 1-1 3-1-3-3-1 3-1zM51 12l1 3 3 1-3 1-1 3-1-3-3-1 3-1z"/></g>`,
};

/** @type {Record<string, string>} */
const POWERS = {
  priest: `${backdrop("mend", "#fff6cf", "#c98d2a")}<circle cx="50" cy="50" r="33" fill="#fff" opacity=".35"/><path d="M42 24h16v18h18v16H58v18H42V58H24V42h18z" fill="#fff" stroke="#b87a26" stroke-width="2"/>`,
  hunter: `${backdrop("shot", "#b5dd8a", "#17452c")}<g fill="none" stroke="#fff"><circle cx="50" cy="50" r="27" stroke-width="3" opacity=".5"/><path d="M24 76l44-44" stroke-width="5"/></g><path d="M80 20l-7 25-18-18zM18 72l10-10 2 8 8 2-10 10-2-8z" fill="#fff"/>`,
  summoner: `${backdrop("call", "#b58cf0", "#231452")}<path d="M52 16q2 16 14 26t2 30q-18 14-34 0q-10-16 4-30q2 6 6 6q-2-18 8-32z" fill="#8ff3ff"/><g fill="#231452"><ellipse cx="44" cy="62" rx="3" ry="4.5"/><ellipse cx="58" cy="62" rx="3" ry="4.5"/></g>`,
};

const UNKNOWN = `${backdrop("fog", "#8794a8", "#252c3a")}<path d="M8 110q2-28 32-34q-9-8-9-28q0-24 19-24t19 24q0 20-9 28q30 6 32 34z" fill="#171c26"/>`;

/** @param {string | null} hero null for one still to be chosen */
export const portrait = (hero) =>
  art(`hero-${hero}`, "0 0 100 110", () => PORTRAITS[hero ?? ""] ?? UNKNOWN);

/** @param {string} hero */
export const powerArt = (hero) =>
  art(`power-${hero}`, "0 0 100 100", () => POWERS[hero] ?? POWERS.summoner);
