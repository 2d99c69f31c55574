// Play by typing in cells. The grid is right if it equals the answer's.
import { add, addButton, addRuns, addWordLists, showWord } from "./dom.js";
import { addKeys, charactersOf, letterFor } from "./letters.js";
import { listed } from "./sentences.js";

/** @implements {Mode} */
export class Typing {
  /** That of the cursor, if it is in any. @type {Entry | undefined} */
  #entry;
  /** The cursor's place in it: an answer of several parts may come to a cell twice. */
  #position = 0;
  /** The cell that was just typed in: the next character may join it, as J does in the Dutch IJ. */
  #previous = -1;
  #table;
  #data;
  #entries;
  #open;
  #listed;
  #clues;
  #keys;

  /**
   * @param {Table} table
   * @param {TypingData} data
   */
  constructor(table, data) {
    const { puzzle, board, t } = table;
    this.#table = table;
    this.#data = data;
    this.#entries = data.entries.filter(({ cells, continues }) => cells.length > 0 && !continues);
    this.#follow(board.cursor);
    this.#open = [...puzzle.cells.keys()].filter((index) => !puzzle.cells[index].gap);
    this.instructions = t(puzzle.lists.length > 0 ? "page.how-to-type-or-pick" : "page.how-to-type");
    for (const index of this.#open) this.#listen(index);
    board.grid.addEventListener("keydown", (event) => this.#key(event));
    this.#keys = addKeys(
      table,
      data,
      (letter) => this.#write(letter),
      () => this.#erase(),
    );
    this.#listed = addWordLists(table).map(({ word, item }) => ({
      word,
      button: addButton(item, word.text, () => this.#enter(word)),
    }));
    this.#clues = [...new Set(data.entries.map(({ way }) => way))].flatMap((way) => this.#addClues(way));
  }

  /** @param {number} index */
  #listen(index) {
    const { board } = this.#table;
    const input = /** @type {HTMLInputElement} */ (board.targets[index]);
    input.autocomplete = "off";
    input.spellcheck = false;
    if (this.#data.alphabet.length > 0) input.inputMode = "none";
    input.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (document.activeElement === input) this.#turn();
      else this.#select(index);
    });
    input.addEventListener("focus", () => {
      if (board.cursor !== index) this.#select(index);
    });
    input.addEventListener("compositionend", (event) => this.#type(event.data));
    input.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent) || event.isComposing) return;
      if (event.inputType.startsWith("delete")) this.#erase();
      else if (!event.inputType.includes("Composition")) this.#type(event.data ?? "");
    });
  }

  /** @param {string} way */
  #addClues(way) {
    const entries = this.#data.entries.filter((entry) => entry.way === way && entry.clue);
    if (entries.length === 0) return [];
    const group = add(this.#table.side, "section", "clues");
    add(group, "h3", "", way);
    const list = add(group, "ul");
    return entries.map((entry) => {
      const { cells } = entry;
      const whole = entry.continues
        ? this.#entries.find((other) => cells.every((cell) => other.cells.includes(cell)))
        : entry;
      const item = add(list, "li");
      const line =
        cells.length > 0
          ? addButton(item, "", () => this.#select(cells[0], whole), "clue")
          : add(item, "div", "clue");
      add(line, "b", "", entry.label);
      addRuns(line, entry.clue ?? []);
      return { whole, line };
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
    const { cells, language } = this.#table.puzzle;
    const { alphabet } = this.#data;
    const answer = cells[index].answer ?? "";
    const letter = this.#letter(index);
    if (answer === "" || answer === letter) return true;
    if (letter === "" || alphabet.includes(answer)) return false;
    return (
      letter ===
      charactersOf(answer)
        .map((character) => letterFor(alphabet, language, character))
        .find(Boolean)
    );
  }

  /** @param {number} index */
  #entriesAt(index) {
    return this.#entries.filter(({ cells }) => cells.includes(index));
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
   * Takes the wanted entry if it has the cell, or else one that goes the same way, or else any.
   * @param {number} index
   */
  #follow(index, wanted = this.#entry) {
    const entries = this.#entriesAt(index);
    this.#entry =
      entries.find((entry) => entry === wanted) ??
      entries.find(({ way }) => way === wanted?.way) ??
      entries.at(0);
    this.#position = this.#entry?.cells.indexOf(index) ?? 0;
  }

  /** @param {number} index */
  #select(index, wanted = this.#entry) {
    this.#previous = -1;
    this.#table.board.moveCursor(index, false);
    this.#follow(index, wanted);
    this.draw();
    this.#table.board.moveCursor(index);
    const clue = this.#clue();
    if (clue) this.#table.say(clue);
  }

  #turn() {
    const { cursor } = this.#table.board;
    const entries = this.#entriesAt(cursor);
    this.#select(cursor, entries[(this.#entry ? entries.indexOf(this.#entry) + 1 : 0) % entries.length]);
  }

  #entryName() {
    if (!this.#entry) return "";
    const { label, way, cells } = this.#entry;
    return this.#table.t(label ? "page.entry" : "page.unnamed-entry", { label, way, count: cells.length });
  }

  /** @returns {Run[] | undefined} */
  #clue() {
    return this.#entry?.clue && [[`${this.#entryName()}: `, 0], ...this.#entry.clue];
  }

  /** @param {number} steps */
  #advance(steps) {
    const cells = this.#entry?.cells ?? [];
    const position = this.#position + (cells[this.#position + steps] === undefined ? 0 : steps);
    this.#select(cells[position] ?? this.#table.board.cursor);
    this.#position = position;
  }

  /** @param {string} text */
  #type(text) {
    const { puzzle, t } = this.#table;
    const { alphabet } = this.#data;
    this.draw();
    for (const character of charactersOf(text)) {
      const before = this.#previous >= 0 ? this.#letter(this.#previous) : "";
      const joined = (before + character).toLocaleUpperCase(puzzle.language);
      const letter = letterFor(alphabet, puzzle.language, character);
      if (before && alphabet.includes(joined)) this.#commit(this.#moveFor(this.#previous, joined));
      else if (letter) this.#write(letter);
      else this.#table.say(t("page.not-a-letter", { letter: character }), "bad");
    }
  }

  /** @param {string} letter */
  #write(letter) {
    const { puzzle, board, t } = this.#table;
    const { cursor } = board;
    const { given, label } = puzzle.cells[cursor];
    const rival = this.#open.find((index) => {
      const other = puzzle.cells[index].label;
      return label !== undefined && other !== undefined && other !== label && this.#letter(index) === letter;
    });
    this.#advance(1);
    this.#previous = cursor;
    if (given && given !== letter) this.#table.say(t("page.is-given", { letter: given }), "bad");
    else if (rival === undefined || this.#data.looseLabels) this.#commit(this.#moveFor(cursor, letter));
    else
      this.#commit(
        this.#moveFor(cursor, letter),
        t("page.letter-taken", { letter, label: puzzle.cells[rival].label ?? "" }),
      );
  }

  #erase() {
    const { board, progress } = this.#table;
    if (!progress.state.has(String(board.cursor))) this.#advance(-1);
    this.#previous = -1;
    this.#commit(this.#moveFor(board.cursor, ""));
  }

  /** @param {ListedWord} word */
  #enter({ text, letters }) {
    const { t } = this.#table;
    const cells = this.#entry?.cells ?? [];
    if (cells.length !== letters.length) {
      this.#table.say(t("page.wrong-length", { word: text, count: cells.length }), "bad");
    } else if (
      cells.some((index, i) => (this.#table.puzzle.cells[index].given ?? letters[i]) !== letters[i])
    ) {
      this.#table.say(t("page.against-givens", { word: text }), "bad");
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
    const problem = complaint || (full ? this.#table.t("page.full") : "");
    if (problem) this.#table.commit(move, problem, "bad");
    else this.#table.commit(move, this.#clue());
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const { board } = this.#table;
    const next = board.towards(event.key);
    if (next !== undefined) {
      const joining = this.#entriesAt(next).filter(({ cells }) => cells.includes(board.cursor));
      this.#select(next, joining.find((entry) => entry === this.#entry) ?? joining.at(0));
    } else if (event.key === " ") {
      this.#turn();
    } else if (event.key === "Enter") {
      const now = this.#entry ? this.#entries.indexOf(this.#entry) : 0;
      const entry = this.#entries.at((now + (event.shiftKey ? -1 : 1)) % this.#entries.length);
      if (entry) this.#select(entry.cells[0], entry);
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
    const { puzzle, board, t } = this.#table;
    const { label, given, choices, circled } = puzzle.cells[index];
    const isCursor = index === board.cursor;
    return listed(t, [
      t("page.cell", board.place(index)),
      label !== undefined && t("page.label", { label }),
      given && t("page.given"),
      choices && t("page.choices", { letters: choices }),
      circled && t("page.circled"),
      isCursor &&
        (this.#clue()
          ?.map(([text]) => text)
          .join("") ??
          this.#entryName()),
    ]);
  }

  draw() {
    const { puzzle, board, t } = this.#table;
    for (const index of this.#open) {
      const input = /** @type {HTMLInputElement} */ (board.targets[index]);
      // A letter stays marked as wrong until it is changed.
      if (input.defaultValue !== this.#letter(index)) input.removeAttribute("aria-invalid");
      input.defaultValue = this.#letter(index);
      input.value = input.defaultValue;
      input.setAttribute("aria-label", this.#describe(index));
      board.write(index, "letter", input.value);
    }
    board.mark("in-slot", this.#entry?.cells ?? []);
    board.mark("twin", this.#twins(board.cursor));
    board.mark("cursor", [board.cursor]);

    const written = new Set(
      this.#entries.map(({ cells }) => cells.map((index) => this.#letter(index)).join()),
    );
    for (const { word, button } of this.#listed) showWord(button, word, written.has(word.letters.join()), t);
    for (const { whole, line } of this.#clues)
      line.setAttribute("aria-current", String(whole === this.#entry));
    const labelled = this.#open.filter((index) => puzzle.cells[index].label !== undefined);
    const taken = new Set(labelled.map((index) => this.#letter(index)));
    for (const { letter, key } of this.#keys)
      key.classList.toggle("done", taken.has(letter) && !this.#data.looseLabels);
  }

  check() {
    const { board, t } = this.#table;
    const wrong = this.mistakes();
    const left = this.remaining().length;
    for (const index of wrong) board.targets[index].setAttribute("aria-invalid", "true");
    if (wrong.length === 0) this.#table.say(t("page.no-mistakes", { count: left }), "good");
    else this.#table.say(t("page.mistakes", { count: wrong.length, ...board.place(wrong[0]) }), "bad");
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
