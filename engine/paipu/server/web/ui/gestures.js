// One gesture is one press: the second half of a double click or tap must not reach whatever
// has taken the first one's place.

import { h } from "./dom.js";

const DOUBLE_PRESS_MS = 500;

/** @type {PointerEvent | null} */
let released = null;
addEventListener("pointerup", (event) => (released = event), true);
addEventListener("keydown", () => (released = null), true);

/** Covers the spot where a pointer has just been released, for as long as a double press takes. */
export function coverPress() {
  if (!released || performance.now() - released.timeStamp > DOUBLE_PRESS_MS) return;
  const { clientX, clientY, pointerType } = released;
  released = null;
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
