// Where the next letter goes: a cell, and the entry that it is typed along.

export class Cursor {
  /** That of the cell, if it is in any. @type {Entry | undefined} */
  entry;
  /** The cell's place in it: an answer of several parts may come to a cell twice. */
  #position = 0;
  #grid;
  /** No entries cross, so typing runs on from one to the next, as in a line of text. */
  #runsOn;

  /** @param {import("./grid.js").Grid} grid */
  constructor(grid) {
    this.#grid = grid;
    this.#runsOn = grid.open.every((index) => grid.entriesAt(index).length < 2);
    this.cell = grid.entries.at(0)?.cells[0] ?? grid.open[0];
    this.select(this.cell);
  }

  /**
   * Takes the wanted entry if it has the cell, or else one that goes the same way, or else any.
   * @param {number} index
   */
  select(index, wanted = this.entry) {
    const entries = this.#grid.entriesAt(index);
    this.cell = index;
    this.entry =
      entries.find((entry) => entry === wanted) ??
      entries.find(({ way }) => way === wanted?.way) ??
      entries.at(0);
    this.#position = this.entry?.cells.indexOf(index) ?? 0;
  }

  /**
   * To a neighbour, along the entry that leads there.
   * @param {number} index
   */
  step(index) {
    const joining = this.#grid.entriesAt(index).filter(({ cells }) => cells.includes(this.cell));
    this.select(index, joining.find((entry) => entry === this.entry) ?? joining.at(0));
  }

  turn() {
    const entries = this.#grid.entriesAt(this.cell);
    this.select(this.cell, entries[(this.entry ? entries.indexOf(this.entry) + 1 : 0) % entries.length]);
  }

  /**
   * Along the entry. Returns false at its end.
   * @param {1 | -1} way
   */
  advance(way) {
    if (!this.entry) return false;
    const { entries } = this.#grid;
    const isInside = this.entry.cells[this.#position + way] !== undefined;
    const entry = isInside ? this.entry : this.#runsOn && entries[entries.indexOf(this.entry) + way];
    if (!entry) return false;
    this.#position = isInside ? this.#position + way : way > 0 ? 0 : entry.cells.length - 1;
    this.entry = entry;
    this.cell = entry.cells[this.#position];
    return true;
  }

  /**
   * To the start of the next entry. One that is full and has no clue to read is passed over.
   * @param {1 | -1} way
   */
  leap(way) {
    const { entries } = this.#grid;
    const now = this.entry ? entries.indexOf(this.entry) : -1;
    const others = entries.map((_, i) => entries.at((now + way * (i + 1)) % entries.length));
    const entry = others.find((other) => other && (other.clue || !this.#grid.isFull(other))) ?? others[0];
    if (entry) this.select(entry.cells[0], entry);
  }
}
