// The moves made so far, kept in the browser's storage where it has any.

const SAVE_VERSION = 1;

/**
 * @param {unknown} move
 * @returns {move is Move}
 */
function isMove(move) {
  return (
    Array.isArray(move) &&
    move.every((pair) => Array.isArray(pair) && typeof pair[0] === "string" && typeof pair[1] === "string")
  );
}

export class Progress {
  /** @type {Move[]} */
  #moves = [];
  /** @type {Map<string, string>} */
  state = new Map();
  /** False once the browser has refused to store a move. */
  isKept = true;
  #key;

  /** @param {string} id */
  constructor(id) {
    this.#key = `wordcover:${id}`;
    try {
      const saved = JSON.parse(localStorage.getItem(this.#key) ?? "null");
      if (saved?.version === SAVE_VERSION && saved.moves.every(isMove)) this.#moves = saved.moves;
    } catch {
      // With no storage, or a damaged save, the puzzle starts afresh.
    }
    this.#replay();
  }

  get canUndo() {
    return this.#moves.length > 0;
  }

  /** @param {Move} move */
  make(move) {
    if (move.every(([key, value]) => (this.state.get(key) ?? "") === value)) return;
    this.#moves.push(move);
    this.#save();
  }

  undo() {
    this.#moves.pop();
    this.#save();
  }

  #save() {
    this.#replay();
    try {
      localStorage.setItem(this.#key, JSON.stringify({ version: SAVE_VERSION, moves: this.#moves }));
    } catch {
      this.isKept = false;
    }
  }

  #replay() {
    this.state.clear();
    for (const [key, value] of this.#moves.flat()) {
      if (value) this.state.set(key, value);
      else this.state.delete(key);
    }
  }
}
