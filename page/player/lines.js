// The lines over a board of letters: the words found, and the one being traced.
import { addShape } from "./dom.js";

const COLOURS = ["#1565c0", "#c9372c", "#2b7d3a", "#b36b00", "#7b3fa0", "#00808c", "#b8337a"];

/** @param {number} n */
export function nthColour(n) {
  return COLOURS[n % COLOURS.length];
}

export class Lines {
  #table;
  #layer;
  #overlap;

  /** @param {Table} table */
  constructor(table) {
    const { puzzle, board } = table;
    this.#table = table;
    this.#layer = addShape(board.frame, "svg", {
      viewBox: `-0.5 -0.5 ${puzzle.columns} ${board.rows}`,
      "aria-hidden": "true",
    });
    const visits = puzzle.routes.flat();
    this.#overlap = !puzzle.straight && new Set(visits).size < visits.length;
  }

  /**
   * @param {number[][]} found
   * @param {number[]} trace
   */
  draw(found, trace) {
    const { routes, straight } = this.#table.puzzle;
    this.#layer.replaceChildren();
    for (const route of found) {
      const n = routes.indexOf(route);
      const group = addShape(this.#layer, "g", { class: "found", color: nthColour(n) });
      if (this.#overlap) {
        // Each word has its own spot on a ring round the letters, so that no line hides another.
        const angle = (2 * Math.PI * (n + 0.2)) / routes.length;
        this.#string(group, route, 0.075, 0.055, [0.17 * Math.cos(angle), 0.17 * Math.sin(angle)]);
      } else {
        this.#string(group, route, straight ? 0.74 : 0.2, straight ? 0 : 0.37);
      }
    }
    const group = addShape(this.#layer, "g", { class: "tracing" });
    this.#string(group, trace, straight ? 0.74 : 0.2, straight ? 0.37 : 0.3);
  }

  /**
   * @param {Element} group
   * @param {number[]} route
   * @param {number} width
   * @param {number} radius of a bead in each cell
   */
  #string(group, route, width, radius, [dx, dy] = [0, 0]) {
    const { puzzle, board } = this.#table;
    const points = route.map((index) => {
      const { row, column } = board.place(index);
      return [(puzzle.mirrored ? puzzle.columns - 1 - column : column) + dx, row + dy];
    });
    addShape(group, "polyline", { points: points.join(" "), "stroke-width": width });
    for (const [cx, cy] of points) addShape(group, "circle", { cx, cy, r: radius });
  }
}
