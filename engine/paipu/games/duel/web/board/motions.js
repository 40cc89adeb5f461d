// What moves across the table: an attacker's lunge, and the bolt from an effect to its target.

import { h, motionWanted } from "../../../ui/dom.js";

/** @param {import("./field.js").Figure | undefined} figure */
export const elementOf = (figure) => document.querySelector(`[data-figure="${figure?.id}"]`);

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {Element | null} from @param {Element | null} to */
export function lunge(from, to) {
  if (!from || !to || !motionWanted()) return;
  const [start, end] = [centreOf(from), centreOf(to)];
  const reach = `${0.8 * (end.x - start.x)}px ${0.8 * (end.y - start.y)}px`;
  from.animate([{ zIndex: 5 }, { translate: reach, scale: 1.12, offset: 0.4 }, { zIndex: 5 }], {
    duration: 420,
    easing: "ease-in-out",
  });
}

/** @param {Element | null} from @param {Element | null} to @param {string} kind a mark's */
export function bolt(from, to, kind) {
  if (!from || !to || from === to || !motionWanted()) return;
  const path = [from, to].map(centreOf).map(({ x, y }) => ({ translate: `${x}px ${y}px` }));
  const flying = document.body.appendChild(h(`.duel-bolt.${kind}`));
  flying.animate(path, { duration: 200, easing: "ease-in" }).onfinish = () => flying.remove();
}
