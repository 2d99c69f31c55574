// Play by typing in cells. The grid is right if it equals the answer's.
import { addButton } from "../dom.js";
import { revealing } from "../hints.js";
import { indexOfTarget } from "../pointer.js";
import { listed } from "../sentences.js";
import { Clues, entryName } from "./clues.js";
import { Cursor } from "./cursor.js";
import { Grid } from "./grid.js";
import { Keyboard } from "./keyboard.js";
import { keyRows } from "./layouts.js";
import { Alphabet, isCharacter } from "./letters.js";
import { MarginLetters } from "./margin_letters.js";
import { WordBank } from "./word_bank.js";

/** More letters than this make no row of keys. */
const LARGEST_POOL = 12;

/** @implements {Mode} */
export class Typing {
  /** What was just typed, and where: the next character may join it, as J does in the Dutch IJ. */
  #typed = /** @type {{ cell: number, text: string } | undefined} */ (undefined);
  /** All characters join in the cursor's cell, for a rebus. */
  #holdsCell = false;
  /** The letters that Check found wrong; each stays marked until it is changed. @type {Map<number, string>} */
  #wrong = new Map();
  /** @type {HTMLElement | undefined} */
  #keysToggle;
  #table;
  #board;
  #data;
  #grid;
  #cursor;
  #alphabet;
  #rows;
  #byPools;
  #keyboard;
  #bank;
  #clues;
  #margin;

  /**
   * @param {Table} table
   * @param {BoardData} boardData
   * @param {TypingData} data
   */
  constructor(table, boardData, data) {
    const { puzzle, progress, t } = table;
    const grid = new Grid(boardData, data, progress.state);
    const cursor = new Cursor(grid);
    this.#table = table;
    this.#data = data;
    this.#grid = grid;
    this.#cursor = cursor;
    this.#board = table.addBoard(boardData);
    this.#rows = data.alphabet.length > 0 ? keyRows(data.alphabet, puzzle.language) : [];
    this.#alphabet = new Alphabet([...data.alphabet, ...this.#rows.flat()], puzzle);
    this.#byPools = grid.open.every((index) => grid.cells[index].given || this.#poolAt(index));
    this.#margin = new MarginLetters(this.#board, boardData, data.pools);
    this.#bank = new WordBank(table, grid, cursor, (move) => this.#commit(move));
    const isClued = data.entries.some(({ clue }) => clue);
    const isListed = puzzle.lists.length > 0 && !isClued && grid.entries.length > 0;
    this.#clues = isClued ? this.#addClues() : undefined;
    this.#keyboard = this.#addKeyboard(isListed, isClued);
    this.howTo = t(
      isListed ? "page.how-to-type-or-pick" : this.#byPools ? "page.how-to-pools" : "page.how-to-type",
    );
    this.howToByKeys = t("page.keys-type");
    if (this.#byPools) this.#passGivens();
    this.#listen();
  }

  #addClues() {
    const cursor = this.#cursor;
    return new Clues(this.#table, this.#grid, this.#data.entries, {
      select: (cell, entry) => {
        if (this.#table.byTouch && this.#table.puzzle.lists.length === 0) this.#showKeys(true);
        this.#go(() => cursor.select(cell, entry));
      },
      leap: (way) => this.#go(() => cursor.leap(way)),
      turn: () => this.#go(() => cursor.turn()),
    });
  }

  /**
   * @param {boolean} isListed
   * @param {boolean} isClued
   */
  #addKeyboard(isListed, isClued) {
    const table = this.#table;
    const grid = this.#grid;
    this.#board.offerZoom();
    if (this.#rows.length === 0 && !this.#byPools) return undefined;
    // The keys give way to a list. Without one they stay, and show which letters are taken.
    if (isListed || isClued) {
      const toggle = () => this.#showKeys(!table.root.classList.contains("keyed"));
      this.#keysToggle = addButton(table.tools, "", toggle, "keyboard", table.t("page.keyboard"));
    }
    const isShown = isClued ? table.byTouch && table.puzzle.lists.length === 0 : !isListed;
    table.root.classList.toggle("keyed", isShown);
    this.#keysToggle?.setAttribute("aria-pressed", String(isShown));
    return new Keyboard(table, {
      press: (letter) => this.#press(letter),
      erase: () => this.#erase(),
      holdCell: grid.open.some((index) => grid.isRebus(index) && !grid.cells[index].given)
        ? () => this.#toggleHold()
        : undefined,
    });
  }

  /** @param {boolean} isShown */
  #showKeys(isShown) {
    if (!this.#keysToggle) return;
    this.#table.root.classList.toggle("keyed", isShown);
    this.#keysToggle.setAttribute("aria-pressed", String(isShown));
    this.#table.refit();
    this.#clues?.reveal();
  }

  #listen() {
    const board = this.#board;
    const cursor = this.#cursor;
    board.addInputs();
    board.frame.classList.add("typed");
    board.grid.addEventListener("click", (event) => {
      const index = indexOfTarget(board.cells, event);
      if (!this.#grid.open.includes(index)) return;
      this.#go(() => (index === cursor.cell ? cursor.turn() : cursor.select(index)));
    });
    for (const index of this.#grid.open) {
      const input = /** @type {HTMLInputElement} */ (board.targets[index]);
      input.autocomplete = "off";
      input.spellcheck = false;
      if (this.#keyboard) input.inputMode = "none";
      input.addEventListener("focus", () => index === cursor.cell || this.#go(() => cursor.select(index)));
      input.addEventListener("compositionupdate", (event) => board.write(index, "letter", event.data));
      input.addEventListener("compositionend", (event) => this.#type(event.data));
      input.addEventListener("input", (event) => {
        if (!(event instanceof InputEvent) || event.isComposing) return;
        if (event.inputType.startsWith("delete")) this.#erase();
        else if (!event.inputType.includes("Composition")) this.#type(event.data ?? "");
      });
    }
  }

  /**
   * The smallest that has the cell, if its letters can be keys.
   * @param {number} index
   */
  #poolAt(index) {
    return this.#data.pools
      .filter(({ cells }) => cells.includes(index) && cells.length <= LARGEST_POOL)
      .sort((a, b) => a.cells.length - b.cells.length)
      .at(0);
  }

  #passGivens() {
    while (this.#grid.cells[this.#cursor.cell].given && this.#cursor.advance(1));
  }

  /**
   * Moves the cursor by the player's choice.
   * @param {() => void} move
   */
  #go(move) {
    move();
    this.#holdsCell = false;
    if (this.attempt) this.#table.say();
    this.dropAttempt();
    this.focus();
  }

  #toggleHold() {
    this.#holdsCell = !this.#holdsCell;
    if (!this.#holdsCell && this.#typed) this.#cursor.advance(1);
    this.dropAttempt();
    this.#table.say(this.#holdsCell ? this.#table.t("page.rebus") : "");
    this.focus();
  }

  /** @param {string} key on the screen */
  #press(key) {
    if (this.#byPools) {
      this.#write(key);
      this.#passGivens();
      this.draw();
    } else if ([...key].length > 1) this.#write(key);
    else this.#type(key);
  }

  /** @param {string} text */
  #type(text) {
    const grid = this.#grid;
    const alphabet = this.#alphabet;
    for (const character of alphabet.characters(text)) {
      const typed = this.#typed;
      const letter = alphabet.letterFor(character) ?? (this.#holdsCell ? character : undefined);
      const joined =
        typed &&
        (this.#holdsCell
          ? typed.text + letter
          : alphabet.joined(typed.text, character, grid.answer(typed.cell), grid.answer(this.#cursor.cell)));
      if (typed && joined) this.#put(typed.cell, joined);
      else if (letter) this.#write(letter);
      else this.#table.say(this.#table.t("page.not-a-letter", { letter: character }), "bad");
    }
    this.draw();
    this.focus();
  }

  /** @param {string} letter */
  #write(letter) {
    const { cell } = this.#cursor;
    if (!this.#holdsCell) this.#cursor.advance(1);
    this.#put(cell, letter);
  }

  /**
   * @param {number} cell
   * @param {string} letter
   */
  #put(cell, letter) {
    const { t } = this.#table;
    const grid = this.#grid;
    const { given } = grid.cells[cell];
    const rival = grid.rival(cell, letter);
    let complaint = "";
    if (given && !given.startsWith(letter)) complaint = t("page.is-given", { letter: given });
    else if (rival !== undefined)
      complaint = t("page.letter-taken", { letter, label: grid.cells[rival].label ?? "" });
    this.#commit(grid.moveFor([cell], [letter]), complaint);
    this.#typed = { cell, text: letter };
  }

  #erase() {
    const cursor = this.#cursor;
    const { cells } = this.#grid;
    if (!this.#table.progress.state.has(String(cursor.cell)))
      while (cursor.advance(-1) && this.#byPools && cells[cursor.cell].given);
    this.#commit(this.#grid.moveFor([cursor.cell], [""]));
    this.focus();
  }

  /** @param {Move} move */
  #commit(move, complaint = "") {
    const grid = this.#grid;
    const written = new Map(move);
    const isFull = grid.open.every(
      (index) => written.get(String(index)) ?? (grid.letter(index) || !grid.answer(index)),
    );
    this.#typed = undefined;
    this.#bank.dropAttempt();
    this.#table.commit(move, complaint || (isFull ? this.#table.t("page.full") : ""), "bad");
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { key, shiftKey } = event;
    const cursor = this.#cursor;
    const next = this.#board.towards(key);
    if (next !== undefined) this.#go(() => cursor.step(next));
    else if (key === "Insert" || (this.#holdsCell && ["Enter", "Escape"].includes(key))) this.#toggleHold();
    else if (key === " ") this.#go(() => cursor.turn());
    else if (key === "Enter") this.#go(() => cursor.leap(shiftKey ? -1 : 1));
    else if (key === "Backspace") this.#erase();
    else if (key === "Delete") this.#commit(this.#grid.moveFor([cursor.cell], [""]));
    else {
      // The cell's field gets the character, so that dead keys and input methods work.
      if (isCharacter(event) || key === "Dead" || key === "Process") this.focus();
      return false;
    }
    return true;
  }

  focus() {
    // A phone would scroll to a field, and show its own bar of tools.
    if (this.#table.byTouch && this.#keyboard) this.#table.root.focus({ preventScroll: true });
    else this.#board.focus();
  }

  /** @param {number} index */
  #describe(index) {
    const { t } = this.#table;
    const { label, given, choices, circled } = this.#grid.cells[index];
    const entry = index === this.#cursor.cell ? this.#cursor.entry : undefined;
    const offered = choices ?? this.#poolAt(index)?.letters.join(" ");
    return listed(t, [
      t("page.cell", this.#board.place(index)),
      label !== undefined && t("page.label", { label }),
      given && t("page.given"),
      offered && t("page.choices", { letters: offered }),
      circled && t("page.circled"),
      entry && entryName(entry, t),
      entry?.clue?.map(([text]) => text).join(""),
    ]);
  }

  #drawCells() {
    const grid = this.#grid;
    const board = this.#board;
    for (const index of grid.open) {
      const input = /** @type {HTMLInputElement} */ (board.targets[index]);
      // A rebus that was solved by its first letter shows in full.
      const letter = (this.#table.solved && grid.answer(index)) || grid.letter(index);
      if (this.#wrong.get(index) !== letter) this.#wrong.delete(index);
      if (input.value !== letter) input.value = letter;
      input.setAttribute("aria-invalid", String(this.#wrong.has(index)));
      input.setAttribute("aria-label", this.#describe(index));
      board.write(index, "letter", letter);
    }
    board.mark("wrong", [...this.#wrong.keys()]);
    board.mark("clash", [...grid.clashes(), ...this.#bank.clashes]);
  }

  /** @param {Pool | undefined} pool */
  #drawKeys(pool) {
    const grid = this.#grid;
    if (this.#byPools) {
      const taken = pool ? grid.taken(pool) : [];
      this.#keyboard?.show([pool?.letters ?? []], (_, place) => taken[place], this.#holdsCell);
      return;
    }
    const labelled = this.#data.looseLabels
      ? []
      : grid.open.filter((index) => grid.cells[index].label !== undefined);
    const taken = new Set(labelled.map((index) => grid.letter(index)));
    this.#keyboard?.show(this.#rows, (letter) => taken.has(letter), this.#holdsCell);
  }

  draw() {
    const board = this.#board;
    const { cell, entry } = this.#cursor;
    const pool = this.#poolAt(cell);
    if (board.cursor !== cell) board.moveCursor(cell);
    this.#drawCells();
    board.mark("in-entry", entry?.cells ?? []);
    board.mark("twin", [...this.#grid.twins(cell), ...(pool?.cells ?? [])]);
    board.mark("cursor", [cell]);
    this.#drawKeys(pool);
    this.#margin.draw(this.#grid);
    this.#bank.draw();
    this.#clues?.draw(this.#cursor);
  }

  get attempt() {
    return this.#bank.attempt;
  }

  dropAttempt() {
    this.#typed = undefined;
    this.#bank.dropAttempt();
    this.draw();
  }

  check() {
    const table = this.#table;
    const grid = this.#grid;
    const wrong = grid.mistakes();
    for (const index of wrong) this.#wrong.set(index, grid.letter(index));
    this.dropAttempt();
    if (wrong.length === 0)
      table.say(table.t("page.no-mistakes", { count: grid.remaining().length }), "good");
    else table.say(table.t("page.mistakes", { count: wrong.length, ...this.#board.place(wrong[0]) }), "bad");
  }

  hasMistakes() {
    return this.#grid.mistakes().length > 0;
  }

  /** @param {Move} move */
  nameOf(move) {
    return this.#grid.nameOf(move);
  }

  /** @param {Move} move */
  revisit(move) {
    const cell = Number(move[0][0]);
    if (!this.#grid.open.includes(cell)) return;
    const hadFocus = this.#board.grid.contains(document.activeElement);
    this.#cursor.select(cell, this.#grid.entryOf(move));
    this.#board.moveCursor(cell);
    if (hadFocus) this.focus();
  }

  /** @param {HintData} hint */
  isSettled({ cells }) {
    return cells.every((index) => this.#grid.isRight(index));
  }

  /** @param {HintData} hint */
  moveThatSettles({ cells }) {
    return this.#grid.moveThatSettles(cells);
  }

  /** The library cannot reason about a crossword's clues. The cell is the cursor's, or the next in its entry. */
  giveaway() {
    const { cell, entry } = this.#cursor;
    const remaining = this.#grid.remaining();
    const index = [cell, ...(entry?.cells ?? [])].find((near) => remaining.includes(near)) ?? remaining[0];
    return revealing(this.#table, this.#board.place(index), [index]);
  }
}
