// Shows the hints that the library worked out for the path from the empty board. The first one whose move is
// not yet made still holds, since the player has made all the moves that it rests on.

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
    this.#table.board.mark("hinted", []);
  }

  advance() {
    const table = this.#table;
    if (this.#mode.mistakes().length > 0) {
      this.#mode.check();
      return;
    }
    if (!this.#hint) {
      this.#hint = table.puzzle.hints.find(({ cells }) => !this.#mode.isSettled(cells)) ?? this.#giveaway();
      this.#step = 0;
    }
    const { look, cells, steps } = this.#hint;
    const text = steps[this.#step++];
    if (this.#step === steps.length) {
      table.commit(this.#mode.moveThatSettles(cells), text, "hint");
    } else {
      table.board.mark("hinted", look);
      table.say(text, "hint");
    }
  }

  /**
   * For a crossword, whose clues the library cannot reason about.
   * @returns {HintData}
   */
  #giveaway() {
    const { board, t } = this.#table;
    const remaining = this.#mode.remaining();
    const cells = remaining.find((part) => part.includes(board.cursor)) ?? remaining[0];
    const where = board.place(cells[0]);
    return { look: [cells[0]], cells, steps: [t("page.will-reveal", where), t("page.revealed", where)] };
  }
}
