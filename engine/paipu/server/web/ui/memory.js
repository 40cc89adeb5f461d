// What this browser remembers between visits. Where storage is refused, it lasts for the page.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

// Two apps under different prefixes of one host keep apart.
const PREFIX = `paipu ${new URL(".", location.href).pathname} `;

/** @param {string} key @returns {any} */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null forgets it */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
