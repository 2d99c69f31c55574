// The moves made so far, kept in the browser's storage where it has any. Other tabs may play the same puzzle, so
// every change starts from what is stored.

/** Version 1 had no `undone`. */
const SAVE_VERSION = 2;

/**
 * @param {unknown} moves
 * @returns {moves is Move[]}
 */
function areMoves(moves) {
  /** @param {unknown} pair */
  const isPair = (pair) => Array.isArray(pair) && typeof pair[0] === "string" && typeof pair[1] === "string";
  return Array.isArray(moves) && moves.every((move) => Array.isArray(move) && move.every(isPair));
}

export class Progress {
  /** @type {Move[]} */
  #moves = [];
  /** The last is the next to redo. @type {Move[]} */
  #undone = [];
  /** Always the same map. @type {Map<string, string>} */
  state = new Map();
  /** False once a move could not be stored. */
  isKept = true;

  /** @param {string} id */
  constructor(id) {
    this.key = `wordcover:${id}`;
    this.load();
  }

  get canUndo() {
    return this.#moves.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  load() {
    if (!this.isKept) return;
    try {
      const saved = JSON.parse(localStorage.getItem(this.key) ?? "null");
      // What a later release saved is left as it is.
      if (saved?.version > SAVE_VERSION) this.isKept = false;
      else if (areMoves(saved?.moves)) {
        this.#moves = saved.moves;
        this.#undone = areMoves(saved.undone) ? saved.undone : [];
      }
    } catch {
      // With no storage, or a damaged save, play goes on from the moves in memory.
    }
    this.#replay();
  }

  /** @param {Move} move */
  make(move) {
    this.load();
    if (move.every(([key, value]) => (this.state.get(key) ?? "") === value)) return;
    this.#moves.push(move);
    this.#undone = [];
    this.#save();
  }

  undo() {
    this.load();
    return this.#pass(this.#moves, this.#undone);
  }

  redo() {
    this.load();
    return this.#pass(this.#undone, this.#moves);
  }

  /**
   * @param {Move[]} from
   * @param {Move[]} to
   */
  #pass(from, to) {
    const move = from.pop();
    if (!move) return undefined;
    to.push(move);
    this.#save();
    return move;
  }

  #save() {
    this.#replay();
    const saved = { version: SAVE_VERSION, moves: this.#moves, undone: this.#undone };
    try {
      if (this.isKept) localStorage.setItem(this.key, JSON.stringify(saved));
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
