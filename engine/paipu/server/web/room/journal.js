// The side window: the game's log, announcements and chat, in the order they came.

import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";

const MOST_LINES = 400;
// The server announces these, so their own lines would say it twice.
const ANNOUNCED = ["sat", "ended", "aborted"];

export class Journal {
  unread = 0;
  #time = 0;
  #heard = new Set();
  #list = h("ol");
  #muted = h("p.chat.small", { hidden: true }, say("You have been muted.", "你已被禁言。"));
  #field = /** @type {HTMLInputElement} */ (
    h("input", { maxlength: 200, autocomplete: "off", "aria-label": say("Message", "消息") })
  );

  /** @param {(text: string) => void} send */
  constructor(send) {
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      if (this.#field.value.trim()) send(this.#field.value);
    };
    this.form = h("form.chat", { onsubmit }, this.#field, h("button", null, say("Send", "发送")));
    this.element = h(
      "aside.side",
      null,
      h("h2", null, say("Log and chat", "记录与聊天")),
      h(
        ".lines.latest-in-sight",
        { role: "log", tabindex: 0, "aria-label": say("Log and chat", "记录与聊天") },
        this.#list,
      ),
      this.form,
      this.#muted,
    );
    this.#field.placeholder = say("Say something…", "说点什么…");
  }

  /** @param {any[]} events @param {(HTMLElement | string)[]} lines each of them in words */
  log(events, lines) {
    events.forEach(({ type, at }, place) => {
      this.#time = at ?? this.#time;
      if (lines[place] && !ANNOUNCED.includes(type))
        this.#add(h("li", null, lines[place]), this.#time);
    });
  }

  /** Returns whether it is something new that a player said.
   * @param {{n: number, at: number, kind: string, seat: number | null, name: string, text: string}} line @param {number | null} me */
  chat({ n, at, kind, seat, name, text }, me) {
    const identity = `${n} ${at}`;
    if (this.#heard.has(identity)) return false;
    this.#heard.add(identity);
    if (kind !== "say") {
      // The result is stamped a moment before the last move, which it should follow.
      this.#add(h("li.announced", null, text), kind === "result" ? Math.max(at, this.#time) : at);
      return false;
    }
    this.#add(h("li.said", null, h("bdi.name", null, name), h("bdi", null, text)), at);
    // What was typed stays until the server has it, so a dropped connection loses nothing.
    if (seat === me) this.#field.value = "";
    return seat !== me;
  }

  /** Shows the field only to someone who may write. @param {import("../api.js").Update} update */
  offerChat({ seat, players, settings }) {
    const muted = seat !== null && Boolean(players[seat]?.muted);
    this.form.hidden = seat === null || !settings.chat || muted;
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
