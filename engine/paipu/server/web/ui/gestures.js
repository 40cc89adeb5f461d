// One gesture is one press: the second half of a double click or tap must not reach whatever
// has taken the first one's place.

import { h } from "./dom.js";

const DOUBLE_PRESS_MS = 500;

/** @type {PointerEvent | KeyboardEvent | null} */
let latest = null;
addEventListener("pointerup", (event) => (latest = event), true);
addEventListener("keydown", (event) => (latest = event), true);

/** Has the press that was just made ignored, if it comes again as soon as in a double press. */
export function coverPress() {
  const press = latest;
  latest = null;
  if (!press || performance.now() - press.timeStamp > DOUBLE_PRESS_MS) return;
  if (press instanceof PointerEvent) coverSpot(press);
  // Enter takes two presses to make another move, since a move drops the focus.
  else if (press.key.length === 1) ignoreKey(press.key);
}

/** @param {string} key */
function ignoreKey(key) {
  /** @param {KeyboardEvent} event */
  function ignore(event) {
    const typing = event.target instanceof HTMLInputElement;
    if (event.key === key && !typing) event.preventDefault();
  }
  addEventListener("keydown", ignore, true);
  setTimeout(() => removeEventListener("keydown", ignore, true), DOUBLE_PRESS_MS);
}

/** @param {PointerEvent} release */
function coverSpot({ clientX, clientY, pointerType }) {
  const cover = h(".press-cover", {
    is: { wide: pointerType !== "mouse" },
    vars: { x: `${clientX}px`, y: `${clientY}px` },
    // Without a handler, a phone would give the tap to the nearest button.
    onclick() {},
  });
  cover.onmousedown = (event) => event.preventDefault();
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_PRESS_MS);
}
