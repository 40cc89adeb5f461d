// Our own drawings: each is parsed once into a sheet of symbols, and shown by reference.

const SVG = "http://www.w3.org/2000/svg";
const sheet = document.body.appendChild(document.createElementNS(SVG, "svg"));
sheet.classList.add("symbols");
sheet.setAttribute("aria-hidden", "true");

// The only markup that the page ever parses. No user's text may be put in a drawing.
const policy = Reflect.get(window, "trustedTypes")?.createPolicy("art", { createHTML: String });

/** @type {Set<string>} */
const drawn = new Set();

/** @param {string} name @param {string} viewBox @param {() => string} draw */
export function art(name, viewBox, draw) {
  if (!drawn.has(name)) {
    drawn.add(name);
    const markup = `<symbol xmlns="${SVG}" id="art-${name}" viewBox="${viewBox}">${draw()}</symbol>`;
    const source = policy?.createHTML(markup) ?? markup;
    sheet.append(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
  }
  const picture = document.createElementNS(SVG, "svg");
  picture.classList.add("art");
  picture.dataset.key = name;
  picture.setAttribute("viewBox", viewBox);
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#art-${name}`);
  return picture;
}

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  dash: "M6 12h12",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  link: "M10 14l4-4M9 10l-3 3a3.5 3.5 0 005 5l3-3M15 14l3-3a3.5 3.5 0 00-5-5l-3 3",
  quit: "M14 4H5v16h9M10 12h11M17 8l4 4-4 4",
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  upload: "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4",
  bot: "M5 9h14v10H5zM12 9V5M11 4.5h2M9 13v1.5M15 13v1.5M2 13v3M22 13v3",
  bulb: "M9.5 17v-2a6 6 0 115 0v2zM10 20.5h4",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5.5M12 7.5h.01",
  keys: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14.5h8",
  tune: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const pen = `fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"`;
  const picture = art(`icon-${name}`, "0 0 24 24", () => `<path d="${ICONS[name]}" ${pen}/>`);
  picture.classList.add("icon");
  return picture;
}

/** A number that a name always gives, to choose its colours by (FNV-1a). @param {string} text */
export function fingerprint(text) {
  let mixed = 0x811c9dc5;
  for (const letter of text) mixed = Math.imul(mixed ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return mixed >>> 0;
}
