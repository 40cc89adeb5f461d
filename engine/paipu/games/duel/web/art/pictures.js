// A picture for every card: a creature before a landscape, or a spell in a burst of light.
// The built-in cards have recipes; any other card's is made from its name and effects.

import { art, fingerprint } from "../../../ui/art.js";
import { BEFORE, BEHIND, BODIES } from "./creatures.js";
import { both, line, oval, put, scattered, shape } from "./pen.js";
import { RECIPES } from "./recipes.js";
import { THINGS } from "./things.js";

/** For each body, groups of parts of which a generated creature gets one each. @type {Record<string, string[]>} */
const WARDROBE = {
  beast: ["pointed round long mane horns antlers", "whiskers stripes spots scales tusks moon"],
  ox: ["horns antlers", "fringe tusks scales"],
  bird: ["crest bolt antlers"],
  moth: ["glow bolt crest"],
  person: ["spear axe hammer rod", "straw helmet band buns"],
  serpent: ["mane horns antlers crest", "barbels scales"],
  golem: ["horns bolt antlers"],
};

/** The things that can stand for a spell, by the first word of its effects. @type {Map<string, string>} */
const SIGNS = new Map([
  ["damage", "flame thunder arrows volley firecracker"],
  ["heal", "heart bowl herb lotus"],
  ["buff", "drum armour horseshoe"],
  ["give", "charm armour"],
  ["freeze", "flake icicle"],
  ["destroy", "seal pit wave"],
  ["silence", "blot bell"],
  ["draw", "book"],
  ["summon", "paws egg lantern"],
  ["gain", "coin"],
]);

/** @param {import("../cards.js").Card} card @param {number} seed */
function generated({ kind, effects }, seed) {
  const pick = (/** @type {string[]} */ choices, /** @type {number} */ shift) =>
    choices[(seed >>> shift) % choices.length];
  const hue = (seed >>> 13) % 360;
  const colours = [hue, 55, 52, hue + 120 + ((seed >>> 22) % 120)];
  if (kind === "spell")
    return [pick((SIGNS.get(effects.split(" ")[0]) ?? "orb").split(" "), 0), ...colours].join(" ");
  const body = pick(Object.keys(WARDROBE), 0);
  const parts = WARDROBE[body].map((group, at) => pick(group.split(" "), 5 + 4 * at));
  return [body, ...colours, ...parts].join(" ");
}

/** @param {number} sky @param {number} seed */
function landscape(sky, seed) {
  const peak = 20 + (seed % 14);
  return `<linearGradient id="sky-${seed}" x2="0" y2="1"><stop stop-color="hsl(${sky} 50% 34%)"/><stop offset=".8" stop-color="hsl(${sky + 25} 60% 76%)"/></linearGradient>
    ${shape("M0 0h100v100H0z", `url(#sky-${seed})`)}${oval(seed & 16 ? 20 : 80, 22, 10, 10, "#fff8dcb0")}
    ${shape(`M0 62l12-${peak} 18 24 22-10 18 8 18-${peak} 12 22V100H0z`, `hsl(${sky} 30% 38% / .6)`)}${shape("M0 80q25-14 50-2t50-6v28H0z", `hsl(${sky} 35% 22%)`)}`;
}

/** @param {number} sky @param {number} seed */
function burst(sky, seed) {
  const rays = scattered(
    shape("M-9-70H9L-9 70H9z", "#ffffff14"),
    "50 46, 50 46 1 36, 50 46 1 72, 50 46 1 108, 50 46 1 144",
  );
  return `<radialGradient id="sky-${seed}" cy=".46" r=".7"><stop stop-color="hsl(${sky + 15} 60% 56%)"/><stop offset="1" stop-color="hsl(${sky} 60% 16%)"/></radialGradient>
    ${shape("M0 0h100v100H0z", `url(#sky-${seed})`)}${rays}`;
}

/** @param {string} recipe @param {number} seed @param {boolean} isSpell */
function draw(recipe, seed, isSpell) {
  const [body, hue, saturation, lightness, sky, ...parts] = recipe.split(" ");
  const tone = (/** @type {number} */ light) => `hsl(${hue} ${saturation}% ${light}%)`;
  const paint = {
    coat: tone(+lightness),
    dark: tone(+lightness - 14),
    pale: tone(Math.min(94, +lightness + 26)),
  };
  const layer = (/** @type {typeof BEHIND} */ table) =>
    parts.map((part) => table[part]?.(paint) ?? "").join("");
  const subject = BODIES[body]?.(paint) ?? put(0, 0, THINGS[body](paint), isSpell ? 0.8 : 0.95);
  const held = put(-27, 17, layer(THINGS), 0.45);
  return (
    (isSpell ? burst : landscape)(+sky, seed) +
    put(50, 46, layer(BEHIND) + subject + layer(BEFORE) + held, 0.98)
  );
}

/** @param {import("../cards.js").Card} card */
export function picture(card) {
  const { name, kind } = card;
  const recipe = Object.hasOwn(RECIPES, name) ? RECIPES[name] : generated(card, fingerprint(name));
  // Two pools may give one name to different cards.
  const seed = fingerprint(kind === "spell" ? name + recipe : name);
  const drawing = art(`creature-${seed}`, "0 0 100 100", () =>
    draw(recipe, seed, kind === "spell"),
  );
  drawing.setAttribute("preserveAspectRatio", "xMidYMid slice");
  return drawing;
}

export const backArt = () =>
  art(
    "duel-back",
    "0 0 100 140",
    () => `<rect width="100" height="140" rx="9" fill="#c79a45"/><rect x="5" y="5" width="90" height="130" rx="6" fill="#25305e"/>
    <g transform="translate(50 70)">${line("M0-56L38 0 0 56-38 0z", "#c79a45", 2)}${oval(0, 0, 24, 24, "#c79a45")}${oval(0, 0, 20, 20, "#18204a")}
    ${shape("M0-15l11 8v14L0 15l-11-8V-7z", "#55c4f5")}${shape("M0-15l11 8L0 0l-11-7z", "#c4eeff")}${both(oval(34, -54, 4, 4, "#c79a45") + oval(34, 54, 4, 4, "#c79a45"))}</g>`,
  );
