// Where the pieces lie, held against the answer.
import { cellNear } from "../board_view.js";

/**
 * @typedef {object} Placement
 * @property {number} piece
 * @property {number} pose
 * @property {number[]} cells One for each square of the pose.
 * @property {string[]} letters
 */

/** @param {{ cells: number[], letters: string[] }} lying */
function look({ cells, letters }) {
  return cells
    .map((cell, i) => `${cell} ${letters[i] ?? ""}`)
    .sort()
    .join();
}

/** @param {number} piece */
function pieceKey(piece) {
  return `piece:${piece}`;
}

export class Arrangement {
  #cells;
  #data;
  #state;

  /**
   * @param {BoardData} board
   * @param {PlacingData} data
   * @param {State} state
   */
  constructor({ cells }, data, state) {
    this.#cells = cells;
    this.#data = data;
    this.#state = state;
  }

  /**
   * The piece with one of its squares on the cell; undefined if it leaves the board or hides another given letter.
   * @param {number} piece
   * @param {number} pose
   * @param {number} square
   * @param {number} cell
   * @returns {Placement | undefined}
   */
  lay(piece, pose, square, cell) {
    const shape = this.#data.pieces[piece].poses.at(pose);
    if (!shape || !this.#cells[cell]) return undefined;
    const { at, letters } = shape;
    const [left, top] = this.#cells[cell].at.map((length, axis) => length - at[square][axis]);
    const cells = at.flatMap(([x, y]) => cellNear(this.#cells, [left + x, top + y], 0.1) ?? []);
    const agrees = cells.every(
      (index, i) => !letters[i] || (this.#cells[index].given ?? letters[i]) === letters[i],
    );
    return cells.length === at.length && agrees ? { piece, pose, cells, letters } : undefined;
  }

  placements() {
    return this.#data.pieces.flatMap((_, piece) => {
      const [pose, cell] = this.#state.get(pieceKey(piece))?.split(",").map(Number) ?? [];
      return cell === undefined ? [] : (this.lay(piece, pose, 0, cell) ?? []);
    });
  }

  /**
   * The other pieces that lie in its way.
   * @param {Placement} placement
   */
  obstacles({ piece, cells }) {
    return this.placements().filter(
      (other) => other.piece !== piece && other.cells.some((cell) => cells.includes(cell)),
    );
  }

  /** Pieces that look alike may stand in for each other. */
  mistakes() {
    const right = new Set(this.#data.answer.map(look));
    return this.placements().filter((placement) => !right.has(look(placement)));
  }

  missing() {
    const laid = new Set(this.placements().map(look));
    return this.#data.answer.filter((wanted) => !laid.has(look(wanted)));
  }

  isRight() {
    return this.missing().length === 0 && this.mistakes().length === 0;
  }

  /**
   * A piece of the tray laid as that part of the answer, one of the same name if it can be.
   * @param {PlacingData["answer"][number]} wanted
   */
  fulfil(wanted) {
    const { pieces } = this.#data;
    const placed = this.placements().map(({ piece }) => piece);
    const ways = [...pieces.keys()]
      .filter((piece) => !placed.includes(piece))
      .flatMap((piece) =>
        pieces[piece].poses.flatMap((_, pose) => this.lay(piece, pose, 0, wanted.cells[0]) ?? []),
      )
      .filter((way) => look(way) === look(wanted));
    return ways.find(({ piece }) => pieces[piece].name === wanted.name) ?? ways.at(0);
  }

  /**
   * Whatever lies in its way goes back to the tray.
   * @param {Placement} placement
   * @returns {Move}
   */
  moveThatLays(placement) {
    const { piece, pose, cells } = placement;
    const lifts = this.obstacles(placement).flatMap((other) => this.moveThatLifts(other.piece));
    return [[pieceKey(piece), `${pose},${cells[0]}`], ...lifts];
  }

  /**
   * @param {number} piece
   * @returns {Move}
   */
  moveThatLifts(piece) {
    return [[pieceKey(piece), ""]];
  }

  /**
   * The piece that the move lays, if it lays one.
   * @param {Move} move
   */
  pieceOf([[key, value]]) {
    return value ? this.#data.pieces.find((_, piece) => pieceKey(piece) === key) : undefined;
  }
}
