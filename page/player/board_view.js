// The board's elements, and the keyboard's place among them. The library says where everything lies.
import { add, addButton, addShape, scrollWithin, setScript } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** Cells narrower than this, in pixels, are hard to hit. */
const SMALL_CELL = 30;
/** A line of the linework that is wider than this, in cells, is a ribbon under the letters. */
const WIDEST_LINE = 0.12;

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * The open cell whose centre is nearest to the point, if that is within reach.
 * @param {CellData[]} cells
 * @param {Point} point
 * @param {number} reach in cells
 */
export function cellNear(cells, point, reach) {
  let nearest;
  let least = reach;
  for (const [index, { at, gap }] of cells.entries()) {
    if (gap || distance(at, point) >= least) continue;
    nearest = index;
    least = distance(at, point);
  }
  return nearest;
}

export class BoardView {
  /** @type {HTMLElement[]} */
  cells = [];
  /** What takes the focus in each cell. @type {HTMLElement[]} */
  targets = [];
  /** The one cell that the Tab key stops at. */
  cursor;
  /** @type {HTMLElement | undefined} */
  #zoom;
  #table;
  #data;
  #rows;

  /**
   * @param {Table} table
   * @param {BoardData} data
   */
  constructor(table, data) {
    const { cells, columns } = data;
    this.#table = table;
    this.#data = data;
    this.#rows = cells.length / columns;
    this.frame = add(table.stage, "div", `board ${data.look} sides-${data.outline.length}`);
    this.#setMeasures();
    this.grid = add(this.frame, "div", "grid");
    this.grid.setAttribute("role", "grid");
    this.grid.setAttribute("aria-label", table.t("page.board", { rows: this.#rows, columns }));
    setScript(this.grid, table.puzzle);
    for (let start = 0; start < cells.length; start += columns) {
      const row = add(this.grid, "div");
      row.setAttribute("role", "row");
      for (const cell of cells.slice(start, start + columns)) this.#addCell(row, cell);
    }
    this.linework = this.#addLinework();
    this.cursor = cells.findIndex((cell) => !cell.gap);
    this.targets[this.cursor].tabIndex = 0;
  }

  #setMeasures() {
    const { cells, columns, outline, size } = this.#data;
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
    const { unit, shapes } = this.#data.linework;
    const svg = this.addLayer("linework", unit);
    for (const { attributes, text } of shapes) {
      const shape = addShape(svg, text === undefined ? "path" : "text", attributes);
      shape.textContent = text ?? "";
      if (Number(attributes["stroke-width"]) > WIDEST_LINE * unit) shape.classList.add("ribbon");
    }
    return svg;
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
    const { number, count, choices } = data;
    for (const [name, text] of Object.entries({ number, count, choices, letter: "" })) {
      if (text !== undefined) add(cell, "span", name, text).setAttribute("aria-hidden", "true");
    }
    if (data.gap) cell.setAttribute("aria-label", this.#table.t("page.no-cell"));
    else cell.tabIndex = -1;
    this.cells.push(cell);
    this.targets.push(cell);
    this.write(this.cells.length - 1, "letter", data.given ?? "");
  }

  /**
   * A picture over the cells' colours and under their letters.
   * @param {string} className
   * @param {number} unit the width of a cell in it
   */
  addLayer(className, unit = 1) {
    const viewBox = `0 0 ${this.#data.size.map((length) => length * unit).join(" ")}`;
    return addShape(this.frame, "svg", { class: className, viewBox, "aria-hidden": "true" });
  }

  /** Gives each cell a field for its letter, which takes the focus instead. */
  addInputs() {
    for (const [index, cell] of this.cells.entries()) {
      if (this.#data.cells[index].gap) continue;
      const input = add(cell, "input");
      input.tabIndex = cell.tabIndex;
      cell.removeAttribute("tabindex");
      this.targets[index] = input;
    }
  }

  /** A board that is played by taps can be made larger than its room, and then follows the cursor. */
  offerZoom() {
    const { tools, stage, t } = this.#table;
    const toggle = () => {
      this.#zoom?.setAttribute("aria-pressed", String(stage.classList.toggle("zoomed")));
      this.reveal(this.cursor);
    };
    this.#zoom = addButton(tools, "", toggle, "zoom", t("page.zoom"));
    this.#zoom.setAttribute("aria-pressed", "false");
  }

  refit() {
    if (this.#zoom) this.#zoom.hidden = this.cellWidth >= SMALL_CELL && !this.#isZoomed();
  }

  #isZoomed() {
    return this.#table.stage.classList.contains("zoomed");
  }

  /** @param {number} index */
  reveal(index) {
    if (this.#isZoomed()) scrollWithin(this.#table.stage, this.cells[index], 1.5 * this.cellWidth);
  }

  /** In pixels. */
  get cellWidth() {
    return this.frame.getBoundingClientRect().width / this.#data.size[0];
  }

  /**
   * Returns the element that holds the text.
   * @param {number} index
   * @param {"letter" | "count"} part
   * @param {string} text
   */
  write(index, part, text) {
    const span = /** @type {HTMLElement} */ (this.cells[index].querySelector(`.${part}`));
    if (span.textContent === text) return span;
    span.textContent = text;
    span.style.setProperty("--length", String(text.replace(/\p{Mn}/gu, "").length));
    return span;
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
  moveCursor(index) {
    this.targets[this.cursor].tabIndex = -1;
    this.cursor = index;
    this.targets[index].tabIndex = 0;
    this.reveal(index);
  }

  focus() {
    this.targets[this.cursor].focus({ preventScroll: true });
  }

  /**
   * Counted from 1, for a sentence.
   * @param {number} index
   */
  place(index) {
    return { row: Math.floor(index / this.#data.columns) + 1, column: (index % this.#data.columns) + 1 };
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.frame.getBoundingClientRect();
    return [(clientX - left) / this.cellWidth, (clientY - top) / this.cellWidth];
  }

  /**
   * The cell under the pointer, or with less reach only the middle of it.
   * @param {MouseEvent} event
   */
  near(event, reach = 0.75) {
    return cellNear(this.#data.cells, this.pointOf(event), reach);
  }

  /**
   * The next cell in the cursor's row or column, over any blocks; undefined if the key is no arrow.
   * @param {string} key
   */
  towards(key) {
    if (!Object.hasOwn(ARROWS, key)) return undefined;
    const { cells, columns } = this.#data;
    const [down, right] = ARROWS[key];
    const stride = down * columns + (this.#table.puzzle.mirrored ? -right : right);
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
