// "Was this deal fair?": runs the check, and says what it showed and what it could not.

import { fetchFrom } from "../api.js";
import { icon } from "../ui/art.js";
import { button, h } from "../ui/dom.js";
import { openDialog, saveFile } from "../ui/overlays.js";
import { counted, phrase, say } from "../ui/words.js";
import { checkDeal, nonceExcuse } from "./check.js";
import { readLog } from "./log.js";

/** @typedef {import("../room/seats.js").Seat} Seat */
/** @typedef {import("./dealer.js").FittedDealer} Dealer */

/** @type {Record<"none" | "elsewhere", import("../ui/words.js").Phrase>} */
const NO_NONCE = {
  none: [
    "you were seated without a random number, as happens if a game is dealt before you are back",
    "你入座时没有提供随机数；你还没返回就发了牌时，就会这样",
  ],
  elsewhere: [
    "your seat’s random number is not this browser’s. That is right only if you also took the seat on another device, which can check it",
    "你座位的随机数不是本浏览器提供的。只有你也在另一台设备上入座过，这才正常；请在那台设备上校验",
  ],
};

/** @param {{id: string, game: string}} table @param {Seat | null} mine @param {Dealer} [dealer] */
export async function showFairness(table, mine, dealer) {
  const file = await (
    await fetchFrom(`tables/${table.id}/log`, { token: mine?.token })
  ).arrayBuffer();
  let findings;
  /** @type {ReturnType<typeof nonceExcuse>} */
  let excuse = null;
  try {
    const log = new Uint8Array(file);
    const events = readLog(log);
    const dealt = events.some(({ tag }) => tag >= 0);
    excuse = nonceExcuse(events, mine);
    findings = report(await checkDeal(log, table, mine, dealer), dealt, excuse, mine, dealer);
  } catch (/** @type {any} */ error) {
    // A request that the dealer made has failed, which says nothing of the deal.
    if (error?.cause?.status) throw error;
    const why = say(
      "The log that the server gave can’t be followed as one whole game. Save it, and paipu audit will say what is wrong with it.",
      "服务器给出的牌谱无法读成完整的一局。请下载牌谱，paipu audit 会指出问题所在。",
    );
    findings = [verdict(false), h("p", null, why)];
  }
  const saveReceipts = () =>
    saveFile(
      `${table.id}.receipts.json`,
      JSON.stringify(
        mine && {
          seat: mine.seat,
          nonce: excuse ? null : mine.nonce,
          promise: mine.promise,
          receipts: mine.receipts,
        },
        null,
        1,
      ),
    );
  openDialog(
    say("Was this deal fair?", "这局发牌公平吗？"),
    findings,
    h(
      "p.small",
      null,
      say(
        "No check can show that nobody looked at your cards, or that players did not collude. To check every move against the rules as well, give the log and your receipts to paipu audit.",
        "任何校验都无法证明没人看过你的牌，或玩家之间没有串通。如需逐步核对是否合乎规则，请把牌谱和回执交给 paipu audit。",
      ),
    ),
    h(
      ".row",
      null,
      button("", say("Save the log", "下载牌谱"), () => saveFile(`${table.id}.paipu`, file)),
      mine && button("", say("Save my receipts", "下载我的回执"), saveReceipts),
    ),
  );
}

/** @param {boolean | null} outcome @param {string} [pieces] */
function verdict(outcome, pieces) {
  const words = outcome
    ? say(
        `Fair: this browser dealt the same ${pieces}.`,
        `公平：本浏览器重新发出了同样的${pieces}。`,
      )
    : outcome === null
      ? say("Nothing is amiss, but not all could be checked.", "未发现问题，但有些项目无法校验。")
      : say("The check failed. Don’t trust this deal.", "校验失败，请勿相信这局发牌。");
  return h(
    `p.verdict.${tone(outcome)}`,
    { role: "status" },
    icon(outcome === false ? "close" : "shield"),
    words,
  );
}

/** @param {boolean | null} outcome */
const tone = (outcome) => (outcome ? "passed" : outcome === null ? "skipped" : "failed");

/** @param {import("./check.js").Checks} checks @param {boolean} dealt
 * @param {ReturnType<typeof nonceExcuse>} noNonce @param {Seat | null} mine @param {Dealer} [dealer] */
function report(checks, dealt, noNonce, mine, dealer) {
  const unseated = !mine && say("this browser held no seat", "本浏览器未入座");
  const pieces = phrase(dealer?.pieces ?? ["cards", "牌"]);
  const undealt = !dealt && say("nothing was dealt", "本局没有发牌");
  const unknown = dealer
    ? say(
        "the browser’s dealer was written for other rules, and did not get the same result",
        "浏览器的发牌程序是为另一套规则编写的，得出的结果不同",
      )
    : say("the browser has no dealer for this game", "浏览器没有此游戏的发牌程序");
  const count = mine?.receipts.length;
  /** @type {[keyof typeof checks, string, string][]} */
  const claims = [
    [
      "commitment",
      say(
        "The seed is the one that the server committed to when the table opened.",
        "种子正是服务器在开桌时承诺的那一个。",
      ),
      "",
    ],
    [
      "nonce",
      say(
        "Your own random number went into the shuffle, and all the others were fixed before it was known.",
        "你的随机数参与了洗牌，其他人的随机数在它公开之前已经确定。",
      ),
      unseated || undealt || (noNonce ? phrase(NO_NONCE[noNonce]) : ""),
    ],
    [
      "receipts",
      say(
        `The log matches ${count ? `the ${counted(count, "receipt")}` : "the receipts"} kept during play.`,
        `牌谱与对局中保存的${count ? ` ${count} 份` : ""}回执一致。`,
      ),
      unseated || "",
    ],
    [
      "deal",
      say(
        "Shuffling again from the seed gives the deal in the log.",
        "用种子重新洗牌，结果与牌谱中的发牌相同。",
      ),
      undealt || unknown,
    ],
    [
      "cards",
      say(`Those are the ${pieces} that you were shown.`, `你看到的正是这些${pieces}。`),
      unseated || undealt || unknown,
    ],
  ];
  const outcomes = Object.values(checks);
  const items = claims.map(([name, claim, excuse]) => {
    const outcome = checks[name];
    const note =
      outcome === null
        ? say(`Not checked: ${excuse}.`, `未校验：${excuse}。`)
        : !outcome && say("This is not so.", "此项不成立。");
    const mark = icon(outcome ? "check" : outcome === null ? "dash" : "close");
    return h(
      `li.${tone(outcome)}`,
      { "data-check": name },
      mark,
      h("span", null, claim, note && h("b", null, note)),
    );
  });
  return [
    verdict(outcomes.includes(false) ? false : outcomes.includes(null) ? null : true, pieces),
    h("ul.checks", null, items),
    checks.deal &&
      !dealer?.certain &&
      h(
        "p.small.other-rules",
        null,
        say(
          "The browser’s dealer was written for another form of these rules. If this form leaves anything more to chance, that was not checked.",
          "浏览器的发牌程序是为这套规则的另一个版本编写的。如果本局规则还有别的随机环节，那些环节未经校验。",
        ),
      ),
  ];
}
