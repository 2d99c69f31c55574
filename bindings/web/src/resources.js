// The objects that hold a handle. index.d.ts documents them.

/** @import { Bridge } from "./bridge.js" */
/** @import * as Api from "./index.js" */

/** @param {number | string} number As the bridge sends it. */
function whole(number) {
  return typeof number === "string" ? BigInt(number) : number;
}

/**
 * @param {Omit<Api.Level, "seed"> & { seed: number | string }} level
 * @returns {Api.Level}
 */
export function generatedLevel(level) {
  return { ...level, seed: whole(level.seed) };
}

export class Resource {
  #bridge;
  #key;
  #handle;

  /**
   * @param {Bridge} bridge
   * @param {string} key What requests call the handle.
   * @param {number} handle
   */
  constructor(bridge, key, handle) {
    this.#bridge = bridge;
    this.#key = key;
    this.#handle = handle;
    bridge.watch(this, handle);
  }

  free() {
    this.#bridge.free(this, this.#handle);
  }

  /**
   * @param {Resource} resource
   * @param {Bridge} bridge
   */
  static handleOf(resource, bridge) {
    if (resource.#bridge !== bridge) throw new TypeError(`this ${resource.#key} belongs to another load()`);
    return resource.#handle;
  }

  /**
   * @param {Resource} resource
   * @param {string} operation
   * @param {object} [request]
   * @param {string} [payload]
   */
  static ask(resource, operation, request, payload) {
    return resource.#bridge.call(operation, { ...request, [resource.#key]: resource.#handle }, payload);
  }
}

const { ask, handleOf } = Resource;

/** @implements {Api.Puzzle} */
export class Puzzle extends Resource {
  #bridge;

  /**
   * @param {Bridge} bridge
   * @param {number} handle
   */
  constructor(bridge, handle) {
    super(bridge, "puzzle", handle);
    this.#bridge = bridge;
  }

  text() {
    return ask(this, "text");
  }

  layout() {
    return ask(this, "layout");
  }

  solve(options = {}) {
    return this.#search("solve", options);
  }

  *solutions(options = {}) {
    const search = this.startSearching(options);
    try {
      for (let found = search.step(); found.event !== "finished"; found = search.step()) {
        if (found.solution) yield found.solution;
      }
    } finally {
      search.free();
    }
  }

  startSearching(options = {}) {
    return new Search(this.#bridge, "search", ask(this, "search", options));
  }

  count(options = {}) {
    const count = this.#search("count", options);
    return { ...count, found: whole(count.found) };
  }

  check(options = {}) {
    return this.#search("check", options);
  }

  /** @param {Partial<Api.Solution> | string} answer */
  verify(answer) {
    return ask(this, "verify", { answer });
  }

  explain(options = {}) {
    return this.#search("explain", options);
  }

  grade(options = {}) {
    return ask(this, "grade", options);
  }

  async toIpuz(options = {}) {
    await this.#bridge.require("draw");
    return ask(this, "ipuz", options);
  }

  /**
   * @param {string} operation
   * @param {Api.SearchOptions} options
   */
  #search(operation, options) {
    return this.#bridge.search(operation, { ...options, puzzle: handleOf(this, this.#bridge) });
  }
}

/** @implements {Api.Search} */
class Search extends Resource {
  step(options = {}) {
    return ask(this, "stepSearch", options);
  }
}

/** @implements {Api.Generation} */
export class Generation extends Resource {
  step(options = {}) {
    const level = ask(this, "stepGeneration", options);
    return level && generatedLevel(level);
  }
}

/** @implements {Api.Game} */
export class Game extends Resource {
  layout() {
    return ask(this, "gameLayout");
  }

  state() {
    return ask(this, "state");
  }

  /** @param {string | readonly Api.Cell[]} word */
  swipe(word, options = {}) {
    const move = Array.isArray(word) ? { kind: "word", cells: word } : { kind: "spelling", text: word };
    return ask(this, "swipe", { ...options, move });
  }

  /** @param {Api.Move} move */
  play(move) {
    return ask(this, "play", { move });
  }

  /** @param {Api.Move} move */
  check(move) {
    return ask(this, "checkMove", { move });
  }

  undo() {
    return ask(this, "undo");
  }

  redo() {
    return ask(this, "redo");
  }

  /** @param {number} index */
  takeBack(index) {
    ask(this, "takeBack", { index });
  }

  findMistake(options = {}) {
    return ask(this, "findMistake", options);
  }

  hint(options = {}) {
    return ask(this, "hint", options);
  }

  save() {
    return ask(this, "save");
  }

  /** @param {string} save */
  restore(save) {
    ask(this, "restore", {}, save);
  }
}

/** @implements {Api.WordList} */
export class WordList extends Resource {
  /**
   * @param {Bridge} bridge
   * @param {{ handle: number, size: number }} opened
   */
  constructor(bridge, { handle, size }) {
    super(bridge, "list", handle);
    this.size = size;
  }

  /** @param {string} text */
  isWord(text) {
    return ask(this, "isWord", { text });
  }

  /** @param {string} text */
  isPrefix(text) {
    return ask(this, "isPrefix", { text });
  }

  /** @param {string} pattern */
  like(pattern) {
    return ask(this, "like", { pattern });
  }

  /** @param {string} tiles */
  fromTiles(tiles) {
    return ask(this, "fromTiles", { tiles });
  }

  /** @param {string} board */
  onBoard(board, options = {}) {
    return ask(this, "onBoard", { ...options, board });
  }
}
