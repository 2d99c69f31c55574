// What the user typed and chose, kept in the browser where it has storage.

const VERSION = 1;

/** @param {string} name */
function keyOf(name) {
  return `wordcover-site:${VERSION}:${name}`;
}

/**
 * A member that is missing, or of another type than its default, gets the default.
 * @template {object} Kept
 * @param {string} name
 * @param {Kept} defaults
 * @returns {Kept}
 */
export function recall(name, defaults) {
  try {
    const kept = JSON.parse(localStorage.getItem(keyOf(name)) ?? "{}");
    const sound = Object.entries(defaults).filter(([key, usual]) => typeof kept[key] === typeof usual);
    return { ...defaults, ...Object.fromEntries(sound.map(([key]) => [key, kept[key]])) };
  } catch {
    return { ...defaults };
  }
}

/**
 * @param {string} name
 * @param {object} value
 * @returns {boolean} false if the browser has no room, or keeps nothing
 */
export function keep(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
