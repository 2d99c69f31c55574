// Turns drags, taps and keys into a trace: a sequence of cells.

/** A drag takes a cell this near its centre, which leaves the corners free for diagonal steps. */
const REACH = 0.42;
/** A click this soon after the pointer was lifted is the same gesture, in milliseconds. */
const CLICK_ECHO = 600;

export class Gestures {
  /** @type {number[]} */
  trace = [];
  /** @type {{ pointer: number, moved: boolean, ends: boolean } | undefined} */
  #drag;
  #liftedAt = Number.NEGATIVE_INFINITY;
  #table;
  #listener;

  /**
   * @param {Table} table
   * @param {{ changed(): void, isWord(): boolean, submit(): void }} listener
   */
  constructor(table, listener) {
    this.#table = table;
    this.#listener = listener;
    const { grid } = table.board;
    grid.addEventListener("pointerdown", (event) => this.#press(event));
    grid.addEventListener("pointermove", (event) => this.#slide(event));
    grid.addEventListener("pointerup", (event) => this.#lift(event));
    grid.addEventListener("pointercancel", () => {
      this.#drag = undefined;
      this.#set([]);
    });
    grid.addEventListener("keydown", (event) => this.#key(event));
    // A screen reader clicks with no pointer.
    grid.addEventListener("click", (event) => {
      const index = this.#cellOf(event);
      if (index !== undefined && event.timeStamp - this.#liftedAt > CLICK_ECHO) this.#tap(index);
    });
  }

  /** @param {Event} event */
  #cellOf({ target }) {
    const { board, puzzle } = this.#table;
    const index = board.cells.findIndex((cell) => target instanceof Node && cell.contains(target));
    return index >= 0 && !puzzle.cells[index].gap ? index : undefined;
  }

  /** @param {number[]} trace */
  #set(trace) {
    if (trace.join() === this.trace.join()) return;
    this.trace = trace;
    this.#listener.changed();
  }

  /**
   * The cells after `from` up to `to`, if a straight line joins them.
   * @param {number} from
   * @param {number} to
   */
  #between(from, to) {
    const { board } = this.#table;
    const start = board.place(from);
    const down = board.place(to).row - start.row;
    const across = board.place(to).column - start.column;
    if (down !== 0 && across !== 0 && Math.abs(down) !== Math.abs(across)) return undefined;
    const cells = [];
    for (let step = 1; step <= Math.max(Math.abs(down), Math.abs(across)); step++) {
      const index = board.at(start.row + step * Math.sign(down), start.column + step * Math.sign(across));
      if (index === undefined) return undefined;
      cells.push(index);
    }
    return cells;
  }

  /**
   * The trace continued, or taken back, to that cell; undefined if it cannot get there.
   * @param {number} index
   * @param {boolean} leaps over cells that a fast drag missed
   */
  #reach(index, leaps) {
    const { straight, revisiting } = this.#table.puzzle;
    const { trace } = this;
    if (trace.length === 0) return undefined;
    if (!straight && !revisiting && trace.includes(index)) return trace.slice(0, trace.indexOf(index) + 1);
    const kept = straight ? trace.slice(0, 1) : trace;
    const added = this.#between(kept[kept.length - 1], index);
    if (!added || (added.length > 1 && !straight && !leaps)) return undefined;
    return revisiting || !added.some((cell) => kept.includes(cell)) ? [...kept, ...added] : undefined;
  }

  /**
   * Returns whether that ends the word: the last cell was picked again, or the far end of a line.
   * @param {number} index
   */
  #pick(index) {
    const again = this.trace.at(-1) === index;
    this.#table.board.moveCursor(index);
    if (!again) this.#set(this.#reach(index, false) ?? [index]);
    return again || (this.#table.puzzle.straight && this.trace.length > 2);
  }

  /** @param {number} index */
  #tap(index) {
    if (this.#pick(index) || this.#listener.isWord()) this.#listener.submit();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const index = this.#cellOf(event);
    if (index === undefined || event.button !== 0 || !event.isPrimary) return;
    this.#table.board.grid.setPointerCapture(event.pointerId);
    this.#drag = { pointer: event.pointerId, moved: false, ends: this.#pick(index) };
  }

  /** @param {PointerEvent} event */
  #slide(event) {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    const { board, puzzle } = this.#table;
    const { row, column } = board.pointer(event);
    const near = Math.hypot(row - Math.round(row), column - Math.round(column)) < REACH;
    const index = near ? board.at(Math.round(row), Math.round(column)) : undefined;
    if (index === undefined || (!drag.moved && index === board.cursor)) return;
    // A drag is a word of its own, whatever was tapped before it.
    if (!drag.moved) this.trace = [board.cursor];
    drag.moved = true;
    const backtracks = puzzle.straight || puzzle.revisiting || this.trace.slice(-2).includes(index);
    if (backtracks || !this.trace.includes(index)) this.#set(this.#reach(index, true) ?? this.trace);
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    this.#drag = undefined;
    this.#liftedAt = event.timeStamp;
    if (drag.moved || drag.ends || this.#listener.isWord()) this.#listener.submit();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { board } = this.#table;
    const next = board.towards(event.key);
    if (next !== undefined) board.moveCursor(next);
    else if (event.key === " ") this.#tap(board.cursor);
    else if (event.key === "Enter") this.#listener.submit();
    else if (event.key === "Backspace") this.#set(this.trace.slice(0, -1));
    else if (event.key === "Escape") this.#set([]);
    else return;
    event.preventDefault();
  }
}
