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
  #tracing;
  #moves;
  #listener;

  /**
   * @param {Table} table
   * @param {TracingData} tracing
   * @param {import("./moves.js").Moves} moves
   * @param {{ changed(): void, isRoute(cells: number[]): boolean, isWord(): boolean, submit(): void }} listener
   */
  constructor(table, tracing, moves, listener) {
    this.#table = table;
    this.#tracing = tracing;
    this.#moves = moves;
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
   * The trace continued, or taken back, to that cell; undefined if it cannot get there.
   * @param {number} index
   * @param {boolean} leaps over cells that a fast drag missed
   */
  #reach(index, leaps) {
    const { straight, revisiting, shapes } = this.#tracing;
    const { trace } = this;
    if (trace.length === 0) return undefined;
    if (straight) {
      // Round a seam, two ends do not say which way is meant.
      const lines = this.#moves.lines(trace[0], index);
      return lines.find((line) => this.#listener.isRoute(line)) ?? lines.at(0);
    }
    if (!revisiting && trace.includes(index)) return trace.slice(0, trace.indexOf(index) + 1);
    const last = trace[trace.length - 1];
    if (shapes || this.#moves.isStep(last, index)) return [...trace, index];
    const line = leaps ? this.#moves.lines(last, index).at(0) : undefined;
    const added = line?.slice(1) ?? [];
    const isPath = added.every(
      (cell, i) => line && this.#moves.isStep(line[i], cell) && (revisiting || !trace.includes(cell)),
    );
    return line && isPath ? [...trace, ...added] : undefined;
  }

  /**
   * Returns whether that ends the word: the last cell was picked again, or the far end of a line.
   * @param {number} index
   */
  #pick(index) {
    const again = this.trace.at(-1) === index;
    this.#table.board.moveCursor(index);
    if (!again) this.#set(this.#reach(index, false) ?? [index]);
    return again || (this.#tracing.straight && this.trace.length > 2);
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
    const { board } = this.#table;
    const index = board.near(event, REACH);
    if (index === undefined || (!drag.moved && index === board.cursor)) return;
    // A drag is a word of its own, whatever was tapped before it.
    if (!drag.moved) this.trace = [board.cursor];
    drag.moved = true;
    const backtracks =
      this.#tracing.straight || this.#tracing.revisiting || this.trace.slice(-2).includes(index);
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
