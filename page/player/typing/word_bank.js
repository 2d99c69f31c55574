// Listed words that a tap writes into the cursor's entry.
import { addButton, centreOf, flyFrom, scrollWithin } from "../dom.js";
import { addWordLists, showWord } from "../word_lists.js";

export class WordBank {
  /** The last pick, if it clashed with crossing words: picking it again overwrites them. */
  #warning = /** @type {{ word: ListedWord, entry: Entry, cells: number[] } | undefined} */ (undefined);
  #length = 0;
  #table;
  #grid;
  #cursor;
  #commit;
  #words;

  /**
   * @param {Table} table
   * @param {import("./grid.js").Grid} grid
   * @param {import("./cursor.js").Cursor} cursor
   * @param {(move: Move) => void} commit
   */
  constructor(table, grid, cursor, commit) {
    this.#table = table;
    this.#grid = grid;
    this.#cursor = cursor;
    this.#commit = commit;
    // A sudoku's words are its letters, which the keys have.
    const listed = grid.entries.length > 0 ? addWordLists(table) : [];
    this.#words = listed.map(({ word, item }) => {
      const button = addButton(item, word.text, () => {
        this.#pick(word, button);
        table.focus();
      });
      return { word, item, button };
    });
  }

  /** The pick that was refused. */
  get attempt() {
    return this.#warning?.word.text ?? "";
  }

  /** Where it clashes. */
  get clashes() {
    return this.#warning?.cells ?? [];
  }

  dropAttempt() {
    this.#warning = undefined;
  }

  /**
   * The full entries that cross this one in the cell.
   * @param {Entry} entry
   * @param {number} index
   */
  #crossing(entry, index) {
    const crosses = (/** @type {Entry} */ other) => other.label !== entry.label || other.way !== entry.way;
    return this.#grid.entriesAt(index).filter((other) => crosses(other) && this.#grid.isFull(other));
  }

  /**
   * An entry of that length at the cursor. A track that no listed word fills takes several, each from the cursor on.
   * @param {number} length
   */
  #placeFor(length) {
    const { entry, cell } = this.#cursor;
    const whole = [entry, ...this.#grid.entriesAt(cell)].find((one) => one?.cells.length === length);
    if (whole || !entry || this.#words.some(({ word }) => word.letters.length === entry.cells.length))
      return whole;
    const cells = entry.cells.slice(entry.cells.indexOf(cell)).slice(0, length);
    return cells.length === length ? { ...entry, cells } : undefined;
  }

  /**
   * @param {ListedWord} word
   * @param {HTMLElement} button
   */
  #pick(word, button) {
    const table = this.#table;
    const grid = this.#grid;
    const cursor = this.#cursor;
    const { letters, text } = word;
    const entry = this.#placeFor(letters.length);
    const isWarned = this.#warning?.word === word && this.#warning.entry.cells.join() === entry?.cells.join();
    this.#warning = undefined;
    if (entry && grid.entries.includes(entry)) cursor.select(cursor.cell, entry);
    const differing = entry?.cells.filter((index, i) => grid.letter(index) !== letters[i]) ?? [];
    const clashes = differing.filter((index) => entry && this.#crossing(entry, index).length > 0);
    /** @type {(key: string, values: Values) => void} */
    const refuse = (key, values) => table.commit([], table.t(key, { word: text, ...values }), "bad");

    if (!entry) {
      refuse("page.wrong-length", { count: cursor.entry?.cells.length ?? 1 });
    } else if (differing.some((index) => grid.cells[index].given)) {
      refuse("page.against-givens", {});
    } else if (clashes.length > 0 && !isWarned) {
      this.#warning = { word, entry, cells: clashes };
      refuse("page.clash", { other: grid.word(this.#crossing(entry, clashes[0])[0]) });
    } else if (differing.length === 0) {
      // Picking the word that is there takes it out.
      const own = entry.cells.filter((index) => this.#crossing(entry, index).length === 0);
      this.#commit(grid.moveFor(own, Array(own.length).fill("")));
    } else {
      this.#commit(grid.moveFor(entry.cells, letters));
      for (const [i, index] of differing.entries())
        if (table.board)
          flyFrom(table.board.write(index, "letter", grid.letter(index)), centreOf(button), 20 * i);
    }
  }

  draw() {
    const { t, panel } = this.#table;
    const grid = this.#grid;
    const length = this.#cursor.entry?.cells.length ?? 0;
    const written = new Set(
      grid.entries.filter((entry) => grid.isFull(entry)).map((entry) => grid.word(entry)),
    );
    for (const { word, button } of this.#words) {
      showWord(button, word, written.has(word.letters.join("")), t);
      button.classList.toggle("fitting", word.letters.length === length);
    }
    if (length === this.#length) return;
    this.#length = length;
    // The last and then the first, so that as many of them show as can.
    const fitting = this.#words.filter(({ word }) => word.letters.length === length);
    for (const shown of [fitting.at(-1), fitting.at(0)]) if (shown) scrollWithin(panel, shown.item, 6);
  }
}
