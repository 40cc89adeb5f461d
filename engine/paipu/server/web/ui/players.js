// A player at a table: picture, name, and the clock that runs on their turn.

import { fingerprint, icon } from "./art.js";
import { h } from "./dom.js";
import { say, signed } from "./words.js";

/** @typedef {import("../games/contract.js").Scene} Scene */
/** @typedef {import("../games/contract.js").Player} Player */

/** @param {Player} player */
export function avatar({ name, bot, autoplay }) {
  const initial = bot || autoplay ? icon("bot") : [...name][0]?.toUpperCase();
  return h("span.avatar", { vars: { hue: fingerprint(name) % 360 }, "aria-hidden": true }, initial);
}

/** @param {Scene} scene @param {number} seat */
export function playerAt(scene, seat) {
  return scene.players[seat] ?? { name: say(`Seat ${seat}`, `座位${seat}`) };
}

/** @param {Scene} scene @param {number} seat @param {boolean} active @param {import("./dom.js").Child} [detail] */
export function nameplate(scene, seat, active, detail) {
  const player = playerAt(scene, seat);
  return h(
    ".plate",
    { is: { active, away: player.away }, "aria-current": active },
    avatar(player),
    h(
      ".plate-words",
      null,
      h("bdi.name", { title: player.name }, player.name),
      h(
        ".detail",
        null,
        player.away && h("span.absent", null, say("away", "离线")),
        player.autoplay && h("span.auto", null, say("auto", "托管")),
        detail,
      ),
    ),
    active && clock(scene),
  );
}

/** @param {{deadline: number | null}} scene */
export function clock({ deadline }) {
  return (
    deadline !== null &&
    h("span.clock", { role: "timer", "data-deadline": deadline }, secondsTo(deadline))
  );
}

/** @param {number} deadline */
const secondsTo = (deadline) => Math.max(0, Math.ceil((deadline - Date.now()) / 1000));

setInterval(() => {
  for (const shown of document.querySelectorAll(".clock")) {
    const left = secondsTo(Number(shown.getAttribute("data-deadline")));
    shown.textContent = String(left);
    shown.classList.toggle("urgent", left <= 5);
  }
}, 250);

/** @param {number} score */
export const shownScore = (score) =>
  h("b.score", { is: { gain: score > 0, loss: score < 0 } }, signed(score));
