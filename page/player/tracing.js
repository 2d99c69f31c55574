// Play by dragging through letters. A trace is right if it is one of the answer's routes.
import { add, addWordLists, showWord } from "./dom.js";
import { Gestures } from "./gestures.js";
import { Lines, nthColour } from "./lines.js";
import { Moves } from "./moves.js";
import { listed } from "./sentences.js";

/** @implements {Mode} */
export class Tracing {
  #table;
  #data;
  #lines;
  #gestures;
  #listed;
  #hidden;

  /**
   * @param {Table} table
   * @param {TracingData} data
   */
  constructor(table, data) {
    const { puzzle, board, side, t } = table;
    this.#table = table;
    this.#data = data;
    this.instructions = t(
      data.straight ? "page.how-to-line" : data.shapes ? "page.how-to-shape" : "page.how-to-path",
    );
    board.frame.classList.add("traced");
    board.grid.setAttribute("aria-multiselectable", "true");
    const moves = new Moves(puzzle, data);
    this.#lines = new Lines(table, data, moves);
    this.#gestures = new Gestures(table, data, moves, {
      changed: () => this.#showTrace(),
      isRoute: (cells) => this.#routeOn(cells) !== undefined,
      isWord: () => this.#isWholeWord(),
      submit: () => this.#submit(),
    });
    this.#listed = addWordLists(table);
    const names = new Set(this.#listed.map(({ word }) => word.letters.join("")));
    const list = add(side, "ul", "boxes");
    list.setAttribute("aria-label", t("page.hidden-words"));
    list.dir = board.grid.dir;
    this.#hidden = data.routes
      .filter((route) => !names.has(this.#spell(route)))
      .map((route) => ({ route, item: add(list, "li") }));
    list.hidden = this.#hidden.length === 0;
  }

  /** @param {number[]} cells */
  #spell(cells) {
    return cells.map((index) => this.#table.puzzle.cells[index].answer).join("");
  }

  /**
   * A shape is read row by row, in whatever order its cells were picked.
   * @param {number[]} cells
   */
  #asRead(cells) {
    return this.#data.shapes ? [...cells].sort((a, b) => a - b) : cells;
  }

  #found() {
    return this.#data.routes.filter((route) => this.#table.progress.state.has(route.join()));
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
    return matches.find((route) => !this.#table.progress.state.has(route.join())) ?? matches.at(0);
  }

  #beginsWord() {
    const { trace } = this.#gestures;
    return this.remaining().some(
      (route) =>
        route.length > trace.length &&
        trace.every((cell, i) => (this.#data.shapes ? route.includes(cell) : route[i] === cell)),
    );
  }

  #isWholeWord() {
    return !this.isSettled(this.#gestures.trace) && !this.#beginsWord();
  }

  #submit() {
    const { trace } = this.#gestures;
    const table = this.#table;
    const { t } = table;
    const route = this.#routeOn(trace);
    const word = this.#spell(route ?? this.#asRead(trace));
    if (route && !this.isSettled(route)) {
      table.commit(
        this.moveThatSettles(route),
        t("page.found", { word, left: this.remaining().length - 1 }),
        "good",
      );
      return;
    }
    this.draw();
    if (route) table.say(t("page.found-already", { word }));
    else if (trace.length < 2) table.say(this.instructions);
    else if (this.remaining().some((other) => this.#spell(other) === word))
      table.say(t("page.other-route", { word }), "bad");
    else table.say(t("page.not-a-word", { word }), "bad");
  }

  #showTrace() {
    const { trace } = this.#gestures;
    this.#drawLines();
    this.#table.say(
      this.#spell(this.#asRead(trace)) || this.instructions,
      trace.length > 0 ? "word" : "plain",
    );
  }

  #drawLines() {
    const { trace } = this.#gestures;
    this.#lines.draw(this.#found(), trace);
    for (const [index, cell] of this.#table.board.cells.entries())
      cell.setAttribute("aria-selected", String(trace.includes(index)));
  }

  /** @param {number[][]} found */
  #drawCells(found) {
    const { puzzle, board, t } = this.#table;
    const uses = puzzle.cells.map(() => 0);
    for (const index of found.flat()) uses[index]++;
    for (const [index, { gap, given, count, circled }] of puzzle.cells.entries()) {
      if (gap) continue;
      const left = Number(count) - uses[index]; // Not a number if the count is a range, or there is none.
      if (left >= 0) board.write(index, "count", String(left));
      board.cells[index].classList.toggle("spent", left === 0);
      const state =
        left >= 0
          ? [t("page.uses-left", { count: left })]
          : [uses[index] > 0 && t("page.used"), count && t("page.count", { count })];
      const parts = [given, ...state, circled && t("page.circled"), t("page.cell", board.place(index))];
      board.cells[index].setAttribute("aria-label", listed(t, parts));
    }
  }

  /** @param {number[][]} found */
  #drawWords(found) {
    const { puzzle, t } = this.#table;
    const names = new Set(found.map((route) => this.#spell(route)));
    for (const { word, item } of this.#listed) showWord(item, word, names.has(word.letters.join("")), t);
    for (const { route, item } of this.#hidden) {
      const done = found.includes(route);
      item.replaceChildren();
      item.classList.toggle("done", done);
      item.style.setProperty("--colour", nthColour(this.#data.routes.indexOf(route)));
      add(item, "span", "unseen", done ? this.#spell(route) : t("page.length", { count: route.length }));
      for (const index of route)
        add(item, "span", "box", done ? puzzle.cells[index].answer : "").setAttribute("aria-hidden", "true");
      add(item, "span", "length", String(route.length)).setAttribute("aria-hidden", "true");
    }
  }

  draw() {
    const found = this.#found();
    this.#gestures.trace = [];
    this.#drawLines();
    this.#drawCells(found);
    this.#drawWords(found);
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
    else if (this.#beginsWord()) this.#table.say(t(right, { word }), "good");
    else this.#table.say(t(wrong, { word }), "bad");
  }

  mistakes() {
    return [];
  }

  remaining() {
    return this.#data.routes.filter((route) => !this.#table.progress.state.has(route.join()));
  }

  /** @param {number[]} cells */
  isSettled(cells) {
    const route = this.#routeOn(cells);
    return !route || this.#table.progress.state.has(route.join());
  }

  /**
   * @param {number[]} cells
   * @returns {Move}
   */
  moveThatSettles(cells) {
    return [[(this.#routeOn(cells) ?? cells).join(), "found"]];
  }
}
