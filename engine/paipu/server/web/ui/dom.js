// Builds elements, and brings a page up to date without losing its focus or its animations.
// Text only ever becomes a text node, so nothing that a user types can become markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child */
/** @typedef {Record<string, any>} Props */

const HANDLERS = ["onclick", "oninput", "onchange", "onsubmit", "onkeydown", "onpointerdown"];

/**
 * An element from a selector such as `button.primary`. Among the props, `key` names it from one
 * render to the next, `is` switches classes, and `vars` sets CSS variables.
 * @param {string} selector @param {Props | null} [props] @param {Child[]} children
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === undefined || value === null) continue;
    if (name === "key") element.dataset.key = value;
    else if (name === "is") element.classList.add(...Object.keys(value).filter((on) => value[on]));
    else if (name === "vars") for (const v in value) element.style.setProperty(`--${v}`, value[v]);
    else if (HANDLERS.includes(name)) Reflect.set(element, name, value);
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

/** @param {string} selector @param {Child} label @param {() => unknown} onclick @param {Props} [props] */
export function button(selector, label, onclick, props) {
  return h(`button${selector}`, { type: "button", onclick, ...props }, label);
}

/** @param {Child[]} children @returns {Node[]} */
function nodes(children) {
  return children
    .flat(3)
    .filter((child) => child !== false && child !== null && child !== undefined && child !== "")
    .map((child) => (child instanceof Node ? child : document.createTextNode(String(child))));
}

/** Makes `parent` hold `children`, reusing what it has. @param {Element} parent @param {Child[]} children */
export function render(parent, ...children) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    spare.set(identity(node), [...(spare.get(identity(node)) ?? []), node]);
  }
  const wanted = nodes(children).map((node) => {
    const old = spare.get(identity(node))?.shift();
    return old ? update(old, node) : node;
  });
  for (const node of [...spare.values()].flat()) parent.removeChild(node);
  wanted.forEach((node, place) => {
    if (parent.childNodes[place] !== node)
      parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.classList[0]} ${node.getAttribute("data-key")}`;
}

/** @param {Node} old @param {Node} next */
function update(old, next) {
  if (old instanceof HTMLElement && next instanceof HTMLElement) {
    for (const { name } of [...old.attributes]) {
      // Whether a fold is open is the reader's choice.
      if (!next.hasAttribute(name) && name !== "open") old.removeAttribute(name);
    }
    for (const { name, value } of next.attributes) {
      if (old.getAttribute(name) === value) continue;
      // The content security policy refuses a style attribute, but not the style object.
      if (name === "style") old.style.cssText = value;
      else old.setAttribute(name, value);
    }
    for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(next, name));
    render(old, [...next.childNodes]);
  } else if (old.nodeValue !== next.nodeValue) {
    old.nodeValue = next.nodeValue;
  }
  return old;
}

/** @template T @param {number} count @param {(index: number) => T} make */
export function times(count, make) {
  return Array.from({ length: Math.max(0, count) }, (_, index) => make(index));
}

/** Arrow keys move among a group's buttons. @param {KeyboardEvent} event */
export function arrowKeys(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const group = /** @type {Element} */ (event.currentTarget);
  const stops = /** @type {HTMLElement[]} */ ([...group.querySelectorAll("button:enabled")]);
  const here = stops.findIndex((stop) => stop === document.activeElement);
  stops.at((here + step) % stops.length)?.focus();
  event.preventDefault();
}

/** Lets go of the focus, so that the next key begins where the board says. */
export function dropFocus() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/**
 * Follows a pointer from where it went down. A press that hardly moves is left to be a click.
 * @param {PointerEvent} down
 * @param {{move: (at: PointerEvent) => void, end: (at: PointerEvent | null) => void}} drag
 *   `end` gets null if the browser took the pointer away.
 */
export function followDrag(down, drag) {
  if (down.button !== 0) return;
  const following = new AbortController();
  const { signal } = following;
  let moved = false;
  /** @param {PointerEvent} at */
  const move = (at) => {
    if (at.pointerId !== down.pointerId) return;
    moved ||= Math.hypot(at.clientX - down.clientX, at.clientY - down.clientY) > 10;
    if (moved) drag.move(at);
  };
  /** @param {PointerEvent} at */
  const end = (at) => {
    if (at.pointerId !== down.pointerId) return;
    following.abort();
    if (!moved) return;
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    drag.end(at.type === "pointerup" ? at : null);
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

/** The element matching `selector` under a pointer. @param {PointerEvent} at @param {string} selector */
export function under(at, selector) {
  const found = document.elementFromPoint(at.clientX, at.clientY)?.closest(selector);
  return found instanceof HTMLElement ? found : null;
}

export function motionWanted() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
