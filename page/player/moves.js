// Where a trace may go from a cell, on any kind of board.

export class Moves {
  #cells;
  #data;

  /**
   * @param {PuzzleData} puzzle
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
   * The straight lines from one cell to the other, shortest first. Only a wrapped board has several.
   * @param {number} from
   * @param {number} to
   */
  lines(from, to) {
    const lines = this.#data.ways.map((_, way) => {
      const line = [from];
      for (let cell = from; cell !== to; line.push(cell)) {
        cell += this.#pattern(cell).lines[way];
        if (line.includes(cell)) return [];
      }
      return line;
    });
    return lines.filter((line) => line.length > 0).sort((a, b) => a.length - b.length);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  distance(from, to) {
    const [[x, y], [otherX, otherY]] = [this.#cells[from].at, this.#cells[to].at];
    return Math.hypot(otherX - x, otherY - y);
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
