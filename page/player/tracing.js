// Play by dragging through letters. A trace is right if it is one of the answer's routes.
import { add, addWordLists, counted, showWord } from "./dom.js";
import { Gestures } from "./gestures.js";
import { Lines, nthColour } from "./lines.js";

/** @implements {Mode} */
export class Tracing {
  #table;
  #lines;
  #gestures;
  #listed;
  #hidden;

  /** @param {Table} table */
  constructor(table) {
    const { puzzle, board, side } = table;
    this.#table = table;
    this.instructions = puzzle.straight
      ? "Drag along a word, or tap both its ends. Keys: arrows move, Space picks."
      : "Drag through a word, or tap its letters. Keys: arrows move, Space picks, Enter ends.";
    board.frame.classList.add(puzzle.straight ? "bare" : "tiles");
    board.grid.setAttribute("aria-multiselectable", "true");
    this.#lines = new Lines(table);
    this.#gestures = new Gestures(table, {
      changed: () => this.#showTrace(),
      isWord: () => this.#isWholeWord(),
      submit: () => this.#submit(),
    });
    this.#listed = addWordLists(table);
    const names = new Set(this.#listed.map(({ word }) => word.letters.join("")));
    const list = add(side, "ul", "boxes");
    list.setAttribute("aria-label", "Hidden words");
    list.dir = board.grid.dir;
    this.#hidden = puzzle.routes
      .filter((route) => !names.has(this.#spell(route)))
      .map((route) => ({ route, item: add(list, "li") }));
    list.hidden = this.#hidden.length === 0;
  }

  /** @param {number[]} cells */
  #spell(cells) {
    return cells.map((index) => this.#table.puzzle.cells[index].answer).join("");
  }

  #found() {
    return this.#table.puzzle.routes.filter((route) => this.#table.progress.state.has(route.join()));
  }

  /**
   * A line may be traced from either end, and so may a palindrome.
   * @param {number[]} cells
   */
  #routeOn(cells) {
    const { routes, straight } = this.#table.puzzle;
    const reversed = [...cells].reverse();
    const eitherWay = straight || this.#spell(cells) === this.#spell(reversed);
    const matches = [cells, ...(eitherWay ? [reversed] : [])].flatMap((way) =>
      routes.filter((route) => route.join() === way.join()),
    );
    return matches.find((route) => !this.#table.progress.state.has(route.join())) ?? matches.at(0);
  }

  #beginsWord() {
    const { trace } = this.#gestures;
    return this.remaining().some(
      (route) => route.length > trace.length && trace.every((c, i) => route[i] === c),
    );
  }

  #isWholeWord() {
    return !this.isSettled(this.#gestures.trace) && !this.#beginsWord();
  }

  #submit() {
    const { trace } = this.#gestures;
    const table = this.#table;
    const route = this.#routeOn(trace);
    const word = this.#spell(route ?? trace);
    if (route && !this.isSettled(route)) {
      table.commit(
        this.moveThatSettles(route),
        `${word} found. ${this.remaining().length - 1} to go.`,
        "good",
      );
      return;
    }
    this.draw();
    if (route) table.say(`You have ${word} already.`);
    else if (trace.length < 2) table.say(this.instructions);
    else if (this.remaining().some((other) => this.#spell(other) === word))
      table.say(`${word} is right, but it takes another route.`, "bad");
    else table.say(`${word} is not one of the words.`, "bad");
  }

  #showTrace() {
    const { trace } = this.#gestures;
    this.#drawLines();
    this.#table.say(this.#spell(trace) || this.instructions, trace.length > 0 ? "word" : "plain");
  }

  #drawLines() {
    const { trace } = this.#gestures;
    this.#lines.draw(this.#found(), trace);
    for (const [index, cell] of this.#table.board.cells.entries())
      cell.setAttribute("aria-selected", String(trace.includes(index)));
  }

  /** @param {number[][]} found */
  #drawCells(found) {
    const { puzzle, board } = this.#table;
    const uses = puzzle.cells.map(() => 0);
    for (const index of found.flat()) uses[index]++;
    for (const [index, { gap, given, count }] of puzzle.cells.entries()) {
      if (gap) continue;
      const left = Number(count) - uses[index]; // Not a number if the count is a range, or there is none.
      let state = uses[index] > 0 ? ", used" : "";
      if (left >= 0) {
        board.write(index, "count", String(left));
        state = `, ${counted(left, "use")} left`;
      } else if (count) {
        state += `, count ${count}`;
      }
      board.cells[index].classList.toggle("spent", left === 0);
      board.cells[index].setAttribute("aria-label", `${given}${state}, ${board.name(index)}`);
    }
  }

  /** @param {number[][]} found */
  #drawWords(found) {
    const { puzzle } = this.#table;
    const names = new Set(found.map((route) => this.#spell(route)));
    for (const { word, item } of this.#listed) showWord(item, word, names.has(word.letters.join("")));
    for (const { route, item } of this.#hidden) {
      const done = found.includes(route);
      item.replaceChildren();
      item.classList.toggle("done", done);
      item.style.setProperty("--colour", nthColour(puzzle.routes.indexOf(route)));
      add(item, "span", "unseen", done ? this.#spell(route) : counted(route.length, "letter"));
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
    const word = this.#spell(trace);
    const tally = `${this.#found().length} of ${counted(this.#table.puzzle.routes.length, "word")} found`;
    if (trace.length === 0) this.#table.say(`${tally}, and no mistakes.`, "good");
    else if (this.#beginsWord()) this.#table.say(`A word starts with ${word} here.`, "good");
    else this.#table.say(`No word that is left starts with ${word} here.`, "bad");
  }

  mistakes() {
    return [];
  }

  remaining() {
    return this.#table.puzzle.routes.filter((route) => !this.#table.progress.state.has(route.join()));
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
