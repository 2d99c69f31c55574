// Fades each letter that stands above its column, or before its row, once a cell holds it.

export class MarginLetters {
  #pools;

  /**
   * @param {import("../board_view.js").BoardView} board
   * @param {BoardData} data
   * @param {Pool[]} pools
   */
  constructor(board, { cells, linework }, pools) {
    const texts = [...board.linework.querySelectorAll("text")].map((element) => ({
      element,
      at: ["x", "y"].map((axis) => Number(element.getAttribute(axis)) / linework.unit),
    }));
    this.#pools = pools.map((pool) => {
      const points = pool.cells.map((index) => cells[index].at);
      /** @type {(at: number[], axis: number) => boolean} */
      const isInLine = (at, axis) =>
        points.every(
          (point) =>
            Math.abs(point[axis] - at[axis]) < 0.25 && Math.abs(point[1 - axis] - at[1 - axis]) > 0.5,
        );
      const spells = (/** @type {typeof texts} */ line) =>
        line.map(({ element }) => element.textContent).join() === pool.letters.join();
      const line = [0, 1].map((axis) => texts.filter(({ at }) => isInLine(at, axis))).find(spells) ?? [];
      return { pool, elements: line.map(({ element }) => element) };
    });
  }

  /** @param {import("./grid.js").Grid} grid */
  draw(grid) {
    for (const { pool, elements } of this.#pools) {
      const taken = grid.taken(pool);
      for (const [i, element] of elements.entries()) element.classList.toggle("taken", taken[i]);
    }
  }
}
