// Labels and refusals, which the server words for someone who types, with cards in place of numbers.

import { counted, say } from "../../ui/words.js";
import { cardName } from "./cards.js";

/** What a refusal says of places and of typing, and the "it" that stood for a seat.
 * @type {[RegExp, (...found: string[]) => string][]} */
const PHRASES = [
  [/, from 1 to \d+$|（弃牌 1 至 \d+）$/, () => ""],
  [/, as in power .*|; say just power$|，如 技能 .*|，请只输入 技能$/, () => ""],
  [/; places count from 1.*|；例如 召唤 .*/, () => ""],
  [/only (card|minion)s? (?:1 to )?(\d+)$/, (_, noun, count) => `only ${counted(+count, noun)}`],
  [/choose a place from 1 to \d+$|the only place is 1$/, () => "the board has no such place"],
  [/位置应在 1 至 \d+ 之间|只能放在位置 1/, () => "场上没有这个位置"],
  [/: its (hand|board)/, (_, part) => `: the ${part}`],
  [/: it holds/, () => ": the hand holds"],
  [/, and it has (\d+)$/, (_, crystals) => `, with ${crystals} left`],
  [/: it has used the power/, () => ": the power has been used"],
];

// An action, as either language spells it. A word alone is one only where an action is expected.
const ACTION = new RegExp(
  [
    /(?:(?:summon|召唤) \d+ (?:at|到)|cast|施放) \d+(?: (?:on|目标) (?:my|enemy|我方|敌方) (?:\d+|hero|英雄))?/,
    /(?:swap|换牌)(?: \d+)+(?! card)/,
    /(?:attack|攻击) \d+ (?:\d+|hero|英雄)/,
    /(?:discard|弃牌) \d+/,
    /(?:use )?(?:power|技能) (?:my|enemy|我方|敌方) (?:\d+|hero|英雄)/,
    /(?<=^|: |：|cannot |tries |试图 )(?:(?:use )?power|技能|end|结束|keep|保留)(?=$|[:：])/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** @param {string} text @param {any} [view] without it, cards go unnamed */
export function reword(text, view) {
  const plain = PHRASES.reduce((words, [phrase, better]) => words.replace(phrase, better), text);
  return plain.replace(ACTION, (action, /** @type {number} */ at) => {
    const words = actionWords(action.replace("use ", "").split(" "), view);
    return /\btr(?:y|ies) $/.test(plain.slice(0, at)) ? `to ${words}` : words;
  });
}

/** @param {string[]} action its words @param {any} view */
function actionWords(action, view) {
  const [verb, first, second] = action;
  const mine = view?.seat ?? view?.turn;
  const held = view?.hand[+first - 1];
  const card = held ? cardName(held) : say("a card", "一张牌");
  /** @param {boolean} own @param {string} place */
  const target = (own, place) => {
    if (isNaN(+place))
      return own ? say("the friendly hero", "我方英雄") : say("the enemy hero", "敌方英雄");
    const minion = view?.boards[own ? mine : 1 - mine]?.[+place - 1];
    return minion ? cardName(minion.card) : say("a minion", "随从");
  };
  const [on, side, place] = action.slice(-3);
  const aim = ["on", "目标"].includes(on) && target(side === "my" || side === "我方", place);
  switch (verb) {
    case "summon":
    case "召唤":
      return (
        say(`summon ${card}`, `召唤${card}`) +
        (aim ? say(`, aimed at ${aim}`, `，目标是${aim}`) : "")
      );
    case "cast":
    case "施放":
      return aim
        ? say(`cast ${card} on ${aim}`, `对${aim}施放${card}`)
        : say(`cast ${card}`, `施放${card}`);
    case "keep":
    case "保留":
      return say("keep the hand", "保留起手牌");
    case "swap":
    case "换牌":
      return say(`swap ${counted(action.length - 1, "card")}`, `换 ${action.length - 1} 张牌`);
    case "discard":
    case "弃牌":
      return say(`discard ${card}`, `弃掉${card}`);
    case "attack":
    case "攻击": {
      const [attacker, defender] = [target(true, first), target(false, second)];
      return say(`attack ${defender} with ${attacker}`, `用${attacker}攻击${defender}`);
    }
    case "power":
    case "技能": {
      if (!first) return say("use the power", "使用技能");
      const aimed = target(first === "my" || first === "我方", second);
      return say(`use the power on ${aimed}`, `对${aimed}使用技能`);
    }
    default:
      return say("end the turn", "结束回合");
  }
}
