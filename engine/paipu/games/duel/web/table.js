// The duel's table.

import { arrowKeys, button, h, times } from "../../ui/dom.js";
import { Hint } from "../../ui/hint.js";
import { openDialog } from "../../ui/overlays.js";
import { nameplate, playerAt } from "../../ui/players.js";
import { counted, phrase, say } from "../../ui/words.js";
import { Aim } from "./aim.js";
import {
  cardFace,
  cardLabel,
  cardName,
  cardReading,
  gem,
  decoder,
  HEROES,
  minionFace,
  minionLabel,
  shownCard,
} from "./cards.js";
import dealer from "./dealer.js";
import { Field } from "./field.js";
import { backArt } from "./pictures.js";
import { portrait, powerArt } from "./portraits.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */
/** @typedef {import("./field.js").Figure} Figure */
/** @typedef {import("./cards.js").Card} Card */

/** @param {import("../../games/contract.js").Controls} controls @returns {import("../../games/contract.js").Board} */
function board(controls) {
  const field = new Field(controls.redraw);
  const hint = new Hint(controls);
  const aim = new Aim(controls, hint);
  /** @type {Scene} */
  let scene;
  /** A card that was pressed though it cannot be used, to be read. @type {Card | null} */
  let studied = null;
  let near = 0;

  /** @param {Scene} next */
  function show(next) {
    scene = next;
    near = scene.seat ?? 0;
    if (scene.events.length) studied = null;
    hint.show(scene);
    aim.offer(scene.legal);
    field.advance(scene.view.boards, scene.events);
  }

  /** @param {string | null} source @param {string | undefined} aimed @param {Card | null} card */
  function press(source, aimed, card) {
    if (aimed) return aim.act(aimed);
    const usable = source !== null && aim.usable(source);
    studied = usable || studied === card ? null : card;
    aim.pick(usable ? source : null);
  }

  /** @param {number} seat @param {number} place */
  function actionOn(seat, place) {
    const target = place ? String(place) : "hero";
    return seat === near ? aim.actionTo(`my ${target}`) : aim.actionTo(target, `enemy ${target}`);
  }

  /** @param {Figure} figure */
  const blow = ({ mark }) => mark && h(`b.duel-blow.${mark.kind}`, { key: mark.id }, mark.text);

  /** @param {number} seat @param {Figure} figure */
  function minion(seat, figure) {
    const { id, place, dead, arrived, minion: state } = figure;
    const source = seat === near && !dead ? `attack ${place}` : null;
    const aimed = dead ? undefined : actionOn(seat, place);
    const props = aim.props(source, aimed);
    // With a card picked up, a press on one's own board belongs to the nearest gap.
    const onclick = () =>
      aim.picked?.startsWith("summon") && seat === near ? null : press(source, aimed, state.card);
    return button(".duel-minion", [...minionFace(state), blow(figure)], onclick, {
      ...props,
      key: id,
      is: {
        ...props.is,
        dead,
        arrived,
        resting: state.resting,
        ready: state.ready && scene.view.turn === seat,
      },
      disabled: dead,
      title: [cardName(state.card), ...decoder(state.card)].join("\n"),
      "data-figure": id,
      "aria-label": minionLabel(state),
    });
  }

  /** @param {number} seat */
  function minions(seat) {
    const gap = (/** @type {number} */ place) => {
      const action = seat === near && aim.actionTo(`at ${place}`);
      return (
        action &&
        button(".duel-gap", "+", () => aim.act(action), {
          key: place,
          is: { nearest: aim.drag?.action === action, hinted: hint.favours(action) },
          "data-action": action,
          "data-start": true,
          "aria-label": say(`Summon at place ${place}`, `召唤到第 ${place} 位`),
        })
      );
    };
    const row = field.sides[seat]
      .slice(1)
      .map((figure) => [minion(seat, figure), !figure.dead && gap(figure.place + 1)]);
    const onclick = (/** @type {PointerEvent} */ at) => {
      const action = aim.picked?.startsWith("summon") && at.detail > 0 && aim.actionAt(at);
      if (action) aim.act(action);
    };
    const label = say(
      `${playerAt(scene, seat).name}’s minions`,
      `${playerAt(scene, seat).name} 的随从`,
    );
    return h(
      `.duel-board.${seat === near ? "near" : "far"}`,
      { key: seat, role: "group", "aria-label": label, onclick, onkeydown: arrowKeys },
      gap(1),
      row,
    );
  }

  /** @param {number} seat */
  function side(seat) {
    const hero = scene.view.heroes[seat];
    const [figure] = field.sides[seat];
    const aimed = actionOn(seat, 0);
    const name = HEROES[hero.name] ? phrase(HEROES[hero.name].name) : say(hero.name, hero.zh);
    const face = button(
      ".duel-hero",
      [
        h("span.duel-portrait", null, portrait(HEROES[hero.name] ? hero.name : null)),
        gem("health", hero.health, hero.health < hero.full_health),
        blow(figure),
      ],
      () => press(null, aimed, null),
      {
        ...aim.props(null, aimed),
        "data-figure": figure.id,
        "aria-label": say(`${name}, health ${hero.health}`, `${name}，生命 ${hero.health}`),
      },
    );
    return h(
      `.duel-side.${seat === near ? "near" : "far"}`,
      { key: seat },
      graveyard(scene, seat),
      nameplate(scene, seat, scene.view.turn === seat, name),
      face,
      h(".duel-kit", null, hero.name && power(seat), crystals(hero)),
      deck(scene.view.deck_sizes[seat], hero.fatigue),
    );
  }

  /** @param {number} seat */
  function power(seat) {
    const hero = scene.view.heroes[seat];
    const props = aim.props(seat === near ? "power" : null);
    const words = say(`Hero power: ${hero.power}`, `英雄技能：${hero.power_zh}`);
    const use = () =>
      seat === near &&
      (scene.legal.includes("power") ? aim.act("power") : press("power", undefined, null));
    const spent = hero.power_used && scene.view.turn === seat;
    return button(
      ".duel-power",
      [h("span.duel-oval", null, powerArt(hero.name)), gem("cost", hero.power_cost)],
      use,
      {
        ...props,
        is: { ...props.is, spent },
        title: words,
        "aria-label": words,
        "data-hotkey": seat === near ? "p" : null,
      },
    );
  }

  /** @param {Card[]} cards */
  function hand(cards) {
    const verb = scene.view.phase === "discarding" ? "discard" : "summon";
    const held = cards.map((card, at) => {
      const source = `${verb} ${at + 1}`;
      const twins = cards.slice(0, at).filter(({ name }) => name === card.name).length;
      return button(".duel-card", cardFace(card), () => press(source, undefined, card), {
        ...aim.props(source),
        key: `${twins} ${card.name}`,
        vars: { at },
        title: decoder(card).join("\n"),
        "aria-label": cardLabel(card),
      });
    });
    const vars = {
      count: cards.length || 1,
      "phone-row": cards.length > 4 ? Math.ceil(cards.length / 2) : cards.length || 1,
    };
    return h(
      ".duel-hand",
      {
        role: "group",
        "aria-label": say("Your hand", "手牌"),
        "data-hand": true,
        vars,
        is: { discarding: verb === "discard" },
        onkeydown: arrowKeys,
      },
      held,
    );
  }

  function middle() {
    const { view, legal } = scene;
    const [verb] = aim.picked?.split(" ") ?? [];
    const discarding = legal.length > 0 && view.phase === "discarding";
    const advice = discarding
      ? say("Your hand is full: choose a card to discard", "手牌已满，请选一张弃掉")
      : verb === "summon"
        ? say("Choose a place on your board", "选择召唤的位置")
        : verb && say("Choose a target", "选择目标");
    const discard = aim.picked ?? "";
    const waiting =
      scene.seat === null || view.turn === near || view.turn === null
        ? say(`Turn ${view.turns}`, `第 ${view.turns} 回合`)
        : say("Their turn", "对手回合");
    const action = discarding
      ? button(".duel-end.danger", say("Discard", "弃牌"), () => aim.act(discard), {
          key: "discard",
          disabled: !aim.picked,
          "data-action": aim.picked,
          "data-start": aim.picked !== null,
        })
      : button(
          ".duel-end.primary",
          legal.length ? say("End turn", "结束回合") : waiting,
          () => aim.act("end"),
          {
            disabled: !legal.includes("end"),
            is: { only: legal.length === 1, hinted: hint.favours("end") },
            "data-hotkey": "e",
          },
        );
    return h(
      ".duel-middle",
      null,
      legal.length > 1 && hint.button("", () => hint.ask((advised) => aim.pickFor(advised))),
      h(
        ".duel-advice",
        { role: "status" },
        hint.advice && aim.follows(hint.advice.action)
          ? [
              h("span.unseen", null, hint.words()),
              say("Hint: press the blue mark", "提示：点蓝色标记处"),
            ]
          : advice,
      ),
      action,
      aim.picked &&
        button(".unseen", say("Cancel", "取消"), () => aim.pick(null), {
          "data-hotkey": "Escape",
          tabindex: -1,
        }),
    );
  }

  /** @returns {Card | null} */
  function pickedCard() {
    const [verb, slot] = aim.picked?.split(" ") ?? [];
    return verb === "summon" || verb === "discard" ? scene.view.hand[Number(slot) - 1] : null;
  }

  function reading() {
    const card = pickedCard();
    if (card) return h(".duel-study.in-hand", { "aria-hidden": true }, cardReading(card));
    const onclick = () => press(null, undefined, null);
    return studied && h(".duel-study", { onclick }, cardReading(studied));
  }

  function dragged() {
    if (!aim.drag || !aim.picked) return null;
    const { from, to } = aim.drag;
    const card = pickedCard();
    if (card)
      return h(".duel-carried", { vars: { x: `${to.x}px`, y: `${to.y}px` } }, shownCard(card));
    const [across, down] = [to.x - from.x, to.y - from.y];
    return h(".duel-arrow", {
      vars: {
        x: `${from.x}px`,
        y: `${from.y}px`,
        length: `${Math.hypot(across, down)}px`,
        angle: `${Math.atan2(down, across)}rad`,
      },
    });
  }

  function draw() {
    const { view, views, seat } = scene;
    const far = 1 - near;
    const backs = (/** @type {number} */ owner) =>
      times(view.hand_sizes[owner], () => h("span.duel-back", null, backArt()));
    const others = (/** @type {number} */ owner) =>
      h(
        ".duel-backs",
        {
          key: owner,
          is: { open: views },
          vars: { count: view.hand_sizes[owner] || 1 },
          role: views ? "group" : "img",
          "aria-label": say(
            `${counted(view.hand_sizes[owner], "card")} in hand`,
            `${view.hand_sizes[owner]} 张手牌`,
          ),
        },
        views ? views[owner].hand.map(shownCard) : backs(owner),
      );
    return h(
      ".duel",
      null,
      others(far),
      side(far),
      minions(far),
      middle(),
      minions(near),
      side(near),
      seat === null ? others(near) : hand(view.hand),
      scene.legal.length > 0 &&
        h(".duel-banner", { key: view.turns, "aria-hidden": true }, say("Your turn", "你的回合")),
      reading(),
      dragged(),
    );
  }

  return { show, draw };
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

/** @param {Scene} scene @param {number} seat */
function graveyard(scene, seat) {
  /** @type {Card[]} */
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
      "aria-label": `${title}: ${cards.length}`,
    },
  );
}

/** @param {Scene} scene */
function result({ view }) {
  if (!view.scores) return null;
  const heroes = view.heroes.map((/** @type {any} */ hero) =>
    h(
      "span.duel-hero",
      { is: { fallen: !hero.health } },
      h("span.duel-portrait", null, portrait(hero.name)),
      gem("health", hero.health),
    ),
  );
  return h(
    ".duel-outcome",
    null,
    heroes[0],
    h("small", null, say(counted(view.turns, "turn"), `${view.turns} 回合`)),
    heroes[1],
  );
}

/** @type {import("../../games/contract.js").Play} */
export default { board, result, dealer, stageClass: "duel-stage" };
