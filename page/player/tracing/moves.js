// Where a trace may go from a cell, on any kind of board.
import { distance } from "../board_view.js";

export class Moves {
  #cells;
  #data;

  /**
   * @param {BoardData} board
   * @param {TracingData} tracing
   */
  constructor({ cells }, { moves }) {
    this.#cells = cells;
    this.#data = moves;
  }

  /** @param {number} index */
  #pattern(index) {
    return this.#data.patterns[this.#data.byCell[index]];
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  isStep(from, to) {
    return this.#pattern(from).steps.includes(to - from);
  }

  /**
   * The cells from one on in a straight line, as far as it goes.
   * @param {number} from
   * @param {number} way
   */
  #ray(from, way) {
    /** @type {number[]} */
    const ray = [];
    for (let cell = from; !ray.includes(cell); cell += this.#pattern(cell).lines[way]) ray.push(cell);
    return ray;
  }

  /**
   * The straight lines from one cell to the other, shortest first. Only a wrapped board has several.
   * @param {number} from
   * @param {number} to
   */
  lines(from, to) {
    return this.#data.ways
      .map((_, way) => this.#ray(from, way))
      .map((ray) => ray.slice(0, ray.indexOf(to) + 1))
      .filter((line) => line.length > 0)
      .sort((a, b) => a.length - b.length);
  }

  /**
   * The ray from the cell that comes nearest to the point, and how many steps along it the point lies.
   * @param {number} from
   * @param {Point} point
   */
  aim(from, [x, y]) {
    const [startX, startY] = this.#cells[from].at;
    const { ways } = this.#data;
    const along = ways.map(([across, down]) => across * (x - startX) + down * (y - startY));
    const way = along.indexOf(Math.max(...along));
    const isDiagonal = ways.length === 8 && Math.abs(ways[way][0] * ways[way][1]) > 0.1;
    return { ray: this.#ray(from, way), steps: along[way] / (isDiagonal ? Math.SQRT2 : 1) };
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  distance(from, to) {
    return distance(this.#cells[from].at, this.#cells[to].at);
  }

  /**
   * The strokes that draw a step: two, if it leaves the picture at a seam and comes back opposite.
   * @param {number} from
   * @param {number} to
   * @returns {Point[][]}
   */
  strokes(from, to) {
    const [start, end] = [this.#cells[from].at, this.#cells[to].at];
    const way = this.#data.ways[this.#pattern(from).lines.indexOf(to - from)];
    if (!way || this.distance(from, to) < 1.5) return [[start, end]];
    return [
      [start, [start[0] + way[0] * 0.3, start[1] + way[1] * 0.3]],
      [[end[0] - way[0] * 0.3, end[1] - way[1] * 0.3], end],
    ];
  }
}
