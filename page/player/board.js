// The grid's elements and geometry, and the keyboard's focus within it.
import { add } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Board {
  /** @type {HTMLElement[]} */
  cells = [];
  /** What takes the focus in each cell. @type {HTMLElement[]} */
  targets = [];
  /** The one cell that the Tab key stops at. */
  cursor;
  #puzzle;

  /**
   * @param {Element} parent
   * @param {PuzzleData} puzzle
   */
  constructor(parent, puzzle) {
    this.#puzzle = puzzle;
    this.rows = puzzle.cells.length / puzzle.columns;
    this.frame = add(parent, "div", "board");
    this.frame.style.setProperty("--columns", String(puzzle.columns));
    this.frame.style.setProperty("--rows", String(this.rows));
    this.grid = add(this.frame, "div", "grid");
    this.grid.setAttribute("role", "grid");
    this.grid.setAttribute("aria-label", `Board of ${this.rows} rows and ${puzzle.columns} columns`);
    this.grid.dir = puzzle.mirrored ? "rtl" : "ltr";
    this.grid.lang = puzzle.language;
    for (let start = 0; start < puzzle.cells.length; start += puzzle.columns) {
      const row = add(this.grid, "div", "row");
      row.setAttribute("role", "row");
      for (const cell of puzzle.cells.slice(start, start + puzzle.columns)) this.#addCell(row, cell);
    }
    this.cursor = puzzle.cells.findIndex((cell) => !cell.gap);
    this.targets[this.cursor].tabIndex = 0;
  }

  /**
   * @param {Element} row
   * @param {CellData} data
   */
  #addCell(row, data) {
    const cell = add(row, "div", `cell ${data.gap ?? "open"}`);
    cell.setAttribute("role", "gridcell");
    cell.classList.toggle("given", Boolean(data.given));
    cell.classList.toggle("circled", Boolean(data.circled));
    cell.classList.toggle("bar-after", Boolean(data.barAfter));
    cell.classList.toggle("bar-below", Boolean(data.barBelow));
    if (data.shade) cell.style.setProperty("--shade", data.shade);
    const { number, count, choices, given } = data;
    for (const [name, text] of Object.entries({ number, count, choices, letter: given ?? "" })) {
      if (text !== undefined) add(cell, "span", name, text).setAttribute("aria-hidden", "true");
    }
    const target = this.#puzzle.play === "type" && !data.gap ? add(cell, "input") : cell;
    if (data.gap) cell.setAttribute("aria-label", "No cell");
    else target.tabIndex = -1;
    this.cells.push(cell);
    this.targets.push(target);
  }

  /**
   * @param {number} index
   * @param {"letter" | "count"} part
   * @param {string} text
   */
  write(index, part, text) {
    const span = this.cells[index].querySelector(`.${part}`);
    if (!(span instanceof HTMLElement)) return;
    span.textContent = text;
    span.style.setProperty("--length", String(text.length));
  }

  /**
   * Gives exactly these cells the class.
   * @param {string} className
   * @param {number[]} indices
   */
  mark(className, indices) {
    const marked = new Set(indices);
    for (const [index, cell] of this.cells.entries()) cell.classList.toggle(className, marked.has(index));
  }

  /** @param {number} index */
  moveCursor(index, focus = true) {
    this.targets[this.cursor].tabIndex = -1;
    this.cursor = index;
    this.targets[index].tabIndex = 0;
    if (focus) this.targets[index].focus();
  }

  /** @param {number} index */
  place(index) {
    return { row: Math.floor(index / this.#puzzle.columns), column: index % this.#puzzle.columns };
  }

  /** @param {number} index */
  name(index) {
    const { row, column } = this.place(index);
    return `row ${row + 1}, column ${column + 1}`;
  }

  /**
   * Undefined for a block, or off the board.
   * @param {number} row
   * @param {number} column
   */
  at(row, column) {
    const { columns, cells } = this.#puzzle;
    const inside = row >= 0 && row < this.rows && column >= 0 && column < columns;
    return inside && !cells[row * columns + column].gap ? row * columns + column : undefined;
  }

  /**
   * The pointer's place, in cells; whole numbers are their centres.
   * @param {MouseEvent} event
   */
  pointer(event) {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    const across = (event.clientX - left) / width;
    return {
      row: ((event.clientY - top) / height) * this.rows - 0.5,
      column: (this.#puzzle.mirrored ? 1 - across : across) * this.#puzzle.columns - 0.5,
    };
  }

  /**
   * The next cell from the cursor that way, over any blocks; undefined if the key is no arrow.
   * @param {string} key
   */
  towards(key) {
    if (!Object.hasOwn(ARROWS, key)) return undefined;
    const [down, right] = ARROWS[key];
    const { row, column } = this.place(this.cursor);
    for (let steps = 1; steps < Math.max(this.rows, this.#puzzle.columns); steps++) {
      const index = this.at(row + steps * down, column + steps * (this.#puzzle.mirrored ? -right : right));
      if (index !== undefined) return index;
    }
    return this.cursor;
  }
}
