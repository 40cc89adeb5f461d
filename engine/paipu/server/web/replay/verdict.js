// An audit's verdict in words, which claim no more than has been checked.

import { icon } from "../ui/art.js";
import { button, h } from "../ui/dom.js";
import { phrase, say } from "../ui/words.js";

/** @typedef {import("./audits.js").Summary} Summary */
/** @typedef {import("../ui/words.js").Phrase} Phrase */

/** What each grade of deal shows, from the one that shows least. @type {Record<string, {short: Phrase, long: Phrase}>} */
export const GRADES = {
  arranged: {
    short: ["shuffle not checked", "洗牌未经校验"],
    long: [
      "set up, forked or imported, which shows nothing about the shuffle",
      "是预设、分支或导入的，无法说明洗牌是否公平",
    ],
  },
  source_seeded: {
    short: ["every tile follows from the source's seed", "每张牌都与原记录的种子相符"],
    long: [
      "from the seed in the source's own record, which does not show who chose that seed",
      "与原记录自带的种子相符；但无法证明种子不是有人挑选的",
    ],
  },
  reproducible: {
    short: ["seed was given, not drawn", "种子是指定的，并非随机"],
    long: [
      "from a seed that was given, so the cards could be known beforehand",
      "来自指定的种子，因此可能事先被人知道",
    ],
  },
  consistent: {
    short: ["dealt from the committed seed", "发牌与承诺的种子相符"],
    long: [
      "from the committed seed; a log alone cannot show who chose that",
      "与承诺的种子相符；但仅凭牌谱，无法证明种子不是有人挑选的",
    ],
  },
};

/** @param {number} count */
export const grouped = (count) => count.toLocaleString("en");

/** @param {number} count @param {string} noun */
export const many = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {Summary | null | undefined} summary null if none has come yet, and undefined if none will
 * @param {boolean} [isFaulty] whether the game on screen has a finding, if that is known
 * @returns {{tone: "passed" | "failed" | "skipped", headline: string, detail: string}}
 */
export function verdictOf(summary, isFaulty) {
  if (summary === undefined) {
    const headline = say("Not audited", "未能审计");
    return { tone: "skipped", headline, detail: say("Press to try again", "点此重试") };
  }
  if (summary?.state !== "done") return verdictSoFar(summary);
  const { games, findings, deals } = summary;
  if (findings) {
    const headline = say(
      `Audit: ${many(findings, "finding")}`,
      `审计：${grouped(findings)} 个问题`,
    );
    return { tone: "failed", headline, detail: whereFound(summary, isFaulty) };
  }
  const weakest = Object.keys(GRADES).find((grade) => deals[grade]);
  const some = weakest && deals[weakest] < games ? say("in some, ", "部分牌局") : "";
  const detail = [
    games !== 1 && say(many(games, "game"), `${grouped(games)} 局`),
    weakest && some + phrase(GRADES[weakest].short),
  ];
  const headline = say("Audit: no findings", "审计：未发现问题");
  return { tone: "passed", headline, detail: detail.filter(Boolean).join(" · ") };
}

/** @param {Summary | null} summary @returns {ReturnType<typeof verdictOf>} */
function verdictSoFar(summary) {
  const { games = 0, findings = 0, state = "running" } = summary ?? {};
  const found = findings
    ? say(`, ${many(findings, "finding")}`, `，${grouped(findings)} 个问题`)
    : "";
  return {
    tone: findings ? "failed" : "skipped",
    headline:
      state === "running"
        ? say("Still auditing…", "正在审计…")
        : say("Audit not completed", "审计未完成"),
    detail: games
      ? say(`${many(games, "game")} so far`, `已查 ${grouped(games)} 局`) + found
      : say("No verdict yet", "尚无结论"),
  };
}

/** @param {Summary} summary @param {boolean} [isFaulty] */
function whereFound({ entries, faulty }, isFaulty) {
  if (!faulty) return say("In the file, outside its games", "在文件中，不属于任何一局");
  if (entries === 1) return say("In this game", "就在这一局");
  const [some, all] = [grouped(faulty), grouped(entries)];
  const here = isFaulty
    ? say(faulty === 1 ? ": this one" : ", this one too", "，包括这一局")
    : say(", not this one", "，不含这一局");
  const where = say(`In ${some} of ${all} games`, `${all} 局中有 ${some} 局`);
  return isFaulty === undefined ? where : where + here;
}

/** @param {Summary | null | undefined} summary @param {boolean | undefined} isFaulty @param {() => unknown} onclick */
export function verdictButton(summary, isFaulty, onclick) {
  const { tone, headline, detail } = verdictOf(summary, isFaulty);
  // The shield has a tick on it, which only a log that passed may wear.
  const mark =
    tone === "passed" ? icon("shield") : h("span.sign", null, tone === "failed" ? "!" : "…");
  const words = h("span", null, h("b", null, headline), " ", h("small", null, detail));
  return button(`.audit.${tone}`, [mark, words, icon("next")], onclick, {
    key: "audit",
    "aria-haspopup": "dialog",
  });
}
