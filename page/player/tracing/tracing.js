// Play by dragging through letters. A trace is right if it is one of the answer's routes.
import { add, centreOf, flyFrom } from "../dom.js";
import { revealing } from "../hints.js";
import { listed } from "../sentences.js";
import { addWordLists, Boxes, nthColour, showWord } from "../word_lists.js";
import { Gestures } from "./gestures.js";
import { Lines } from "./lines.js";
import { Moves } from "./moves.js";

/** @implements {Mode} */
export class Tracing {
  /** The last trace, if it was no word. @type {number[]} */
  #refused = [];
  #table;
  #board;
  #cells;
  #data;
  #lines;
  #gestures;
  #listed;
  #unlisted;
  #boxes;
  #message;

  /**
   * @param {Table} table
   * @param {BoardData} boardData
   * @param {TracingData} data
   */
  constructor(table, boardData, data) {
    const { puzzle, panel, t } = table;
    const board = table.addBoard(boardData);
    this.#table = table;
    this.#board = board;
    this.#cells = boardData.cells;
    this.#data = data;
    this.howTo = t(
      data.straight ? "page.how-to-line" : data.shapes ? "page.how-to-shape" : "page.how-to-path",
    );
    this.howToByKeys = t("page.keys-trace");
    board.frame.classList.add("traced");
    board.grid.setAttribute("aria-multiselectable", "true");
    const moves = new Moves(boardData, data);
    this.#lines = new Lines(board, boardData.cells, data, moves);
    this.#gestures = new Gestures(board, data, moves, {
      changed: () => this.#showTrace(),
      isWanted: (cells) => !table.solved && !this.isSettled({ cells }),
      beginsWord: (cells) => this.#beginsWord(cells),
      submit: (cells) => this.#submit(cells),
    });

    this.#listed = addWordLists(table);
    const names = new Set(this.#listed.map(({ word }) => word.letters.join("")));
    this.#unlisted = data.routes.filter((route) => !names.has(this.#spell(route)));
    const words = this.#unlisted.map((route) => this.#letters(route));
    this.#boxes = new Boxes(table, panel, t("page.hidden-words"), words);
    if (puzzle.message.length > 0) add(panel, "h3", "", t("page.hidden-message"));
    this.#message = new Boxes(table, panel, t("page.hidden-message"), puzzle.message);
    this.#message.list.classList.add("message");
  }

  /** @param {number[]} cells */
  #letters(cells) {
    return cells.map((index) => this.#cells[index]?.answer ?? "");
  }

  /** @param {number[]} cells */
  #spell(cells) {
    return this.#letters(cells).join("");
  }

  /**
   * A shape is read row by row, in whatever order its cells were picked.
   * @param {number[]} cells
   */
  #asRead(cells) {
    return this.#data.shapes ? [...cells].sort((a, b) => a - b) : cells;
  }

  /** @param {number[]} route */
  #isFound(route) {
    return this.#table.progress.state.has(route.join());
  }

  #found() {
    return this.#data.routes.filter((route) => this.#isFound(route));
  }

  #remaining() {
    return this.#data.routes.filter((route) => !this.#isFound(route));
  }

  /**
   * A line may be traced from either end, and so may a palindrome.
   * @param {number[]} cells
   */
  #routeOn(cells) {
    const { routes, straight } = this.#data;
    const reversed = [...cells].reverse();
    const eitherWay = straight || this.#spell(cells) === this.#spell(reversed);
    const matches = [cells, this.#asRead(cells), ...(eitherWay ? [reversed] : [])].flatMap((way) =>
      routes.filter((route) => route.join() === way.join()),
    );
    return matches.find((route) => !this.#isFound(route)) ?? matches.at(0);
  }

  /** @param {number[]} cells */
  #beginsWord(cells) {
    return this.#remaining().some(
      (route) =>
        route.length > cells.length &&
        cells.every((cell, i) => (this.#data.shapes ? route.includes(cell) : route[i] === cell)),
    );
  }

  /** @param {number[]} cells */
  #submit(cells) {
    const table = this.#table;
    const { t } = table;
    const route = this.#routeOn(cells);
    const word = this.#spell(route ?? this.#asRead(cells));
    this.#refused = route || cells.length < 2 || table.solved ? [] : cells;
    if (route && !this.#isFound(route)) {
      const left = this.#remaining().length - 1;
      table.commit([[route.join(), "found"]], t("page.found", { word, left }), "good");
      this.#flyToBoxes(route);
      return;
    }
    this.#drawLines();
    if (route) table.say(t("page.found-already", { word }));
    else if (cells.length < 2) table.say();
    else if (this.#remaining().some((other) => this.#spell(other) === word))
      table.say(t("page.other-route", { word }), "bad");
    else table.say(t("page.not-a-word", { word }), "bad");
  }

  /** @param {number[]} route */
  #flyToBoxes(route) {
    if (!this.#unlisted.includes(route)) return;
    for (const [i, box] of this.#showBoxes(route).entries())
      flyFrom(box, centreOf(this.#board.cells[route[i]]), 30 * i);
  }

  /** @param {number[]} route */
  #showBoxes(route) {
    const colour = nthColour(this.#data.routes.indexOf(route));
    return this.#boxes.show(this.#unlisted.indexOf(route), this.#isFound(route), colour);
  }

  #showTrace() {
    this.#refused = [];
    this.#drawLines();
    this.#table.say(this.attempt, "word");
  }

  #drawLines() {
    const { trace } = this.#gestures;
    this.#lines.draw(this.#found(), trace, this.#refused);
    for (const [index, cell] of this.#board.cells.entries()) {
      const selected = String(trace.includes(index));
      if (cell.getAttribute("aria-selected") !== selected) cell.setAttribute("aria-selected", selected);
    }
  }

  /** @param {number[][]} found */
  #drawCells(found) {
    const { t, solved, puzzle } = this.#table;
    const board = this.#board;
    const uses = this.#cells.map(() => 0);
    for (const index of found.flat()) uses[index]++;
    for (const [index, { gap, given, count, circled, shade }] of this.#cells.entries()) {
      if (gap) continue;
      const { classList } = board.cells[index];
      const left = Number(count) - uses[index]; // Not a number if the count is a range, or there is none.
      if (left >= 0) board.write(index, "count", String(left));
      classList.toggle("spent", left === 0);
      classList.toggle("told", solved && puzzle.message.length > 0 && Boolean(shade) && uses[index] === 0);
      const state =
        left >= 0
          ? [t("page.uses-left", { count: left })]
          : [uses[index] > 0 && t("page.used"), count && t("page.count", { count })];
      const parts = [given, ...state, circled && t("page.circled"), t("page.cell", board.place(index))];
      board.cells[index].setAttribute("aria-label", listed(t, parts));
    }
  }

  draw() {
    const { t, puzzle, solved } = this.#table;
    const found = this.#found();
    this.#drawLines();
    this.#drawCells(found);
    const names = new Set(found.map((route) => this.#spell(route)));
    for (const { word, item } of this.#listed) showWord(item, word, names.has(word.letters.join("")), t);
    for (const route of this.#unlisted) this.#showBoxes(route);
    for (const word of puzzle.message.keys()) this.#message.show(word, solved, "var(--good)");
  }

  get attempt() {
    return this.#spell(this.#asRead(this.#refused.length > 0 ? this.#refused : this.#gestures.trace));
  }

  dropAttempt() {
    this.#refused = [];
    this.#gestures.trace = [];
    this.#drawLines();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#gestures.key(event);
  }

  check() {
    const { trace } = this.#gestures;
    const { t } = this.#table;
    const word = this.#spell(this.#asRead(trace));
    const tally = { found: this.#found().length, count: this.#data.routes.length };
    const [right, wrong] = this.#data.shapes
      ? ["page.in-word", "page.in-no-word"]
      : ["page.starts-word", "page.starts-no-word"];
    if (trace.length === 0) this.#table.say(t("page.tally", tally), "good");
    else if (this.#beginsWord(trace)) this.#table.say(t(right, { word }), "good");
    else this.#table.say(t(wrong, { word }), "bad");
  }

  /** @param {Move} move */
  nameOf([[route, value]]) {
    return value && this.#spell(route.split(",").map(Number));
  }

  /** @param {{ cells: number[] }} hint */
  isSettled({ cells }) {
    const route = this.#routeOn(cells);
    return !route || this.#isFound(route);
  }

  /**
   * @param {HintData} hint
   * @returns {Move}
   */
  moveThatSettles({ cells }) {
    return [[(this.#routeOn(cells) ?? cells).join(), "found"]];
  }

  giveaway() {
    const [route] = this.#remaining();
    return revealing(this.#table, this.#board.place(route[0]), route);
  }
}
