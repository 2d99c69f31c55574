// Turns drags, taps and keys into a trace: a sequence of cells.
import { indexOfTarget, watchPointer } from "../pointer.js";

/** A drag along a path takes a cell this near its centre, which leaves the corners free for diagonal steps. */
const REACH = 0.42;
/** A straight drag that ends this near the end of a word, in steps, is that word. */
const FORGIVEN = 0.85;

/**
 * @typedef {object} Judge
 * @property {() => void} changed
 * @property {(cells: number[]) => boolean} isWanted They are a word that is still to be found.
 * @property {(cells: number[]) => boolean} beginsWord
 * @property {(cells: number[]) => void} submit
 */

export class Gestures {
  /** @type {number[]} */
  trace = [];
  #board;
  #tracing;
  #moves;
  #judge;

  /**
   * @param {import("../board_view.js").BoardView} board
   * @param {TracingData} tracing
   * @param {import("./moves.js").Moves} moves
   * @param {Judge} judge
   */
  constructor(board, tracing, moves, judge) {
    this.#board = board;
    this.#tracing = tracing;
    this.#moves = moves;
    this.#judge = judge;
    watchPointer(
      board.grid,
      (event) => this.#press(event),
      (event) => {
        const index = indexOfTarget(board.cells, event);
        if (board.cells[index]?.classList.contains("open")) this.#tap(this.trace, index);
      },
    );
  }

  /** @param {number[]} trace */
  #set(trace) {
    if (trace.join() === this.trace.join()) return;
    this.trace = trace;
    this.#judge.changed();
  }

  /** @param {number[]} cells */
  #submit(cells) {
    this.trace = [];
    this.#judge.submit(cells);
  }

  /**
   * The path continued, or taken back, to that cell; undefined if it cannot get there.
   * @param {number[]} path
   * @param {number} index
   * @param {boolean} leaps over cells that a fast drag missed
   */
  #extended(path, index, leaps) {
    const { revisiting, shapes } = this.#tracing;
    const last = path.at(-1);
    if (last === undefined) return undefined;
    if (last === index) return path;
    if (!revisiting && path.includes(index)) return path.slice(0, path.indexOf(index) + 1);
    if (shapes || this.#moves.isStep(last, index)) return [...path, index];
    const line = leaps ? this.#moves.lines(last, index).at(0) : undefined;
    const added = line?.slice(1) ?? [];
    const isPath = added.every(
      (cell, i) => line && this.#moves.isStep(line[i], cell) && (revisiting || !path.includes(cell)),
    );
    return line && isPath ? [...path, ...added] : undefined;
  }

  /**
   * Round a seam, two ends do not say which way is meant.
   * @param {number} from
   * @param {number} to
   */
  #line(from, to) {
    const lines = this.#moves.lines(from, to);
    return lines.find((line) => this.#judge.isWanted(line)) ?? lines.at(0);
  }

  /**
   * @param {number[]} before the trace so far
   * @param {number} index
   */
  #tap(before, index) {
    const judge = this.#judge;
    this.#board.moveCursor(index);
    if (this.#tracing.straight) {
      const line = before.length > 0 ? this.#line(before[0], index) : undefined;
      if (line && (line.length > 2 || judge.isWanted(line))) {
        // The first tap may have been a stray one, so a cell that ends no word starts the next.
        this.trace = judge.isWanted(line) ? [] : [index];
        judge.submit(line);
      } else {
        this.#set([index]);
      }
    } else if (before.at(-1) === index) {
      this.#submit(before);
    } else {
      this.#set(this.#extended(before, index, false) ?? [index]);
      if (judge.isWanted(this.trace) && !judge.beginsWord(this.trace)) this.#submit(this.trace);
    }
  }

  /**
   * @param {PointerEvent} event
   * @returns {import("../pointer.js").Gesture | undefined}
   */
  #press(event) {
    const start = this.#board.near(event);
    if (start === undefined) return undefined;
    const { straight } = this.#tracing;
    const before = this.trace;
    // A drag is a word of its own, whatever was tapped before it.
    let dragged = [start];
    let hasLeft = false;
    this.#set(straight ? dragged : (this.#extended(before, start, false) ?? dragged));
    return {
      move: (moved) => {
        dragged = straight ? this.#snapped(start, moved, false) : this.#slid(dragged, moved);
        hasLeft ||= dragged.length > 1;
        if (hasLeft) this.#set(dragged);
      },
      end: (lifted) => {
        if (hasLeft) this.#submit(straight ? this.#snapped(start, lifted, true) : dragged);
        else this.#tap(before, start);
      },
      cancel: () => this.#set([]),
    };
  }

  /**
   * The line that the pointer means: it keeps to a direction and ends on a cell, wherever the pointer strays.
   * @param {number} start
   * @param {PointerEvent} event
   * @param {boolean} forgiving
   */
  #snapped(start, event, forgiving) {
    const { ray, steps } = this.#moves.aim(start, this.#board.pointOf(event));
    const nearest = Math.round(steps);
    const other = nearest < steps ? nearest + 1 : nearest - 1;
    const ends = forgiving && Math.abs(other - steps) < FORGIVEN ? [nearest, other] : [nearest];
    const lines = ends.map((end) => ray.slice(0, end + 1));
    return lines.find((line) => this.#judge.isWanted(line)) ?? lines[0];
  }

  /**
   * @param {number[]} path
   * @param {PointerEvent} event
   */
  #slid(path, event) {
    const index = this.#board.near(event, REACH);
    if (index === undefined) return path;
    const crossesItself = !this.#tracing.revisiting && path.slice(0, -2).includes(index);
    return crossesItself ? path : (this.#extended(path, index, true) ?? path);
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const board = this.#board;
    const next = board.towards(key);
    if (next !== undefined) {
      board.moveCursor(next);
      const [start] = this.trace;
      if (this.#tracing.straight && start !== undefined) this.#set(this.#line(start, next) ?? [start]);
    } else if (key === " ") this.#tap(this.trace, board.cursor);
    else if (key === "Enter") this.#submit(this.trace);
    else if (key === "Backspace") this.#set(this.trace.slice(0, -1));
    else if (key === "Escape") this.#set([]);
    else return false;
    board.focus();
    return true;
  }
}
