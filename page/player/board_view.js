// The board's elements, and the keyboard's focus among them. The library says where everything lies.
import { add, addShape } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class BoardView {
  /** @type {HTMLElement[]} */
  cells = [];
  /** What takes the focus in each cell. @type {HTMLElement[]} */
  targets = [];
  /** The one cell that the Tab key stops at. */
  cursor;
  #puzzle;
  #rows;
  #t;

  /**
   * @param {Element} parent
   * @param {PuzzleData} puzzle
   * @param {Translate} t
   */
  constructor(parent, puzzle, t) {
    const { cells, columns } = puzzle;
    this.#puzzle = puzzle;
    this.#rows = cells.length / columns;
    this.#t = t;
    this.frame = add(parent, "div", `board ${puzzle.look} sides-${puzzle.outline.length}`);
    this.#setMeasures();
    this.grid = add(this.frame, "div", "grid");
    this.grid.setAttribute("role", "grid");
    this.grid.setAttribute("aria-label", t("page.board", { rows: this.#rows, columns }));
    this.grid.dir = puzzle.mirrored ? "rtl" : "ltr";
    this.grid.lang = puzzle.language;
    for (let start = 0; start < cells.length; start += columns) {
      const row = add(this.grid, "div", "row");
      row.setAttribute("role", "row");
      for (const cell of cells.slice(start, start + columns)) this.#addCell(row, cell);
    }
    this.#addLinework();
    this.cursor = cells.findIndex((cell) => !cell.gap);
    this.targets[this.cursor].tabIndex = 0;
  }

  #setMeasures() {
    const { cells, columns, outline, size } = this.#puzzle;
    const tall = 2 * Math.max(...outline.map(([, y]) => y));
    const corners = outline.map(([x, y]) => `${50 + 100 * x}% ${50 + (100 * y) / tall}%`);
    const measures = {
      wide: size[0],
      high: size[1],
      tall,
      pitch: this.#rows > 1 ? cells[columns].at[1] - cells[0].at[1] : 1,
      outline: `polygon(${corners.join()})`,
    };
    for (const [name, value] of Object.entries(measures))
      this.frame.style.setProperty(`--${name}`, String(value));
  }

  #addLinework() {
    const { linework, size } = this.#puzzle;
    const svg = addShape(this.frame, "svg", {
      class: "linework",
      viewBox: `0 0 ${size[0] * linework.unit} ${size[1] * linework.unit}`,
      "aria-hidden": "true",
    });
    for (const { attributes, text } of linework.shapes)
      addShape(svg, text === undefined ? "path" : "text", attributes).textContent = text ?? "";
  }

  /**
   * @param {Element} row
   * @param {CellData} data
   */
  #addCell(row, data) {
    const cell = add(row, "div", `cell ${data.gap ? "gap" : "open"}`);
    cell.setAttribute("role", "gridcell");
    cell.classList.toggle("given", Boolean(data.given));
    cell.style.setProperty("--x", String(data.at[0]));
    cell.style.setProperty("--y", String(data.at[1]));
    if (data.shade) cell.style.setProperty("--shade", data.shade);
    const { number, count, choices, given } = data;
    for (const [name, text] of Object.entries({ number, count, choices, letter: given ?? "" })) {
      if (text !== undefined) add(cell, "span", name, text).setAttribute("aria-hidden", "true");
    }
    const target = this.#puzzle.typing && !data.gap ? add(cell, "input") : cell;
    if (data.gap) cell.setAttribute("aria-label", this.#t("page.no-cell"));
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

  /**
   * Counted from 1, for a sentence.
   * @param {number} index
   */
  place(index) {
    return { row: Math.floor(index / this.#puzzle.columns) + 1, column: (index % this.#puzzle.columns) + 1 };
  }

  /**
   * The cell whose centre is that near the pointer, in cells.
   * @param {MouseEvent} event
   * @param {number} reach
   */
  near(event, reach) {
    const { cells, size } = this.#puzzle;
    const { left, top, width } = this.frame.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((pixels) => (pixels / width) * size[0]);
    const index = cells.findIndex(({ at, gap }) => !gap && Math.hypot(at[0] - x, at[1] - y) < reach);
    return index < 0 ? undefined : index;
  }

  /**
   * The next cell in the cursor's row or column, over any blocks; undefined if the key is no arrow.
   * @param {string} key
   */
  towards(key) {
    if (!Object.hasOwn(ARROWS, key)) return undefined;
    const { cells, columns, mirrored } = this.#puzzle;
    const [down, right] = ARROWS[key];
    const stride = down * columns + (mirrored ? -right : right);
    const { row } = this.place(this.cursor);
    for (
      let index = this.cursor + stride;
      cells[index] && (down || this.place(index).row === row);
      index += stride
    )
      if (!cells[index].gap) return index;
    return this.cursor;
  }
}
