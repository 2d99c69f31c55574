// The lines over a board of letters: the words found, and the one being traced.
import { addShape } from "../dom.js";
import { nthColour } from "../word_lists.js";

export class Lines {
  #cells;
  #tracing;
  #moves;
  #layer;
  #overlap;

  /**
   * @param {import("../board_view.js").BoardView} board
   * @param {CellData[]} cells
   * @param {TracingData} tracing
   * @param {import("./moves.js").Moves} moves
   */
  constructor(board, cells, tracing, moves) {
    this.#cells = cells;
    this.#tracing = tracing;
    this.#moves = moves;
    this.#layer = board.addLayer("lines");
    const visits = tracing.routes.flat();
    this.#overlap = !tracing.straight && new Set(visits).size < visits.length;
  }

  /**
   * @param {number[][]} found
   * @param {number[]} trace
   * @param {number[]} refused
   */
  draw(found, trace, refused) {
    const { routes, straight, shapes } = this.#tracing;
    const width = straight || shapes ? 0.74 : 0.2;
    this.#layer.replaceChildren();
    for (const route of found) {
      const n = routes.indexOf(route);
      const group = addShape(this.#layer, "g", { class: "found" });
      group.style.color = nthColour(n);
      if (this.#overlap) {
        // Each word has its own spot on a ring round the letters, so that no line hides another.
        const angle = (2 * Math.PI * (n + 0.2)) / routes.length;
        group.setAttribute("transform", `translate(${0.17 * Math.cos(angle)} ${0.17 * Math.sin(angle)})`);
        this.#string(group, route, 0.075, 0.055);
      } else {
        this.#string(group, route, width, 0.37);
      }
    }
    for (const [name, cells] of Object.entries({ refused, tracing: trace }))
      this.#string(addShape(this.#layer, "g", { class: name }), cells, width, Math.max(width / 2, 0.3));
  }

  /**
   * @param {Element} group
   * @param {number[]} route
   * @param {number} width
   * @param {number} radius of a bead in each cell
   */
  #string(group, route, width, radius) {
    for (const [i, cell] of route.entries()) {
      const joined = this.#tracing.shapes
        ? route.slice(0, i).filter((other) => this.#moves.distance(other, cell) < 1.1)
        : route.slice(Math.max(i - 1, 0), i);
      for (const stroke of joined.flatMap((other) => this.#moves.strokes(other, cell)))
        addShape(group, "polyline", { points: stroke.join(" "), "stroke-width": width });
      const [cx, cy] = this.#cells[cell].at;
      addShape(group, "circle", { cx, cy, r: radius });
    }
  }
}
