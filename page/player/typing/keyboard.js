// Keys on the screen: the language's keyboard, or just the letters that the cursor's cage or column offers.
import { add, addButton, addGroup } from "../dom.js";

/**
 * @typedef {object} Typist
 * @property {(letter: string) => void} press
 * @property {() => void} erase
 * @property {() => void} [holdCell] For a puzzle with a rebus.
 */

export class Keyboard {
  /** @type {{ letter: string, key: HTMLElement }[]} */
  #keys = [];
  /** @type {HTMLElement | undefined} */
  #rebusKey;
  /** @type {string[][]} */
  #rows = [];
  #pad;
  #typist;
  #t;

  /**
   * @param {Table} table
   * @param {Typist} typist
   */
  constructor({ keys, puzzle, t }, typist) {
    this.#typist = typist;
    this.#t = t;
    this.#pad = addGroup(keys, t("page.keys"), "keypad");
    this.#pad.lang = puzzle.language;
    this.#pad.dir = "ltr";
  }

  /**
   * @param {string[][]} rows
   * @param {(letter: string, place: number) => boolean} isTaken
   * @param {boolean} holdsCell
   */
  show(rows, isTaken, holdsCell) {
    if (rows.join(" ") !== this.#rows.join(" ")) this.#lay(rows);
    for (const [place, { letter, key }] of this.#keys.entries())
      key.classList.toggle("taken", isTaken(letter, place));
    this.#rebusKey?.setAttribute("aria-pressed", String(holdsCell));
  }

  /** @param {string[][]} rows */
  #lay(rows) {
    const { press, erase, holdCell } = this.#typist;
    const t = this.#t;
    this.#rows = rows;
    this.#pad.replaceChildren();
    const lines = rows.map(() => add(this.#pad, "div"));
    const last = lines[lines.length - 1];
    if (holdCell) this.#rebusKey = addButton(last, "", holdCell, "rebus", t("page.rebus"));
    this.#keys = rows.flatMap((row, line) =>
      row.map((letter) => ({
        letter,
        key: addButton(lines[line], letter.replace(/^\p{M}/u, "◌$&"), () => press(letter)),
      })),
    );
    addButton(last, "", erase, "erase", t("page.erase"));
    this.#pad.style.setProperty("--keys", String(Math.max(...lines.map((line) => line.childElementCount))));
    for (const key of this.#pad.querySelectorAll("button")) key.tabIndex = -1;
  }
}
