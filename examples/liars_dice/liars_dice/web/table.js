// The table. It holds no rules: it draws the view, and offers only the actions in `legal`.

import { arrowKeys, button, dropFocus, h, times } from "../../ui/dom.js";
import { nameplate, playerAt } from "../../ui/players.js";
import { say } from "../../ui/words.js";
import dealer from "./dealer.js";
import { cup, die } from "./dice.js";

/** @typedef {import("../../games/contract.js").Scene} Scene */

/** "3x4" is a count of 3 and a face of 4. @param {string} bid */
const countAndFace = (bid) => bid.split("x").map(Number);

/** @param {number} count @param {number} face */
const shownBid = (count, face) => h("span.dice-bid", null, `${count} ×`, die(face));

/** @param {import("../../games/contract.js").Controls} controls */
function board({ act, redraw }) {
  /** @type {Scene} */
  let scene;
  let [count, face] = [1, 1]; // the bid being chosen

  /** @param {number} count @param {number} face */
  const allowed = (count, face) => scene.legal.includes(`${count}x${face}`);
  const bids = () => scene.legal.filter((action) => action !== "call").map(countAndFace);

  /** A focus left on the button would take the next turn's Enter. @param {string} action */
  const play = (action) => (dropFocus(), act(action));

  /** @param {Scene} next */
  function show(next) {
    scene = next;
    if (!allowed(count, face)) [count, face] = bids()[0] ?? [1, 1];
  }

  /** A face that is too low for the count raises the count. @param {number} to */
  function faceButton(to) {
    const least = bids().find((bid) => bid[1] === to)?.[0];
    const choose = () => (([count, face] = [Math.max(count, least ?? 1), to]), redraw());
    const props = { disabled: !least, "aria-pressed": to === face, "data-hotkey": to };
    return button(".dice-face", die(to), choose, props);
  }

  /** @param {number} to @param {string} sign @param {string} label */
  function countButton(to, sign, label) {
    const props = { disabled: !allowed(to, face), "aria-label": label, "data-hotkey": sign };
    return button(".dice-step", sign.replace("-", "−"), () => ((count = to), redraw()), props);
  }

  const picker = () =>
    h(
      ".dice-picker",
      { role: "group", "aria-label": say("Your bid", "你的叫点"), onkeydown: arrowKeys },
      h(
        ".dice-row",
        null,
        countButton(count - 1, "-", say("Fewer dice", "减少个数")),
        h("output", null, count),
        countButton(count + 1, "+", say("More dice", "增加个数")),
      ),
      h(
        ".dice-row",
        { "data-hand": true },
        times(6, (at) => faceButton(at + 1)),
      ),
    );

  function actions() {
    const bid = () => play(`${count}x${face}`);
    return h(
      ".actions",
      null,
      scene.legal.includes("call") &&
        button(".big.danger", say("Liar!", "开！"), () => play("call"), {
          key: "call",
          "data-hotkey": "l",
        }),
      allowed(count, face) &&
        button(".big.primary", [say("Bid", "叫"), shownBid(count, face)], bid, {
          key: "bid",
          "data-hotkey": "b",
        }),
    );
  }

  function draw() {
    const [near, seats] = [scene.seat ?? 0, scene.players.length];
    return h(
      ".dice",
      { vars: { others: seats - 1 } },
      h(
        ".dice-others",
        null,
        times(seats - 1, (at) => place(scene, (near + 1 + at) % seats)),
      ),
      standingBid(scene),
      h(".dice-near", null, place(scene, near)),
      h(".dice-controls", null, bids().length > 0 && picker(), scene.legal.length > 0 && actions()),
    );
  }

  return { show, draw };
}

/** A seat's dice, or the cup that hides them. @param {Scene} scene @param {number} seat */
function tray({ view, views }, seat) {
  /** A replay of all hands gives every seat's view. @type {number[]} */
  const faces = (views?.[seat] ?? view).cups[seat] ?? [];
  const called = view.caller !== null && countAndFace(view.bid)[1];
  const dice = faces.map((face) =>
    die(face, { is: { counted: face === called, idle: called && face !== called } }),
  );
  return h(".dice-tray", null, faces.length ? dice : cup());
}

/** @param {Scene} scene @param {number} seat */
function place(scene, seat) {
  const { turn, caller } = scene.view;
  const plate = nameplate(scene, seat, seat === turn, seat === caller && say("“Liar!”", "“开！”"));
  return h(".dice-place", { key: seat }, plate, tray(scene, seat));
}

/** The last bid and, once it is called, how many such dice there are. @param {Scene} scene */
function standingBid(scene) {
  const { bid, turn, caller, cups, rules } = scene.view;
  const seats = scene.players.length;
  const all = seats * rules.dice;
  const inPlay = h("small", null, say(`${all} dice in play`, `共 ${all} 颗骰子`));
  if (!bid) return h(".dice-middle", null, h("p", null, say("No bid yet", "还没有人叫")), inPlay);
  const [count, face] = countAndFace(bid);
  const bidder = playerAt(scene, ((caller ?? turn) + seats - 1) % seats);
  const found = cups.flat().filter((/** @type {number} */ each) => each === face).length;
  return h(
    ".dice-middle",
    { key: bid },
    h("p", null, h("bdi.name", null, bidder.name), say(" bids", " 叫")),
    shownBid(count, face),
    caller === null ? inPlay : h("b", null, say(`The cups hold ${found}`, `实际有 ${found} 个`)),
  );
}

/** The result covers the table, so it shows the dice again. @param {Scene} scene */
function result(scene) {
  const trays = scene.players.map(({ name }, seat) =>
    h(".dice-revealed", null, h("bdi.name", null, name), tray(scene, seat)),
  );
  return scene.view.caller !== null && h(".dice-result", null, standingBid(scene), trays);
}

/** The server's lines, labels and refusals, with a die in each bid. @param {string} text */
const reword = (text) =>
  text
    .replace(/(?<=^|试图 )call(?=$|：)/, say("call", "开"))
    .split(/\b(\d+x[1-6])\b/)
    .map((part, at) => {
      const [count, face] = countAndFace(part);
      return at % 2 ? h("span.dice-in-text", null, `${count} × `, die(face)) : part;
    });

/** @type {import("../../ui/keys.js").Shortcut[]} */
const keys = [
  [["1–6"], ["Choose a face", "选点数"]],
  [
    ["+", "−"],
    ["More or fewer dice", "增减个数"],
  ],
  [["B"], ["Bid", "叫"]],
  [["L"], ["Call the last bid a lie", "开上家"]],
];

/** @type {import("../../games/contract.js").Play} */
export default { board, result, dealer, keys, reword, stageClass: "dice-stage" };
