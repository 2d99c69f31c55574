// The letters in a grid's cells, held against the answer's.

export class Grid {
  #data;
  #state;

  /**
   * @param {BoardData} board
   * @param {TypingData} data
   * @param {State} state
   */
  constructor({ cells }, data, state) {
    this.#data = data;
    this.#state = state;
    this.cells = cells;
    this.open = [...cells.keys()].filter((index) => !cells[index].gap);
    /** Those that a cursor can follow. */
    this.entries = data.entries.filter((entry) => entry.cells.length > 0 && !entry.continues);
  }

  /** @param {number} index */
  letter(index) {
    return this.cells[index].given ?? this.#state.get(String(index)) ?? "";
  }

  /** @param {number} index */
  answer(index) {
    return this.cells[index].answer ?? "";
  }

  /** @param {Entry} entry */
  word({ cells }) {
    return cells.map((index) => this.letter(index)).join("");
  }

  /** @param {Entry} entry */
  isFull({ cells }) {
    return cells.every((index) => this.letter(index));
  }

  /** @param {number} index */
  entriesAt(index) {
    return this.entries.filter(({ cells }) => cells.includes(index));
  }

  /** @param {number} index */
  isRebus(index) {
    const answer = this.answer(index);
    return /^\P{M}\p{M}*\P{M}/u.test(answer) && !this.#data.alphabet.includes(answer);
  }

  /**
   * The first letter stands for a rebus, as in most crossword programs.
   * @param {number} index
   */
  isRight(index) {
    const answer = this.answer(index);
    const letter = this.letter(index);
    if (answer === "" || answer === letter) return true;
    return this.isRebus(index) && letter === answer.match(/[\p{L}\p{N}]\p{M}*/u)?.[0];
  }

  remaining() {
    return this.open.filter((index) => !this.isRight(index));
  }

  mistakes() {
    return this.remaining().filter((index) => this.letter(index));
  }

  /**
   * The cell, and then all that share its label.
   * @param {number} index
   */
  twins(index) {
    const { label } = this.cells[index];
    if (label === undefined) return [index];
    return [index, ...this.open.filter((other) => other !== index && this.cells[other].label === label)];
  }

  /**
   * A cell of another label that holds the letter, where that is against the rules.
   * @param {number} index
   * @param {string} letter
   */
  rival(index, letter) {
    const { label } = this.cells[index];
    if (label === undefined || this.#data.looseLabels || !letter) return undefined;
    return this.open.find(
      (other) => (this.cells[other].label ?? label) !== label && this.letter(other) === letter,
    );
  }

  /**
   * For each of the pool's letters, whether a cell holds it.
   * @param {Pool} pool
   */
  taken({ cells, letters }) {
    const held = cells.map((index) => this.letter(index));
    return letters.map((letter) => held.includes(letter) && held.splice(held.indexOf(letter), 1).length > 0);
  }

  /** Cells whose letters break a rule that the player can see, whatever the answer is. */
  clashes() {
    /** @type {(letters: string[], letter: string) => number} */
    const count = (letters, letter) => letters.filter((other) => other === letter).length;
    const surplus = this.#data.pools.flatMap(({ cells, letters }) => {
      const held = cells.map((index) => this.letter(index));
      return cells.filter((_, i) => held[i] && count(held, held[i]) > count(letters, held[i]));
    });
    const doubled = this.open.filter((index) => this.rival(index, this.letter(index)) !== undefined);
    return [...surplus, ...doubled].filter((index) => !this.cells[index].given);
  }

  /**
   * @param {number[]} cells
   * @param {string[]} letters
   * @returns {Move}
   */
  moveFor(cells, letters) {
    return cells.flatMap((index, i) =>
      this.cells[index].given
        ? []
        : this.twins(index).map((twin) => /** @type {[string, string]} */ ([String(twin), letters[i]])),
    );
  }

  /** @param {number[]} cells */
  moveThatSettles(cells) {
    const answers = cells.map((index) => this.answer(index));
    return this.moveFor(cells, answers);
  }

  /**
   * The entry that the move wrote whole, if it wrote one.
   * @param {Move} move
   */
  entryOf(move) {
    const written = new Set(move.filter(([, letter]) => letter).map(([key]) => Number(key)));
    const isWritten = (/** @type {number} */ index) => written.has(index) || this.cells[index].given;
    const whole = this.entriesAt(Number(move[0][0])).filter(({ cells }) => cells.every(isWritten));
    return move.length > 1 ? whole.at(0) : undefined;
  }

  /**
   * The word or the letter that the move wrote.
   * @param {Move} move
   */
  nameOf(move) {
    const written = new Map(move);
    const letters = this.entryOf(move)?.cells.map(
      (index) => written.get(String(index)) ?? this.letter(index),
    );
    return letters?.join("") ?? move[0][1];
  }
}
