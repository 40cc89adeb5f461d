// The choice of a deck, from which one is made, edited or loaded.

import { useSheet } from "../../../games/loading.js";
import { icon } from "../../../ui/art.js";
import { button, h, render } from "../../../ui/dom.js";
import { ask, messageOf, openDialog, toast } from "../../../ui/overlays.js";
import { phrase, say } from "../../../ui/words.js";
import { HEROES } from "../hero_names.js";
import { curve } from "./curve.js";
import { Editor } from "./editor.js";
import { Pool } from "./pool.js";
import { deckInUse, forgetDeck, keepDeck, keptDecks, nameOf, newDeck, noteInUse } from "./shelf.js";

/** @typedef {import("./shelf.js").Deck} Deck */
/** A seat's option `deck`. @typedef {string[] | "random" | undefined} Option */

/** @param {Option} option @param {(option: Option) => void} choose
 * @param {import("../../../games/contract.js").AskChoices} askChoices */
export async function openDecks(option, choose, askChoices) {
  const styles = useSheet(new URL("../styles/decks.css", import.meta.url).href);
  const [answer] = await Promise.all([askChoices(), styles]);
  const pool = new Pool(answer.choices);
  if (!pool.cards.length)
    return toast(
      say(
        "At this table, chance makes the cards and the decks.",
        "本桌的卡牌和卡组都是随机生成的。",
      ),
    );
  const hasReady = Object.keys(pool.readyDecks).length > 0;
  const body = h(".duel-decks");
  /** @type {Editor | null} */
  let editor = null;
  let refusal = "";
  const draw = () => render(body, editor?.draw() ?? shelf());
  const dialog = openDialog(say("Your deck", "你的卡组"), body);

  /** @param {Option} chosen */
  const set = (chosen) => choose((option = chosen));

  /** @param {Deck | "random" | undefined} deck */
  function use(deck) {
    if (typeof deck === "object") noteInUse(deck);
    set(typeof deck === "object" ? [...deck.cards] : deck);
    dialog.close();
  }

  /** The deck in use follows its edits, but is set aside while it cannot be played. @param {Deck} deck */
  function edit(deck) {
    const inUse = deckInUse(option)?.id === deck.id;
    const back = () => ((editor = null), draw());
    function changed() {
      keepDeck(deck);
      if (inUse) set(pool.faultOf(deck.cards) ? undefined : [...deck.cards]);
      draw();
    }
    async function forget() {
      forgetDeck(deck);
      if (inUse) set(undefined);
      back();
    }
    const remove = () =>
      ask(say(`Delete ${nameOf(deck)}?`, `删除“${nameOf(deck)}”？`), [], say("Keep it", "保留"), [
        ".danger",
        say("Delete", "删除"),
        forget,
      ]);
    editor = new Editor(pool, deck, { changed, redraw: draw, back, remove, use: () => use(deck) });
    refusal = "";
    draw();
  }

  /** @param {Event} event */
  async function load({ target }) {
    const field = /** @type {HTMLInputElement} */ (target);
    const [file] = field.files ?? [];
    field.value = "";
    if (!file) return;
    try {
      const { choices, notices } = await askChoices(file);
      edit(newDeck(file.name.replace(/\.\w+$/, ""), choices.deck));
      if (notices.length) toast(notices.join(" "));
    } catch (/** @type {any} */ error) {
      // The reader of files has only English, which still names the line and the card.
      const why = error?.cause?.error === "invalid" ? error.cause.message : messageOf(error);
      refusal = say("That file can’t be used: ", "无法使用该文件：") + why;
      draw();
    }
  }

  /** @param {string} title @param {string} about @param {boolean} chosen @param {() => void} press @param {HTMLElement} [picture] */
  const choice = (title, about, chosen, press, picture) =>
    button(
      ".duel-deck",
      [h("span", null, h("bdi.name", null, title), h("small", null, about)), picture],
      press,
      { "aria-pressed": chosen },
    );

  /** @param {Deck} deck */
  function row(deck) {
    const [name, fault] = [nameOf(deck), pool.faultOf(deck.cards)];
    const about = fault || say("Ready to play", "可以出战");
    const press = () => (fault ? edit(deck) : use(deck));
    return h(
      "li",
      { key: deck.id, is: { faulty: fault } },
      choice(name, about, deckInUse(option)?.id === deck.id, press, curve(pool, deck.cards)),
      button("", say("Edit", "编辑"), () => edit(deck), {
        "aria-label": say(`Edit ${name}`, `编辑 ${name}`),
      }),
    );
  }

  function shelf() {
    const ready = [
      say("Ready-made", "预设卡组"),
      say("Your hero’s own deck", "所选英雄自带的卡组"),
    ];
    const random = [say("By chance", "随机卡组"), say("A new deck each game", "每局随机组成")];
    const byChance = option === "random" || (!option && !hasReady);
    const starts = Object.entries(pool.readyDecks).map(([hero, cards]) => {
      const name = HEROES[hero] ? phrase(HEROES[hero].name) : hero;
      return button("", name, () => edit(newDeck(say(`My ${name}`, `我的${name}`), cards)));
    });
    const file = h("input", { type: "file", hidden: true, onchange: load });
    const pickFile = () => body.querySelector("input")?.click();
    return h(
      ".duel-shelf",
      null,
      h(
        "ul",
        null,
        hasReady &&
          h(
            "li",
            null,
            choice(ready[0], ready[1], !option, () => use(undefined)),
          ),
        h(
          "li",
          null,
          choice(random[0], random[1], byChance, () => use(hasReady ? "random" : undefined)),
        ),
        keptDecks().map(row),
      ),
      h("h3", null, say("Build a deck, starting from", "组一副新卡组，起点是")),
      h(
        ".row",
        null,
        starts,
        button("", say("Nothing", "空卡组"), () => edit(newDeck(say("My deck", "我的卡组"), []))),
        button("", [icon("upload"), say("A file", "文件")], pickFile),
      ),
      file,
      refusal && h("p.refusal", { role: "alert" }, refusal),
    );
  }

  draw();
}
