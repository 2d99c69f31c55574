// From what a player types to the puzzle's letters, and keys on the screen for them.
import { add, addButton } from "./dom.js";

/**
 * The puzzle's letter for one typed character, whatever its case or, unless that makes another letter, its
 * accent. Undefined if there is none.
 * @param {string[]} alphabet
 * @param {string} language
 * @param {string} typed
 */
export function letterFor(alphabet, language, typed) {
  const upper = typed.toLocaleUpperCase(language).normalize();
  if (alphabet.includes(upper)) return upper;
  if (alphabet.length === 0) return /^[\p{L}\p{N}]/u.test(upper) ? upper : undefined;
  const collator = new Intl.Collator(language, { sensitivity: "base" });
  const bare = upper.normalize("NFD").replace(/\p{M}/gu, "");
  return alphabet.find((letter) => letter === bare || collator.compare(letter, upper) === 0);
}

/**
 * What people take for single characters.
 * @param {string} text
 */
export function charactersOf(text) {
  return text.normalize().match(/\P{M}\p{M}*/gu) ?? [];
}

/**
 * The letters in a ring if the puzzle has a wheel, or else in rows. Returns each key with its letter.
 * @param {Table} table
 * @param {TypingData} typing
 * @param {(letter: string) => void} type
 * @param {() => void} erase
 */
export function addKeys({ puzzle, keys, t }, { alphabet, wheel }, type, erase) {
  if (alphabet.length === 0) return [];
  const onWheel = wheel.length > 0 && wheel.length <= 10;
  const sorted = [...alphabet].sort(new Intl.Collator(puzzle.language).compare);
  const letters = wheel.length > 0 ? wheel : sorted;
  const pad = add(keys, "div", onWheel ? "wheel" : "keypad");
  pad.setAttribute("role", "group");
  pad.setAttribute("aria-label", t(onWheel ? "page.wheel" : "page.keys"));
  pad.lang = puzzle.language;
  pad.dir = puzzle.mirrored ? "rtl" : "ltr";
  // The focus stays in the grid.
  pad.addEventListener("mousedown", (event) => event.preventDefault());
  const added = letters.map((letter, i) => {
    const key = addButton(pad, letter, () => type(letter));
    key.style.setProperty("--turn", `${i / letters.length}turn`);
    return { letter, key };
  });
  addButton(pad, "⌫", erase, "erase").setAttribute("aria-label", t("page.erase"));
  for (const key of pad.querySelectorAll("button")) key.tabIndex = -1;
  return added;
}
