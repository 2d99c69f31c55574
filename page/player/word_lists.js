// What there is to find: listed words, and boxes for those that are not.
import { add, setScript } from "./dom.js";

const COLOURS = 7;

/** @param {number} n */
export function nthColour(n) {
  return `var(--colour-${n % COLOURS})`;
}

/**
 * The listed words, each with its still empty list item. They run on, so that a small screen holds them all.
 * @param {Table} table
 */
export function addWordLists({ puzzle, panel }) {
  if (puzzle.lists.length === 0) return [];
  // Headings that give only lengths can be spared. With several sets, the lengths start again.
  const lengths = puzzle.lists.map(({ words }) => words[0].letters.length);
  const needsHeadings = lengths.some((length, i) => length <= lengths[i - 1]);
  const lists = add(panel, "div", needsHeadings ? "lists headed" : "lists");
  setScript(lists, puzzle);
  return puzzle.lists.flatMap(({ heading, words }) => {
    const group = add(lists, "section");
    add(group, "h3", "", heading);
    const list = add(group, "ul", "words");
    return words.map((word) => {
      const item = add(list, "li");
      item.dataset.name = `word:${word.letters.join("")}`;
      return { word, item };
    });
  });
}

/**
 * Strikes a listed word out, for screen readers too.
 * @param {HTMLElement} element
 * @param {ListedWord} word
 * @param {boolean} done
 * @param {Translate} t
 */
export function showWord(element, word, done, t) {
  if (element.hasChildNodes() && element.classList.contains("done") === done) return;
  element.textContent = word.text;
  element.classList.toggle("done", done);
  if (done) add(element, "span", "unseen", ` ${t("page.done")}`);
}

/** A row of boxes for each word, which show its letters once it is found. */
export class Boxes {
  #words;
  #t;

  /**
   * @param {Table} table
   * @param {HTMLElement} parent
   * @param {string} label
   * @param {string[][]} words
   */
  constructor({ puzzle, t }, parent, label, words) {
    this.#t = t;
    this.list = add(parent, "ul", "boxes");
    this.list.hidden = words.length === 0;
    this.list.setAttribute("aria-label", label);
    this.list.style.setProperty("--longest", String(Math.max(0, ...words.map(({ length }) => length))));
    this.list.style.setProperty("--rows", String(words.length));
    setScript(this.list, puzzle);
    this.#words = words.map((letters) => {
      const item = add(this.list, "li");
      const spoken = add(item, "span", "unseen");
      const boxes = letters.map(() => add(item, "span", "box"));
      const length = add(item, "span", "length", String(letters.length));
      for (const part of [...boxes, length]) part.setAttribute("aria-hidden", "true");
      return { letters, item, spoken, boxes };
    });
  }

  /**
   * Returns the word's boxes.
   * @param {number} index
   * @param {boolean} done
   * @param {string} colour
   */
  show(index, done, colour) {
    const { letters, item, spoken, boxes } = this.#words[index];
    item.dataset.name = done ? `word:${letters.join("")}` : `length:${letters.length}`;
    item.classList.toggle("done", done);
    item.style.setProperty("--colour", colour);
    spoken.textContent = done ? letters.join("") : this.#t("page.length", { count: letters.length });
    for (const [i, box] of boxes.entries()) box.textContent = done ? letters[i] : "";
    return boxes;
  }
}
