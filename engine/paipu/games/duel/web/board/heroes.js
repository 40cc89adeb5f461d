// A seat's side of the table: its hero, power and crystals, between its graveyard and its deck.

import { button, h, times } from "../../../ui/dom.js";
import { openDialog } from "../../../ui/overlays.js";
import { nameplate, playerAt } from "../../../ui/players.js";
import { counted, say } from "../../../ui/words.js";
import { gem, shownCard } from "../cards.js";
import { heroName, HEROES } from "../hero_names.js";
import { blow } from "./field.js";
import { backArt } from "../art/pictures.js";
import { portrait, powerArt } from "../art/portraits.js";

/** @typedef {import("../table.js").Table} Table */

/** @param {any} hero */
export const heroFace = (hero) => [
  h("span.duel-portrait", null, portrait(HEROES[hero.name] ? hero.name : null)),
  gem("health", hero.health, hero.health < hero.full_health),
];

/** @param {any} hero */
export const powerFace = (hero) => [
  h("span.duel-oval", null, powerArt(hero.name)),
  gem("cost", hero.power_cost),
];

/** @param {Table} table @param {number} seat */
export function side(table, seat) {
  const { scene, near, aim, field } = table;
  const hero = scene.view.heroes[seat];
  const [figure] = field.sides[seat];
  const name = heroName(hero);
  const props = {
    ...aim.props({ kind: "hero", seat, place: 0 }),
    "data-figure": figure.id,
    "aria-label": say(`${name}, health ${hero.health}`, `${name}，生命 ${hero.health}`),
  };
  return h(
    `.duel-side.${seat === near ? "near" : "far"}`,
    { key: seat },
    graveyard(scene, seat),
    nameplate(scene, seat, scene.view.turn === seat, name),
    h("button.duel-hero", props, heroFace(hero), blow(figure)),
    h(".duel-kit", null, hero.name && power(table, seat), crystals(hero)),
    deck(scene.view.deck_sizes[seat], hero.fatigue),
  );
}

/** @param {Table} table @param {number} seat */
function power({ scene, near, aim }, seat) {
  const hero = scene.view.heroes[seat];
  const words = say(`Hero power: ${hero.power}`, `英雄技能：${hero.power_zh}`);
  const spent = hero.power_used && scene.view.turn === seat;
  const props = {
    ...aim.props({ kind: "power", seat, place: 0 }, { spent }),
    title: words,
    "aria-label": words,
    "data-hotkey": seat === near ? "p" : null,
  };
  return h("button.duel-power", props, powerFace(hero));
}

/** @param {any} hero */
function crystals({ crystals: left, full_crystals: full }) {
  const label = say(`${left} of ${counted(full, "crystal")}`, `水晶 ${left}/${full}`);
  return h(
    ".duel-crystals",
    { role: "img", "aria-label": label },
    h("b", null, `${left}/${full}`),
    h(
      "span",
      null,
      times(full, (at) => h("i", { is: { spent: at >= left } })),
    ),
  );
}

/** @param {number} size @param {number} fatigue */
function deck(size, fatigue) {
  const label = size
    ? say(`Deck: ${counted(size, "card")}`, `牌库：${size} 张`)
    : say(
        `The deck is empty: a draw costs ${fatigue} health`,
        `牌库已空：抽牌将失去 ${fatigue} 点生命`,
      );
  return h(
    ".duel-pile.deck",
    {
      role: "img",
      "aria-label": label,
      title: label,
      is: { empty: !size },
      vars: { depth: Math.ceil(size / 6) },
    },
    size ? backArt() : h("small", null, `−${fatigue}`),
    h("b.duel-count", null, size),
  );
}

/** @param {Table["scene"]} scene @param {number} seat */
function graveyard(scene, seat) {
  /** @type {import("../cards.js").Card[]} */
  const cards = scene.view.graveyards[seat];
  const title = say(
    `Graveyard of ${playerAt(scene, seat).name}`,
    `${playerAt(scene, seat).name} 的墓地`,
  );
  const top = cards.at(-1);
  const browse = () => openDialog(title, h(".duel-graves", null, cards.map(shownCard)));
  return button(
    ".duel-pile.graveyard",
    [
      top ? shownCard(top) : h("small", null, say("Grave", "墓地")),
      h("b.duel-count", null, cards.length),
    ],
    browse,
    {
      is: { empty: !top },
      disabled: !top,
      "aria-label": title + say(": ", "：") + cards.length,
    },
  );
}
