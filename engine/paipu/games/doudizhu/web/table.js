// The Dou Dizhu table.

import { backArt, shownCard } from "../../pieces/cards.js";
import { button, dropFocus, h, times } from "../../ui/dom.js";
import { Hint } from "../../ui/hint.js";
import { nameplate } from "../../ui/players.js";
import { counted, say } from "../../ui/words.js";
import dealer from "./dealer.js";
import { crownArt, figureArt } from "./figures.js";
import { Hand, ranksOf } from "./hand.js";
import { reword } from "./wording.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

/** One word in bidding and in play, as in the log. */
const passWord = () => say("Pass", "不要");

/** @param {import("../../games/contract.js").Controls} controls @returns {import("../../games/contract.js").Board} */
function board(controls) {
  const hand = new Hand(controls.redraw);
  const hint = new Hint(controls);
  /** @type {Scene} */
  let scene;
  let bombed = false;

  /** @param {Scene} next */
  function show(next) {
    bombed = next.events.length > 0 && next.view.bombs > scene?.view.bombs;
    scene = next;
    hint.show(scene);
    const cards = (scene.views?.[scene.seat ?? 0] ?? scene.view).hand;
    hand.hold(
      cards,
      scene.events.some((event) => event.type === "dealt_to"),
    );
  }

  /** A focus left on Pass or on a card would take the next turn's Enter. @param {string} action */
  function act(action) {
    dropFocus();
    controls.act(action);
  }

  const plays = () =>
    scene.legal.filter((action) => action !== "pass" && !action.startsWith("bid"));
  const playable = () => plays().includes(ranksOf(hand.raised));
  // Jokers are kept apart, since BJ and RJ are also ways to write one.
  const play = () => playable() && act([...hand.raised].join(" "));

  function pass() {
    hand.lower();
    act("pass");
  }

  /** The bot's choice first, and then each other play in turn. */
  function suggest() {
    // Enter is to play what is raised, and not to press a Pass that had the focus.
    if (document.activeElement?.matches("[data-key=pass]")) dropFocus();
    if (hint.advice) return hand.raiseNext(plays());
    return hint.ask((action) => hand.raise(plays().includes(action) ? action : ""));
  }

  const passing = (words = passWord()) =>
    button(".big", words, pass, {
      key: "pass",
      is: { hinted: hint.favours("pass") && !hand.raised.size },
      "data-hotkey": "p",
    });

  /** @param {number} points */
  function bidding(points) {
    const action = `bid ${points}`;
    return button(".big.primary", say(`Bid ${points}`, `${points} 分`), () => act(action), {
      key: points,
      disabled: !scene.legal.includes(action),
      "data-hotkey": points,
    });
  }

  function actions() {
    const { legal, view } = scene;
    if (!legal.length) return [];
    if (view.phase === "bidding") return [passing(), [1, 2, 3].map(bidding)];
    if (!plays().length) return [passing(say("Can’t beat it: pass", "要不起"))];
    return [
      legal.includes("pass") && passing(),
      hint.button(".big", suggest),
      button(".big.primary", say("Play", "出牌"), play, {
        key: "play",
        disabled: !playable(),
        "data-hotkey": "Enter",
      }),
    ];
  }

  function advice() {
    if (!plays().length || playable()) return null;
    if (hand.raised.size) return whyNot(scene.view);
    if (hint.favours("pass")) return reword(hint.words() ?? "");
    return h("span.for-keys", null, say("Space raises a card, Enter plays", "空格选牌，回车出牌"));
  }

  function draw() {
    const { view, seat } = scene;
    const near = seat ?? 0;
    return h(
      ".ddz",
      { is: { bombed } },
      stake(view),
      opponent(scene, (near + 2) % 3, "left"),
      opponent(scene, (near + 1) % 3, "right"),
      bombed &&
        h(
          ".ddz-blast",
          { key: view.bombs },
          ranksOf(view.last[view.leader] ?? []) === "BR"
            ? say("Rocket!", "王炸！")
            : say("Bomb!", "炸弹！"),
          h("small", null, `×${view.multiplier}`),
        ),
      h(
        ".ddz-near",
        null,
        lastTurn(view, near),
        h(".ddz-advice", { role: "status" }, advice()),
        h(".actions", null, actions()),
      ),
      seat === null && !scene.views ? faceDown(view.hand_sizes[near]) : hand.draw(),
      h(".ddz-me", null, plate(scene, near)),
    );
  }

  return { show, draw };
}

/** Why the raised cards, which `legal` lacks, cannot be played. @param {any} view */
function whyNot({ to_beat }) {
  if (!to_beat) return say("Those cards make no play", "这些牌不成牌型");
  return reword(say(`Those cards don’t beat ${to_beat}`, `这些牌压不过 ${to_beat}`));
}

/** @param {number} count */
function faceDown(count) {
  const vars = { count: count || 1, "phone-row": count || 1 };
  return h(
    ".ddz-hand",
    { key: "down", vars },
    times(count, (at) => h(".card", { vars: { at } }, backArt())),
  );
}

/** @param {any} view */
function stake(view) {
  const kitty = view.kitty.length ? view.kitty.map(shownCard) : times(3, () => shownCard(null));
  const figure = (/** @type {string} */ label, /** @type {string | number} */ value) =>
    h("span", null, label, h("b", null, value));
  return h(
    ".ddz-stake",
    null,
    figure(say("Bid", "底分"), view.bid || "–"),
    h(".ddz-kitty", { role: "group", "aria-label": say("The kitty", "底牌") }, kitty),
    figure(say("Multiplier", "倍数"), `×${view.multiplier}`),
  );
}

/** @param {Scene} scene @param {number} seat */
function plate(scene, seat) {
  const { landlord, turn } = scene.view;
  const side =
    landlord === null ? "" : landlord === seat ? say("Landlord", "地主") : say("Peasant", "农民");
  return h(
    ".ddz-plate",
    { is: { landlord: landlord === seat } },
    h(".ddz-figure", null, figureArt(seat, landlord)),
    nameplate(scene, seat, turn === seat, side),
    landlord === seat && crownArt(),
  );
}

/** @param {Scene} scene @param {number} seat @param {string} side */
function opponent(scene, seat, side) {
  const left = scene.view.hand_sizes[seat];
  const open = scene.views?.[seat].hand;
  const label = say(`${counted(left, "card")} left`, `剩 ${left} 张`);
  return h(
    `.ddz-seat.${side}`,
    { key: side },
    h(
      ".ddz-who",
      null,
      plate(scene, seat),
      h(
        ".ddz-left",
        { role: "img", "aria-label": label, is: { few: left <= 2 } },
        backArt(),
        h("b", null, left),
      ),
    ),
    open && h(".ddz-open.ddz-cards", null, open.map(shownCard)),
    lastTurn(scene.view, seat),
  );
}

/** What a seat last did, until its turn comes round again. @param {any} view @param {number} seat */
function lastTurn(view, seat) {
  const bubble = (/** @type {string} */ words) =>
    h(".ddz-last", { key: words }, h(".bubble", null, words));
  if (view.turn === seat) return null;
  if (view.phase === "bidding") {
    const bid = view.bids[seat];
    return bid !== null && bubble(bid ? say(`Bid ${bid}`, `${bid} 分`) : passWord());
  }
  const cards = view.last[seat];
  if (!cards) return null;
  if (!cards.length) return bubble(passWord());
  // Those of which there are most go first, as players lay them down.
  const alike = (/** @type {string} */ card) =>
    cards.filter((/** @type {string} */ other) => other.at(-1) === card.at(-1)).length;
  const laid = [...cards].sort((a, b) => alike(b) - alike(a));
  const beaten = view.leader !== null && view.leader !== seat;
  return h(".ddz-last.ddz-cards", { key: String(cards), is: { beaten } }, laid.map(shownCard));
}

/** @param {Scene} scene */
function result({ view }) {
  if (!view.scores) return null;
  const spring = view.spring === "spring" ? say("Spring", "春天") : say("Anti-spring", "反春");
  const factor = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("li", null, name, h("b", null, value));
  return [
    h(
      "p",
      null,
      view.scores[view.landlord] > 0
        ? say("The landlord wins", "地主获胜")
        : say("The peasants win", "农民获胜"),
    ),
    h(
      "ul.factors",
      null,
      factor(say("Bid", "底分"), view.bid),
      view.bombs > 0 &&
        factor(say(counted(view.bombs, "bomb"), `炸弹 ${view.bombs} 个`), `×${2 ** view.bombs}`),
      view.spring && factor(spring, "×2"),
      factor(say("Multiplier", "倍数"), `×${view.multiplier}`),
    ),
  ];
}

/** @type {import("../../ui/keys.js").Shortcut[]} */
const keys = [
  [
    ["1", "2", "3"],
    ["Bid", "叫分"],
  ],
  [
    ["←", "→"],
    ["Move along your hand", "在手牌间移动"],
  ],
  [["Space"], ["Raise or lower a card", "选中或放回一张牌"]],
  [["Enter"], ["Play the raised cards", "打出选中的牌"]],
  [["P"], ["Pass", "不要"]],
  [["H"], ["Hint; again for another play", "提示；再按换一种出法"]],
];

/** @type {import("../../games/contract.js").Play} */
export default { board, result, dealer, keys, reword, stageClass: "ddz-stage" };
