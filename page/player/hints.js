// Shows the hints that the library worked out for the path from the empty board. The first one whose move is
// not yet made still holds, since the player has made all the moves that it rests on.
import { scrollWithin } from "./dom.js";

export class Hints {
  /** @type {HintData | undefined} */
  #hint;
  #step = 0;
  #table;
  #mode;

  /**
   * @param {Table} table
   * @param {Mode} mode
   */
  constructor(table, mode) {
    this.#table = table;
    this.#mode = mode;
  }

  /** Whether the last hint has more to tell. */
  get hasMore() {
    return this.#hint !== undefined;
  }

  reset() {
    this.#hint = undefined;
    this.#mark([], "");
  }

  advance() {
    const table = this.#table;
    const mode = this.#mode;
    if (mode.hasMistakes?.()) {
      mode.check();
      return;
    }
    if (!this.#hint) {
      this.#hint = table.puzzle.hints.find((hint) => !mode.isSettled(hint)) ?? mode.giveaway();
      this.#step = 0;
    }
    const hint = this.#hint;
    const [text, cells, name] = hint.steps[this.#step++];
    mode.dropAttempt();
    if (this.#step === hint.steps.length) table.commit(mode.moveThatSettles(hint), text, "hint");
    else table.say(text, "hint");
    if (!table.solved) this.#mark(cells, name);
  }

  /**
   * @param {number[]} cells
   * @param {string} name
   */
  #mark(cells, name) {
    const { board, root, panel } = this.#table;
    board?.mark("hinted", cells);
    if (cells.length > 0) board?.reveal(cells[0]);
    for (const element of root.querySelectorAll("[data-name]")) {
      const isNamed = element.getAttribute("data-name") === name;
      element.classList.toggle("hinted", isNamed);
      if (isNamed && panel.contains(element)) scrollWithin(panel, element, 8);
    }
  }
}

/**
 * A hint that says where it will give a cell away, and then does.
 * @param {Table} table
 * @param {{ row: number, column: number }} place
 * @param {number[]} cells
 * @returns {HintData}
 */
export function revealing({ t }, place, cells) {
  return {
    cells,
    steps: [
      [t("page.will-reveal", place), cells.slice(0, 1), ""],
      [t("page.revealed", place), cells, ""],
    ],
  };
}
