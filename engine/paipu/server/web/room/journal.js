// The side window: the game's log, announcements and chat, in the order they came.

import { h } from "../ui/dom.js";
import { messageOf, toast } from "../ui/overlays.js";
import { say } from "../ui/words.js";

/** @typedef {{n: number, at: number, kind: string, seat: number | null, name: string, text: string}} Line */

const MOST_LINES = 400;
// The server announces these, so their own lines would say it twice.
const ANNOUNCED = ["sat", "ended", "aborted"];

export class Journal {
  unread = 0;
  #time = 0;
  #heard = new Set();
  #list = h("ol");
  /** The reader's lines that the server has yet to confirm. */
  #unsent = h("ol");
  #sending = Promise.resolve();
  #muted = h("p.chat.small", { hidden: true }, say("You have been muted.", "你已被禁言。"));
  #field = /** @type {HTMLInputElement} */ (
    h("input", { maxlength: 200, autocomplete: "off", "aria-label": say("Message", "消息") })
  );

  /** @param {(text: string) => Promise<void>} send */
  constructor(send) {
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const text = this.#field.value.trim();
      this.#field.value = "";
      if (text) this.#queue(text, send);
    };
    this.form = h("form.chat", { onsubmit }, this.#field, h("button", null, say("Send", "发送")));
    this.element = h(
      "aside.side",
      null,
      h("h2", null, say("Log and chat", "记录与聊天")),
      h(
        ".lines.latest-in-sight",
        { role: "log", tabindex: 0, "aria-label": say("Log and chat", "记录与聊天") },
        h("div", null, this.#list, this.#unsent),
      ),
      this.form,
      this.#muted,
    );
    this.#field.placeholder = say("Say something…", "说点什么…");
  }

  /** @param {any[]} events @param {string[]} lines each of them in words
   * @param {(line: string) => HTMLElement} draw */
  log(events, lines, draw) {
    // After a reload a whole match comes at once, of which only the end is kept.
    const first = lines.flatMap((line, place) => (line ? [place] : [])).at(-MOST_LINES) ?? 0;
    events.forEach(({ type, at }, place) => {
      this.#time = at ?? this.#time;
      if (place >= first && lines[place] && !ANNOUNCED.includes(type))
        this.#add(h("li", null, draw(lines[place])), this.#time);
    });
  }

  /** Returns whether the line is new. @param {Line} line @param {number | null} me */
  chat({ n, at, kind, seat, name, text }, me) {
    const identity = `${n} ${at}`;
    if (this.#heard.has(identity)) return false;
    this.#heard.add(identity);
    if (kind !== "say") {
      // The result is stamped a moment before the last move, which it should follow.
      this.#add(h("li.announced", null, text), kind === "result" ? Math.max(at, this.#time) : at);
      return true;
    }
    this.#add(h("li.said", null, h("bdi.name", null, name), h("bdi", null, text)), at);
    const oldest = this.#unsent.firstChild;
    if (seat === me && oldest?.textContent === text) oldest.remove();
    return true;
  }

  /** Lines go one at a time, in order. One that fails goes back into the field.
   * @param {string} text @param {(text: string) => Promise<void>} send */
  #queue(text, send) {
    const line = this.#unsent.appendChild(h("li.unsent", null, text));
    this.#sending = this.#sending.then(async () => {
      try {
        await send(text);
      } catch (error) {
        // If the socket has brought it back, only the reply was lost.
        if (!line.isConnected) return;
        this.#field.value = `${this.#field.value} ${text}`.trim();
        toast(messageOf(error));
      }
      line.remove();
    });
  }

  /** Shows the field only to someone who may write. @param {import("../api.js").Update} update
   * @param {boolean} seatLost at a later table */
  offerChat({ seat, players, settings }, seatLost) {
    const muted = seat !== null && Boolean(players[seat]?.muted);
    this.form.hidden = seat === null || seatLost || !settings.chat || muted;
    this.#muted.hidden = !settings.chat || !muted;
  }

  visible() {
    return this.element.offsetWidth > 0;
  }

  /** @param {HTMLElement} line @param {number} at when it happened; after a reload, chat comes after the whole log */
  #add(line, at) {
    const list = this.#list;
    line.dataset.at = String(at);
    let earlier = list.lastElementChild;
    while (earlier && Number(earlier.getAttribute("data-at")) > at)
      earlier = earlier.previousElementSibling;
    list.insertBefore(line, earlier ? earlier.nextSibling : list.firstChild);
    if (list.childElementCount > MOST_LINES) list.firstChild?.remove();
  }
}
