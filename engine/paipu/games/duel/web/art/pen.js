// The strokes and colours that the cards' pictures are drawn with, as SVG markup.

/** @typedef {{coat: string, dark: string, pale: string}} Paint */

export const [INK, GOLD, RED, SKIN, BONE] = ["#221a20", "#eebb4d", "#cf3a30", "#f2c9a0", "#fbf3dc"];
export const [WOOD, STEEL, ICE, LEAF] = ["#6b3f1c", "#cfd8e2", "#d8f4ff", "#58a84a"];

/** @param {string} d @param {string} fill */
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
/** @param {string} d @param {string} stroke */
export const line = (d, stroke, width = 1.6) =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-linecap="round"/>`;
/** @param {number} x @param {number} y @param {number} rx @param {number} ry @param {string} fill */
export const oval = (x, y, rx, ry, fill) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
/** Drawn once, and again mirrored. @param {string} half */
export const both = (half) => `${half}<g transform="scale(-1 1)">${half}</g>`;
/** @param {number} x @param {number} y */
export const eye = (x, y, size = 3.4) =>
  oval(x, y, size, size * 1.1, "#fff") +
  oval(x - 0.3, y + 0.2, size * 0.65, size * 0.8, INK) +
  oval(x + 0.4, y - 1, 0.8, 0.8, "#fff");

/** Moves, scales and turns a drawing. @param {number} x @param {number} y @param {string} drawing */
export const put = (x, y, drawing, scale = 1, degrees = 0) =>
  `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${drawing}</g>`;
/** A drawing at each of several places, given as `x y scale degrees` with commas between.
 * @param {string} drawing @param {string} places */
export const scattered = (drawing, places) =>
  places
    .split(",")
    .map((place) => place.trim().split(" ").map(Number))
    .map(([x, y, scale, degrees]) => put(x, y, drawing, scale, degrees))
    .join("");
