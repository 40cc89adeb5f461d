// In the lobby, any game that has no browser files of its own.

import { h } from "../ui/dom.js";

/** @type {import("../games/contract.js").Listing} */
export default {
  emblem: () =>
    h("img.generic-emblem", { src: new URL("../icon.svg", import.meta.url).href, alt: "" }),
};
