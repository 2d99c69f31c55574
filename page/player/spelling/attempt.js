// A word in the making, from letters or tiles that can each be used once.
import { Alphabet, isCharacter } from "../typing/letters.js";

/**
 * Some of the tiles that spell the text, of which the last may be only begun; undefined if none do.
 * @param {string} text
 * @param {string[]} tiles
 * @param {number[]} free
 * @returns {number[] | undefined}
 */
export function tilesFor(text, tiles, free) {
  if (text === "") return [];
  const whole = free
    .filter((tile) => text.startsWith(tiles[tile]))
    .sort((a, b) => tiles[b].length - tiles[a].length);
  const tried = new Set();
  for (const tile of whole) {
    if (tried.has(tiles[tile])) continue;
    tried.add(tiles[tile]);
    const others = free.filter((other) => other !== tile);
    const rest = tilesFor(text.slice(tiles[tile].length), tiles, others);
    if (rest) return [tile, ...rest];
  }
  const begun = free.find((tile) => tiles[tile].startsWith(text));
  return begun === undefined ? undefined : [begun];
}

/**
 * @typedef {object} Speller
 * @property {() => number[]} free
 * @property {() => void} changed
 * @property {() => void} submit
 */

export class Attempt {
  /** @type {number[]} */
  picks = [];
  /** What keys wrote. The picks then only show one way to spell it. */
  typed = "";
  /** The last word, if it was wrong. */
  refused = "";
  #table;
  #tiles;
  #alphabet;
  #speller;

  /**
   * @param {Table} table
   * @param {string[]} tiles
   * @param {Speller} speller
   */
  constructor(table, tiles, speller) {
    this.#table = table;
    this.#tiles = tiles;
    this.#alphabet = new Alphabet([...new Set(tiles.join(""))], table.puzzle);
    this.#speller = speller;
  }

  get text() {
    return this.typed || this.picks.map((tile) => this.#tiles[tile]).join("");
  }

  /** @param {number[]} picks */
  set(picks, typed = "") {
    this.picks = picks;
    this.typed = typed;
    this.refused = "";
    this.#speller.changed();
  }

  /** The same by the player's hand, which the notice follows. @param {number[]} picks */
  change(picks, typed = "") {
    if (this.#table.solved) return;
    this.set(picks, typed);
    this.#table.say(this.text, "word");
  }

  /** @param {string} sentence */
  refuse(sentence) {
    const word = this.text;
    this.set([]);
    this.refused = word;
    this.#table.say(this.#table.t(sentence, { word }), "bad");
  }

  erase() {
    if (this.typed) this.#write([...this.typed].slice(0, -1).join(""));
    else this.change(this.picks.slice(0, -1));
  }

  /** @param {string} text */
  #write(text) {
    const picks = tilesFor(text, this.#tiles, this.#speller.free());
    if (picks) this.change(picks, text);
    else this.#table.say(this.#table.t("page.cannot-spell", { word: text }), "bad");
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const alphabet = this.#alphabet;
    if (event.key === "Enter") this.#speller.submit();
    else if (event.key === "Backspace") this.erase();
    else if (event.key === "Escape") this.change([]);
    else if (!isCharacter(event)) return false;
    else
      this.#write(
        this.text +
          alphabet
            .characters(event.key)
            .map((one) => alphabet.letterFor(one) ?? one)
            .join(""),
      );
    // Enter must now try the word, and not press a button.
    this.#table.focus();
    return true;
  }
}
