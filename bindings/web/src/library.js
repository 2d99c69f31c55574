// What `load` returns. index.d.ts documents it.
import { Bridge } from "./bridge.js";
import { LANGUAGES, Packs, readAsset } from "./files.js";
import { Game, Generation, generatedLevel, Puzzle, Resource, WordList } from "./resources.js";

/** @import * as Api from "./index.js" */

const USUAL_MAX_MEMORY = 512 * 2 ** 20;

/** Short enough to read out, as on the command line. */
function randomSeed() {
  return Math.floor(Math.random() * 1e9);
}

/**
 * @param {unknown} source
 * @returns {source is Api.Level}
 */
function isLevel(source) {
  return typeof (/** @type {Partial<Api.Level> | null} */ (source)?.text) === "string";
}

/** @param {Api.Diagnostic} warning */
function logWarning(warning) {
  console.warn(warning.report);
}

/** @type {typeof Api.load} */
export async function load({ read, onWarning = logWarning, ...unknown } = {}) {
  for (const key of Object.keys(unknown)) throw new TypeError(`there is no option called '${key}' here`);
  const bridge = await Bridge.start(
    async (name) => /** @type {BufferSource} */ (await readAsset(name, read)),
    onWarning,
  );
  return new Wordcover(bridge, read);
}

/** @implements {Api.Wordcover} */
class Wordcover {
  #bridge;
  #lexicon;
  #packs;

  /**
   * @param {Bridge} bridge
   * @param {Api.LoadOptions["read"]} read
   */
  constructor(bridge, read) {
    this.#bridge = bridge;
    this.#lexicon = bridge.call("lexicon", { allowFiles: false });
    this.#packs = new Packs(bridge, this.#lexicon, read);
    const about = bridge.call("about", {});
    this.version = about.version;
    this.generatorVersion = about.generatorVersion;
    this.kinds = about.kinds;
    this.shapes = about.shapes;
    this.languages = LANGUAGES;
  }

  /** @param {Api.GenerateOptions & Api.Budget} options */
  async generate(options) {
    if (typeof options !== "object")
      throw new TypeError('generate takes options, such as { kind: "overlap" }');
    if ("count" in options) throw new TypeError("generateMany takes a count; generate makes one level");
    return (await this.generateMany({ ...options, count: 1 }))[0];
  }

  /** @param {Api.GenerateOptions & Api.Budget & { count: number }} options */
  async generateMany({ seed, count, steps, ...options }) {
    const levels = await this.#onGenerator(options, "generate", { seed: seed ?? randomSeed(), count, steps });
    return levels.map(generatedLevel);
  }

  /** @param {Api.GenerateOptions} options */
  async startGenerating({ seed, ...options }) {
    const handle = await this.#onGenerator(options, "generation", { seed: seed ?? randomSeed() });
    return new Generation(this.#bridge, "generation", handle);
  }

  /**
   * @param {string | Api.Bytes} source
   * @param {Api.ParseOptions} options
   */
  async parse(source, { maxMemory = USUAL_MAX_MEMORY, ...options } = {}) {
    if (this.#bridge.call("isCrossword", {}, source)) await this.#bridge.require("draw");
    const needed = this.#bridge.call("language", { name: options.name, encoding: options.encoding }, source);
    if (needed) await this.#packs.require(needed.language, needed.version);
    return new Puzzle(this.#bridge, this.#withLexicon("parse", { ...options, maxMemory }, source));
  }

  /**
   * @param {Api.Source} source
   * @param {Api.ParseOptions & Api.Budget} options
   */
  async play(source, { steps, maxMemory = USUAL_MAX_MEMORY, ...options } = {}) {
    let handle;
    if (isLevel(source) && source.stored) {
      const catalogue = options.catalogue ?? (await this.#packs.sentences(source.language));
      handle = this.#withLexicon("storedGame", { ...options, maxMemory, catalogue }, source.stored);
    } else {
      if (source instanceof Puzzle && Object.keys(options).length > 0) {
        throw new TypeError(`a parsed puzzle takes no ${Object.keys(options)} here; parse does`);
      }
      handle = await this.#onPuzzles([source], { ...options, maxMemory }, ([puzzle]) =>
        this.#bridge.call("game", { puzzle, steps }),
      );
    }
    return new Game(this.#bridge, "game", handle);
  }

  /** @param {readonly Api.Source[]} levels */
  async storeLevels(levels, options = {}) {
    const stored = [];
    for (const level of levels) {
      const whole =
        isLevel(level) && level.stored
          ? level
          : await this.#onPuzzles([level], {}, ([puzzle]) =>
              this.#bridge.call("level", { ...options, puzzle }),
            );
      stored.push(whole.stored);
    }
    return this.#bridge.call("storeLevels", { stored });
  }

  /** @param {string | Api.Bytes} file */
  loadLevels(file) {
    return this.#bridge.call("loadLevels", {}, file);
  }

  /**
   * @param {Api.Drawable | readonly Api.Drawable[]} drawables
   * @param {Api.DrawOptions} options
   */
  async draw(drawables, { maxMemory, ...options } = {}) {
    const entries = /** @type {Api.Drawable[]} */ ([drawables].flat()).map((one) => {
      if (typeof one === "object" && "puzzle" in one) return one;
      return { puzzle: one, answer: isLevel(one) ? one.answer : undefined };
    });
    await this.#bridge.require("draw");
    const sources = entries.map((entry) => entry.puzzle);
    return this.#onPuzzles(sources, { maxMemory }, (handles) => {
      const puzzles = entries.map((entry, index) => ({ ...entry, puzzle: handles[index] }));
      return this.#bridge.call("draw", { ...options, puzzles });
    });
  }

  /** @param {{ language?: string, name?: string }} options */
  async words(options = {}) {
    if (options.name === undefined) await this.#packs.require(options.language);
    return new WordList(this.#bridge, this.#withLexicon("words", options));
  }

  /** @param {string} [language] */
  async themes(language) {
    await this.#packs.require(language);
    return this.#withLexicon("themes", { language });
  }

  /**
   * @param {string} name
   * @param {string | Api.Bytes | readonly string[]} words
   */
  addWords(name, words) {
    const file = Array.isArray(words) ? words.join("\n") : /** @type {string | Api.Bytes} */ (words);
    this.#withLexicon("addWords", { name }, file);
  }

  /** @param {string | Api.Bytes} file */
  readWords(file, name = "words", options = {}) {
    return this.#bridge.call("readWords", { ...options, name }, file);
  }

  /**
   * @param {string} language
   * @param {Api.Bytes} pack
   */
  addLanguagePack(language, pack) {
    return this.#packs.replace(language, pack);
  }

  usage() {
    // The lexicon is not the caller's.
    return { objects: this.#bridge.call("about", {}).handles - 1, bytes: this.#bridge.memoryBytes };
  }

  /**
   * @param {string} operation
   * @param {object} request
   * @param {string | Api.Bytes} [payload]
   */
  #withLexicon(operation, request, payload) {
    return this.#bridge.call(operation, { ...request, lexicon: this.#lexicon }, payload);
  }

  /**
   * @param {Api.GenerateOptions} options
   * @param {string} operation
   * @param {object} request
   */
  async #onGenerator(options, operation, request) {
    await Promise.all([this.#bridge.require("generate"), this.#packs.require(options.language ?? undefined)]);
    const generator = this.#withLexicon("generator", options);
    try {
      return this.#bridge.call(operation, { ...request, generator });
    } finally {
      this.#bridge.call("free", { handle: generator });
    }
  }

  /**
   * Calls `use` with the handles of the puzzles. Those given as text or levels are parsed for that long.
   * @param {readonly Api.Source[]} sources
   * @param {Api.ParseOptions} options
   * @param {(handles: number[]) => any} use
   */
  async #onPuzzles(sources, options, use) {
    /** @type {Puzzle[]} */
    const puzzles = [];
    try {
      for (const source of sources) {
        const text = isLevel(source) ? source.text : /** @type {string} */ (source);
        puzzles.push(source instanceof Puzzle ? source : await this.parse(text, options));
      }
      return use(puzzles.map((puzzle) => Resource.handleOf(puzzle, this.#bridge)));
    } finally {
      for (const [index, puzzle] of puzzles.entries()) if (puzzle !== sources[index]) puzzle.free();
    }
  }
}
