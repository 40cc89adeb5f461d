// What is laid over a page: dialogs, passing notices, and a file to save.

import { icon } from "./art.js";
import { button, h } from "./dom.js";
import { say } from "./words.js";

/** Opens a dialog, which is gone once closed. @param {string} title @param {import("./dom.js").Child[]} body */
export function openDialog(title, ...body) {
  const close = button(".plain", icon("close"), () => dialog.close(), {
    "aria-label": say("Close", "关闭"),
  });
  const content = h(".dialog-body", null, h("header", null, h("h2", null, title), close), ...body);
  const dialog = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-label": title }, content));
  dialog.onclose = () => dialog.remove();
  dialog.onmousedown = (event) => void (event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} text */
export function toast(text) {
  const notice = h(".toast", { role: "alert" }, text);
  document.querySelector(".toast")?.remove();
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  setTimeout(() => notice.remove(), 2500 + 40 * text.length);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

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
