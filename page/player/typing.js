// Play by typing in cells. The grid is right if it equals the answer's.
import { add, addButton, addWordLists, counted, showWord } from "./dom.js";
import { addKeys, charactersOf, letterFor } from "./letters.js";

/** @implements {Mode} */
export class Typing {
  #down = false;
  /** The cell that was just typed in: the next character may join it, as J does in the Dutch IJ. */
  #previous = -1;
  #table;
  #open;
  #listed;
  #clues;
  #keys;

  /** @param {Table} table */
  constructor(table) {
    const { puzzle, board } = table;
    this.#table = table;
    this.#open = [...puzzle.cells.keys()].filter((index) => !puzzle.cells[index].gap);
    this.instructions = `Pick a cell and type${puzzle.lists.length > 0 ? ", or pick a word" : ""}. Pick it again, or press Space, to turn.`;
    board.frame.classList.add("ruled");
    for (const index of this.#open) this.#listen(index);
    board.grid.addEventListener("keydown", (event) => this.#key(event));
    this.#keys = addKeys(
      table,
      (letter) => this.#write(letter),
      () => this.#erase(),
    );
    this.#listed = addWordLists(table).map(({ word, item }) => ({
      word,
      button: addButton(item, word.text, () => this.#enter(word)),
    }));
    this.#clues = [...this.#addClues(false), ...this.#addClues(true)];
  }

  /** @param {number} index */
  #listen(index) {
    const { puzzle, board } = this.#table;
    const input = /** @type {HTMLInputElement} */ (board.targets[index]);
    input.autocomplete = "off";
    input.spellcheck = false;
    if (puzzle.alphabet.length > 0) input.inputMode = "none";
    input.addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.#select(index, document.activeElement === input ? !this.#down : this.#down);
    });
    input.addEventListener("focus", () => {
      if (board.cursor !== index) this.#select(index, this.#down);
    });
    input.addEventListener("compositionend", (event) => this.#type(event.data));
    input.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent) || event.isComposing) return;
      if (event.inputType.startsWith("delete")) this.#erase();
      else if (!event.inputType.includes("Composition")) this.#type(event.data ?? "");
    });
  }

  /** @param {boolean} down */
  #addClues(down) {
    const { puzzle, side } = this.#table;
    const slots = puzzle.slots.filter((slot) => slot.down === down && slot.clue !== undefined);
    if (slots.length === 0) return [];
    const group = add(side, "section", "clues");
    add(group, "h3", "", down ? "Down" : "Across");
    const list = add(group, "ul");
    return slots.map((slot) => {
      const button = addButton(add(list, "li"), "", () => this.#select(slot.cells[0], down));
      add(button, "b", "", slot.number);
      add(button, "span", "", slot.clue).dir = "auto";
      return { slot, button };
    });
  }

  /** @param {number} index */
  #letter(index) {
    return this.#table.puzzle.cells[index].given ?? this.#table.progress.state.get(String(index)) ?? "";
  }

  /**
   * The first character stands for a rebus, as in most crossword programs.
   * @param {number} index
   */
  #isRight(index) {
    const { cells, alphabet } = this.#table.puzzle;
    const answer = cells[index].answer ?? "";
    const isRebus = alphabet.length > 0 && !alphabet.includes(answer);
    return answer === "" || [answer, isRebus && charactersOf(answer)[0]].includes(this.#letter(index));
  }

  /** The slot of the cursor, in the chosen direction if it has one that way. */
  #slot() {
    const { puzzle, board } = this.#table;
    const slots = puzzle.slots.filter(({ cells }) => cells.includes(board.cursor));
    return slots.find(({ down }) => down === this.#down) ?? slots.at(0);
  }

  /**
   * The cell and all that share its label.
   * @param {number} index
   */
  #twins(index) {
    const { cells } = this.#table.puzzle;
    const { label } = cells[index];
    return label === undefined ? [index] : this.#open.filter((other) => cells[other].label === label);
  }

  /**
   * @param {number} index
   * @param {string} letter
   * @returns {Move}
   */
  #moveFor(index, letter) {
    if (this.#table.puzzle.cells[index].given) return [];
    return this.#twins(index).map((twin) => [String(twin), letter]);
  }

  /**
   * @param {number} index
   * @param {boolean} down
   */
  #select(index, down) {
    this.#previous = -1;
    this.#down = down;
    this.#table.board.moveCursor(index, false);
    const slot = this.#slot();
    this.#down = slot?.down ?? down;
    this.draw();
    this.#table.board.moveCursor(index);
    if (slot?.clue) this.#table.say(this.#slotName());
  }

  #slotName() {
    const slot = this.#slot();
    if (!slot) return "";
    const direction = slot.down ? "down" : "across";
    const numbered = this.#table.puzzle.cells[slot.cells[0]].label === undefined || slot.clue;
    return `${numbered ? `${slot.number} ` : ""}${direction}, ${counted(slot.cells.length, "letter")}${slot.clue ? `: ${slot.clue}` : ""}`;
  }

  /** @param {number} steps */
  #advance(steps) {
    const { cursor } = this.#table.board;
    const cells = this.#slot()?.cells ?? [];
    this.#select(cells[cells.indexOf(cursor) + steps] ?? cursor, this.#slot()?.down ?? false);
  }

  /** @param {string} text */
  #type(text) {
    const { puzzle } = this.#table;
    this.draw();
    for (const character of charactersOf(text)) {
      const before = this.#previous >= 0 ? this.#letter(this.#previous) : "";
      const joined = (before + character).toLocaleUpperCase(puzzle.language);
      const letter = letterFor(puzzle, character);
      if (before && puzzle.alphabet.includes(joined)) this.#commit(this.#moveFor(this.#previous, joined));
      else if (letter) this.#write(letter);
      else this.#table.say(`${character} is not a letter of this puzzle.`, "bad");
    }
  }

  /** @param {string} letter */
  #write(letter) {
    const { puzzle, board } = this.#table;
    const { cursor } = board;
    const { given, label } = puzzle.cells[cursor];
    const rival = this.#open.find((index) => {
      const other = puzzle.cells[index].label;
      return label !== undefined && other !== undefined && other !== label && this.#letter(index) === letter;
    });
    this.#advance(1);
    this.#previous = cursor;
    if (given && given !== letter) this.#table.say(`That cell is given: it is ${given}.`, "bad");
    else if (rival === undefined) this.#commit(this.#moveFor(cursor, letter));
    else
      this.#commit(this.#moveFor(cursor, letter), `${letter} is also number ${puzzle.cells[rival].label}.`);
  }

  #erase() {
    const { board, progress } = this.#table;
    if (!progress.state.has(String(board.cursor))) this.#advance(-1);
    this.#previous = -1;
    this.#commit(this.#moveFor(board.cursor, ""));
  }

  /** @param {ListedWord} word */
  #enter({ text, letters }) {
    const cells = this.#slot()?.cells ?? [];
    if (cells.length !== letters.length) {
      this.#table.say(
        `${text} does not fit: the marked place has ${counted(cells.length, "letter")}.`,
        "bad",
      );
    } else if (
      cells.some((index, i) => (this.#table.puzzle.cells[index].given ?? letters[i]) !== letters[i])
    ) {
      this.#table.say(`${text} does not fit the letters that are given there.`, "bad");
    } else {
      this.#commit(cells.flatMap((index, i) => this.#moveFor(index, letters[i])));
    }
  }

  /** @param {Move} move */
  #commit(move, complaint = "") {
    const written = new Map(move);
    const { cells } = this.#table.puzzle;
    const full = this.#open.every(
      (index) => written.get(String(index)) ?? (this.#letter(index) || !cells[index].answer),
    );
    const problem = complaint || (full ? "The grid is full, but not yet right." : "");
    if (problem) this.#table.commit(move, problem, "bad");
    else this.#table.commit(move, this.#slot()?.clue ? this.#slotName() : undefined);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const { puzzle, board } = this.#table;
    const next = board.towards(event.key);
    if (next !== undefined) {
      this.#select(next, event.key === "ArrowUp" || event.key === "ArrowDown");
    } else if (event.key === " ") {
      this.#select(board.cursor, !this.#slot()?.down);
    } else if (event.key === "Enter") {
      const { slots } = puzzle;
      const now = slots.indexOf(this.#slot() ?? slots[0]);
      const slot = slots[(now + (event.shiftKey ? slots.length - 1 : 1)) % slots.length];
      this.#select(slot.cells[0], slot.down);
    } else if (event.key === "Backspace") {
      this.#erase();
    } else if (event.key === "Delete") {
      this.#commit(this.#moveFor(board.cursor, ""));
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {number} index */
  #describe(index) {
    const { puzzle, board } = this.#table;
    const { label, given, choices, circled } = puzzle.cells[index];
    const parts = [
      board.name(index),
      label !== undefined && `number ${label}`,
      given && "given",
      choices && `one of ${choices}`,
      circled && "circled",
      index === board.cursor && this.#slotName(),
    ];
    return parts.filter(Boolean).join(", ");
  }

  draw() {
    const { puzzle, board } = this.#table;
    for (const index of this.#open) {
      const input = /** @type {HTMLInputElement} */ (board.targets[index]);
      // A letter stays marked as wrong until it is changed.
      if (input.defaultValue !== this.#letter(index)) input.removeAttribute("aria-invalid");
      input.defaultValue = this.#letter(index);
      input.value = input.defaultValue;
      input.setAttribute("aria-label", this.#describe(index));
      board.write(index, "letter", input.value);
    }
    const slot = this.#slot();
    board.mark("in-slot", slot?.cells ?? []);
    board.mark("twin", this.#twins(board.cursor));
    board.mark("cursor", [board.cursor]);

    const written = new Set(
      puzzle.slots.map(({ cells }) => cells.map((index) => this.#letter(index)).join()),
    );
    for (const { word, button } of this.#listed) showWord(button, word, written.has(word.letters.join()));
    for (const clue of this.#clues) clue.button.setAttribute("aria-current", String(clue.slot === slot));
    const labelled = this.#open.filter((index) => puzzle.cells[index].label !== undefined);
    const taken = new Set(labelled.map((index) => this.#letter(index)));
    for (const { letter, key } of this.#keys) key.classList.toggle("done", taken.has(letter));
  }

  check() {
    const { board } = this.#table;
    const wrong = this.mistakes();
    const left = this.remaining().length;
    for (const index of wrong) board.targets[index].setAttribute("aria-invalid", "true");
    if (wrong.length === 0) this.#table.say(`No mistakes. ${counted(left, "cell")} to go.`, "good");
    else if (wrong.length === 1) this.#table.say(`The letter in ${board.name(wrong[0])} is wrong.`, "bad");
    else this.#table.say(`${wrong.length} letters are wrong, the first in ${board.name(wrong[0])}.`, "bad");
  }

  mistakes() {
    return this.#open.filter((index) => this.#letter(index) && !this.#isRight(index));
  }

  remaining() {
    return this.#open.filter((index) => !this.#isRight(index)).map((index) => [index]);
  }

  /** @param {number[]} cells */
  isSettled(cells) {
    return cells.every((index) => this.#isRight(index));
  }

  /** @param {number[]} cells */
  moveThatSettles(cells) {
    return cells.flatMap((index) => this.#moveFor(index, this.#table.puzzle.cells[index].answer ?? ""));
  }
}
