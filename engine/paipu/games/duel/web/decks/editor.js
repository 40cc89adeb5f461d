// Builds one deck: the pool to pick from, beside the deck's list and curve.

import { button, h, times } from "../../../ui/dom.js";
import { toast } from "../../../ui/overlays.js";
import { say } from "../../../ui/words.js";
import { picture } from "../art/pictures.js";
import { cardFace, cardLabel, cardName, cardNotes, cardText, keywordName } from "../cards.js";
import { columnOf, COLUMNS, costWords, curve } from "./curve.js";
import { NAME_CHARS, saveDeck } from "./shelf.js";

/** @typedef {import("../cards.js").Card} Card */

const PAGE = 120;

/** @param {(text: string) => void} take */
const typed = (take) => (/** @type {Event} */ event) =>
  take(/** @type {HTMLInputElement} */ (event.target).value);

export class Editor {
  /** @type {{column: number | null, kind: string | null, words: string}} */
  #filter = { column: null, kind: null, words: "" };
  #shown = PAGE;
  /** A narrow screen has room for the pool or the list, but not both. */
  #listing = false;

  /**
   * @param {import("./pool.js").Pool} pool @param {import("./shelf.js").Deck} deck changed in place
   * @param {Record<"changed" | "redraw" | "back" | "use" | "remove", () => void>} commands
   */
  constructor(pool, deck, commands) {
    this.pool = pool;
    this.deck = deck;
    this.commands = commands;
  }

  draw() {
    const { pool, deck, commands } = this;
    const fault = pool.faultOf(deck.cards);
    const count = `${deck.cards.length}/${pool.deckSize}`;
    /** @param {string} words @param {boolean} listing */
    const tab = (words, listing) =>
      button("", words, () => ((this.#listing = listing), commands.redraw()), {
        "aria-pressed": this.#listing === listing,
      });
    return h(
      ".duel-editor",
      { is: { listing: this.#listing } },
      h(
        ".duel-summary",
        null,
        h("input", {
          value: deck.name,
          maxlength: NAME_CHARS,
          "aria-label": say("The deck’s name", "卡组名称"),
          oninput: typed((name) => ((deck.name = name), commands.changed())),
        }),
        h("b.duel-total", { role: "status", title: fault, is: { whole: !fault } }, count),
        curve(pool, deck.cards),
      ),
      h(
        ".duel-tabs",
        null,
        tab(say("Add cards", "添加卡牌"), false),
        tab(say("In the deck", "已选卡牌"), true),
      ),
      this.#filters(),
      this.#offered(),
      this.#list(),
      h(
        "footer",
        null,
        button("", say("Back", "返回"), commands.back),
        button(".primary", fault || say("Use this deck", "使用此卡组"), commands.use, {
          disabled: Boolean(fault),
        }),
      ),
    );
  }

  /** @param {string} name */
  #copies(name) {
    return this.deck.cards.filter((each) => each === name).length;
  }

  /** @param {Card} card */
  #add({ name }) {
    const { deckSize, mostCopies } = this.pool;
    if (this.#copies(name) >= mostCopies)
      return toast(
        say(
          `A deck has at most ${mostCopies} copies of a card.`,
          `同一张牌最多 ${mostCopies} 张。`,
        ),
      );
    if (this.deck.cards.length >= deckSize)
      return toast(say("The deck is full. Take a card out first.", "卡组已满，请先移除一张。"));
    this.deck.cards.push(name);
    this.commands.changed();
  }

  /** @param {string} name */
  #remove(name) {
    this.deck.cards.splice(this.deck.cards.lastIndexOf(name), 1);
    this.commands.changed();
  }

  /** @param {object} change */
  #narrow(change) {
    Object.assign(this.#filter, change);
    this.#shown = PAGE;
    this.commands.redraw();
    document.querySelector(".duel-offered")?.scrollTo(0, 0);
  }

  #filters() {
    /** @param {"column" | "kind"} key @param {unknown} value @param {string} words @param {string} [label] */
    const chip = (key, value, words, label) => {
      const on = this.#filter[key] === value;
      return button(`.${key}`, words, () => this.#narrow({ [key]: on ? null : value }), {
        "aria-pressed": on,
        "aria-label": label,
      });
    };
    const search = say("Search", "搜索");
    return h(
      ".duel-filters",
      null,
      h(
        "span",
        null,
        times(COLUMNS, (at) =>
          chip("column", at, costWords(at), say("Cost ", "费用 ") + costWords(at)),
        ),
      ),
      h(
        "span",
        null,
        chip("kind", "minion", say("Minions", "随从")),
        chip("kind", "spell", say("Spells", "法术")),
        h("input", {
          type: "search",
          placeholder: search,
          "aria-label": search,
          oninput: typed((words) => this.#narrow({ words: words.trim().toLowerCase() })),
        }),
      ),
    );
  }

  /** @param {Card} card */
  #passes(card) {
    const { column, kind, words } = this.#filter;
    const all = [card.name, card.zh, cardText(card), ...card.keywords.map(keywordName)];
    return (
      (column === null || column === columnOf(card)) &&
      (kind === null || kind === card.kind) &&
      all.join(" ").toLowerCase().includes(words)
    );
  }

  #offered() {
    const found = this.pool.cards.filter((card) => this.#passes(card));
    const cards = found.slice(0, this.#shown).map((card) => {
      const copies = this.#copies(card.name);
      return h(
        ".duel-offer",
        { key: card.name, is: { taken: copies } },
        button(".duel-card", cardFace(card), () => this.#add(card), {
          is: { spell: card.kind === "spell" },
          title: cardNotes(card).join("\n"),
          "aria-label": cardLabel(card),
        }),
        copies > 0 && this.#minus(card.name, cardName(card), [h("b", null, `×${copies}`), "−"]),
      );
    });
    const more = () => ((this.#shown += PAGE), this.commands.redraw());
    return h(
      ".duel-offered",
      null,
      cards.length ? cards : h("p.small", null, say("No card matches.", "没有符合条件的牌。")),
      found.length > this.#shown && button(".more", say("More cards", "更多"), more),
    );
  }

  /** @param {string} name @param {string} shown @param {import("../../../ui/dom.js").Child} face */
  #minus(name, shown, face) {
    return button(".duel-minus", face, () => this.#remove(name), {
      "aria-label": say(`Take out ${shown}`, `移除${shown}`),
    });
  }

  #list() {
    const { pool, deck, commands } = this;
    const strangers = [...new Set(deck.cards)].filter((name) => !pool.byName.has(name));
    const known = pool.cards.map(({ name }) => name).filter((name) => deck.cards.includes(name));
    const rows = [...strangers, ...known].map((name) => {
      const card = pool.byName.get(name);
      const shown = card ? cardName(card) : name;
      return h(
        "li",
        { key: name, title: card && cardNotes(card).join("\n"), is: { stranger: !card } },
        h("b.duel-cost", null, card?.cost ?? "?"),
        h("span.duel-thumb", null, card && picture(card)),
        h("bdi.name", null, shown),
        h("b", null, `×${this.#copies(name)}`),
        this.#minus(name, shown, "−"),
      );
    });
    return h(
      ".duel-list",
      null,
      rows.length
        ? h("ul", null, rows)
        : h("p.small", null, say("Press a card to add it.", "点一张牌，把它加入卡组。")),
      h(
        ".row",
        null,
        button("", say("Save as a file", "保存为文件"), () => saveDeck(deck), {
          disabled: !rows.length,
        }),
        button(".plain", say("Delete", "删除"), commands.remove),
      ),
    );
  }
}
