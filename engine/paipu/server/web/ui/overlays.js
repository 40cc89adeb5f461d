// What is laid over a page: dialogs, passing notices, and a file to save.

import { icon } from "./art.js";
import { button, h } from "./dom.js";
import { coverPress } from "./gestures.js";
import { say } from "./words.js";

/** Opens a dialog, which is gone once closed. @param {string} title @param {import("./dom.js").Child[]} body */
export function openDialog(title, ...body) {
  const close = button(".plain", icon("close"), () => dialog.close(), {
    "aria-label": say("Close", "关闭"),
  });
  const content = h(".dialog-body", null, h("header", null, h("h2", null, title), close), ...body);
  const dialog = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-label": title }, content));
  dialog.onclose = () => dialog.remove();
  // The second half of the double click that opened it must not close it.
  dialog.onmousedown = ({ target, detail }) =>
    void (target === dialog && detail < 2 && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone. The dialog closes once an answer has been served.
 * @param {string} title @param {(string | false)[]} outcomes @param {string} no the way to do nothing
 * @param {([look: string, label: string, work: () => Promise<unknown>] | false)[]} answers
 */
export function ask(title, outcomes, no, ...answers) {
  const answer = singly(async (/** @type {() => Promise<unknown>} */ work) => {
    await work();
    dialog.close();
  });
  const dialog = openDialog(
    title,
    outcomes.map((words) => words && h("p", null, words)),
    h(
      ".row",
      null,
      button("", no, () => dialog.close(), { autofocus: true }),
      answers.map((each) => each && button(each[0], each[1], () => answer(each[2]))),
    ),
  );
  dialog.classList.add("question");
}

/** For when what `ask` has said no longer holds. */
export function withdrawQuestion() {
  for (const dialog of document.querySelectorAll("dialog"))
    if (dialog.matches(".question")) dialog.close();
}

let waiting = "";

/** For news of something that leads to another page. @param {string} text */
export function toastOnNextPage(text) {
  waiting = text;
}

export function clearOverlays() {
  for (const shown of document.querySelectorAll(".notice, .toast")) shown.remove();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (waiting) toast(waiting);
  waiting = "";
}

/** @param {string | HTMLElement} text */
export function toast(text) {
  const shown = h(".toast", { role: "alert" }, text);
  document.querySelector(".toast")?.remove();
  (document.querySelector("dialog[open]") ?? document.body).append(shown);
  setTimeout(() => shown.remove(), 2500 + 40 * (shown.textContent?.length ?? 0));
}

/** News from elsewhere, which stays until it is followed or closed. @param {string} text @param {{label: string, href: string}} link */
export function notice(text, { label, href }) {
  const close = button(".plain", icon("close"), () => shown.remove(), {
    "aria-label": say("Close", "关闭"),
  });
  const shown = h(
    ".notice",
    { role: "alert" },
    text,
    h("a.button.primary", { href }, label),
    close,
  );
  document.querySelector(".notice")?.remove();
  document.body.append(shown);
}

/** The client's own errors are worded for people. Any other is a fault, told to the console.
 * @param {unknown} error */
export function messageOf(error) {
  if (typeof error === "string") return error;
  if (error instanceof Error && error.name === "Error") return error.message;
  console.error(error);
  return say(
    "Something went wrong. Try again, or reload the page.",
    "出错了。请重试，或刷新页面。",
  );
}

/** Runs what a click asked for, and shows why if it fails. @param {() => Promise<unknown>} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    toast(messageOf(error));
  }
}

/** Like `attempt`, but a second click does nothing while the first is being served.
 * @template {unknown[]} Given @param {(...given: Given) => Promise<unknown>} work */
export function singly(work) {
  let busy = false;
  return async (/** @type {Given} */ ...given) => {
    coverPress();
    if (busy) return;
    busy = true;
    await attempt(() => work(...given));
    busy = false;
  };
}

/** A link to pass on. It can be copied over plain HTTP too, which has no clipboard API. @param {string} url */
export function linkToCopy(url) {
  const field = h("input", { readonly: true, value: url, "aria-label": say("Link", "链接") });
  /** @param {Event} event */
  const copy = async ({ currentTarget }) => {
    const shown = /** @type {HTMLInputElement} */ (
      /** @type {Element} */ (currentTarget).previousSibling
    );
    shown.focus();
    shown.setSelectionRange(0, url.length);
    const copied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(url).then(
        () => true,
        () => false,
      ));
    toast(
      copied
        ? say("Link copied", "链接已复制")
        : say("Press and hold the link to copy it", "请长按链接复制"),
    );
  };
  return h(
    ".link",
    null,
    field,
    h("button", { type: "button", onclick: copy }, icon("link"), say("Copy", "复制")),
  );
}

/** @param {string} name @param {BlobPart} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
