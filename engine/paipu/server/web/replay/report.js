// The dialog behind the verdict: what was found, what that shows, and the log's games by pages.

import { icon } from "../ui/art.js";
import { button, h, render } from "../ui/dom.js";
import { attempt, clearOverlays, openDialog } from "../ui/overlays.js";
import { phrase, say, signed } from "../ui/words.js";
import { addressOf } from "./logs.js";
import { GRADES, grouped, many, verdictOf } from "./verdict.js";

/** @typedef {import("./audits.js").Row} Row */
/** @typedef {import("./audits.js").Summary} Summary */

const PAGE = 50;

export class Report {
  #body = h(".report");
  #log;
  #audit;
  #number;
  #start;
  #faultyOnly = false;
  #asked = 0;

  /** @param {import("./logs.js").Log} log @param {import("./audits.js").Audit} audit @param {number | null} number the game on screen */
  constructor(log, audit, number) {
    this.#log = log;
    this.#audit = audit;
    this.#number = number;
    this.#start = pageOf(number || 1);
  }

  open() {
    openDialog(this.#log.name ?? say("Audit", "审计"), this.#body);
    return attempt(async () => {
      await this.refresh();
      const list = this.#body.querySelector(".games");
      const here = list?.querySelector("[aria-current=true]");
      if (list && here instanceof HTMLElement)
        list.scrollTop = here.offsetTop - list.clientHeight / 3;
    });
  }

  async refresh() {
    const { summary } = this.#audit;
    if (!this.#body.isConnected) return;
    const total = (this.#faultyOnly ? summary?.faulty : summary?.entries) ?? 0;
    const start = Math.min(this.#start, pageOf(total || 1));
    const asked = ++this.#asked;
    const rows = await this.#audit.rows?.(start, PAGE, this.#faultyOnly);
    if (asked !== this.#asked) return;
    const { tone, headline, detail } = verdictOf(summary);
    render(
      this.#body,
      h(`p.headline.${tone}`, null, h("b", null, headline), " ", h("small", null, detail)),
      summary &&
        rows && [
          this.#pager(summary, start, total),
          h(
            "ol.games",
            { key: `${start} ${this.#faultyOnly}` },
            rows.map((row) => this.#row(row, summary)),
          ),
        ],
      summary && findingsOf(summary),
      summary && limitsOf(summary),
    );
  }

  /** @param {number} start @param {boolean} faultyOnly */
  #turnTo(start, faultyOnly) {
    [this.#start, this.#faultyOnly] = [start, faultyOnly];
    return attempt(() => this.refresh());
  }

  /** @param {Summary} summary @param {number} start @param {number} total */
  #pager({ faulty, entries }, start, total) {
    const only = this.#faultyOnly;
    /** @param {Parameters<typeof icon>[0]} name @param {string} label @param {number} to */
    const turn = (name, label, to) =>
      button(".plain", icon(name), () => this.#turnTo(to, only), {
        key: name,
        "aria-label": label,
        disabled: to === start || to < 0 || to >= total,
      });
    const filter = h("input", {
      type: "checkbox",
      checked: only,
      onchange: () => this.#turnTo(0, !only),
    });
    return h(
      ".pager",
      null,
      faulty > 0 &&
        (only || faulty < entries) &&
        h("label", null, filter, say("Only those with findings", "只看有问题的")),
      total > PAGE &&
        h(
          "span",
          null,
          turn("first", say("First page", "第一页"), 0),
          turn("back", say("Previous page", "上一页"), start - PAGE),
          h("small", null, `${grouped(start / PAGE + 1)} / ${grouped(Math.ceil(total / PAGE))}`),
          turn("next", say("Next page", "下一页"), start + PAGE),
          turn("last", say("Last page", "最后一页"), pageOf(total)),
        ),
    );
  }

  /** @param {Row} row @param {Summary} summary */
  #row({ number, title, players, status, scores, codes, repeats }, { kinds }) {
    const seats = players.map((name, seat) =>
      h("span", null, h("bdi", null, phrase(name)), scores && ` ${signed(scores[seat] ?? 0)}`),
    );
    const ending = { aborted: say("aborted", "中止"), unfinished: say("unfinished", "未完成") };
    const found = codes.map(
      (code) => kinds[code] && h("span.finding", null, phrase(kinds[code].words)),
    );
    return h(
      "li",
      { key: number },
      h(
        "a",
        {
          href: addressOf(this.#log, { game: number, move: codes.length ? "finding" : null }),
          onclick: clearOverlays,
          is: { faulty: codes.length },
          "aria-current": number === this.#number,
        },
        h("small", null, grouped(number)),
        h(
          "span",
          null,
          h(
            "b",
            null,
            h("bdi", null, title ? phrase(title) : say("Unreadable", "无法读取")),
            " ",
            h("small", null, Reflect.get(ending, status ?? "")),
          ),
          h("span.players", null, seats),
          found,
          repeats && h("span.finding", null, say(`See game ${repeats}`, `见第 ${repeats} 局`)),
        ),
      ),
    );
  }
}

/** Where the page that holds this row begins. @param {number} number */
const pageOf = (number) => PAGE * Math.floor((number - 1) / PAGE);

/** @param {Summary} summary */
function findingsOf({ kinds }) {
  const items = Object.values(kinds).map(({ words, count }) =>
    h("li.finding", null, phrase(words), count > 1 && ` (×${grouped(count)})`),
  );
  return (
    items.length > 0 && [
      h("h3", null, say("All that was found", "问题汇总")),
      h("ul.kinds", null, items),
    ]
  );
}

/** What the verdict does not show. @param {Summary} summary */
function limitsOf({ state, deals, withheld }) {
  const graded = Object.entries(deals).map(([grade, count]) => {
    const shows = phrase(GRADES[grade].long);
    return say(`${many(count, "deal")} ${shows}.`, `${grouped(count)} 局的发牌${shows}。`);
  });
  const notes = [
    ...graded,
    withheld > 0 &&
      say(
        `Left out, since still in play: ${many(withheld, "game")}.`,
        `另有 ${grouped(withheld)} 局仍在进行，未计入。`,
      ),
    state === "running" &&
      say("Games are compared with each other last.", "各局之间的比对在最后进行。"),
    state === "stopped" && say("The rest of the file was not checked.", "文件的其余部分未经校验。"),
    say(
      "Seals and receipts are not checked here. paipu audit checks them, and gives each finding in full.",
      "这里不校验封印和回执。paipu audit 可以校验，并给出每个问题的详情。",
    ),
  ];
  return h(
    "ul.small",
    null,
    notes.map((note) => note && h("li", null, note)),
  );
}
