// All that the site asks of the library. It runs in the worker, and in the build.

/** @import { CluedWord, Diagnostic, GenerateOptions, Level, Puzzle, Solution, Wordcover } from "wordcover" */
/** @import { Fault, JobName, Made, News, Order, Outcome, Pictures, PrintStyle, Question, Remark } from "../types.js" */

/** For a puzzle that may have come in a link. */
const STRANGER_LIMITS = { maxMemory: 128 * 2 ** 20, steps: 50_000_000 };
const MAKING_STEPS = 600_000_000;
/** A short list allows few levels, so one that it does not allow is given up early. */
const STEPS_FOR_A_LEVEL = 60_000_000;
/** The library's messages call the typed list this. */
const LIST = "the list";
/** A spec spells out only so many words that the dictionary lacks. */
const NAMES_A_FILE = /^words \w+ = [^{\n]*"(the list|words)"/m;
const MILLISECONDS_BETWEEN_NEWS = 100;

export class DownloadError extends Error {
  kind = "download";
}

/**
 * Without any advice to use a flag of the program.
 * @param {Partial<Remark>} remark
 * @returns {Remark}
 */
function remarkOf({ message = "", line = 0, column = 0 }) {
  return { message: message.replaceAll(/(; |, or )[^;,]*--[a-z][^;]*/g, ""), line, column };
}

/**
 * @param {unknown} error
 * @returns {Fault}
 */
export function faultOf(error) {
  const fault = /** @type {Partial<Fault>} */ (error);
  return { kind: fault.kind ?? "internal", ...remarkOf(fault) };
}

/**
 * The library's usual word search is a page of 15 × 15, which a class's few words would be lost in, and which is
 * small on a phone. They get a grid that they fill by half at most.
 * @param {GenerateOptions} options
 * @param {string[]} words
 */
function snugSize({ kind, rows, shape, message }, words) {
  if (kind !== "word-search" || rows || shape || message) return {};
  // An umlaut may take two cells.
  const lengths = words.map((word) => word.normalize("NFD").toUpperCase().length);
  const letters = lengths.reduce((sum, length) => sum + length, 0);
  const side = lengths.reduce(
    (most, length) => Math.max(most, length + 1),
    Math.ceil(Math.sqrt(2 * letters)),
  );
  return side < 15 ? { rows: Math.max(side, 8), columns: Math.max(side, 8) } : {};
}

export class Jobs {
  #library;
  #warnings;
  #tell;
  /** @type {{ order: string, level: Level, warnings: Diagnostic[] } | undefined} */
  #lastMade;
  /** @type {{ text: string, puzzle: Puzzle, warnings: Diagnostic[] } | undefined} */
  #lastParsed;

  /**
   * @param {Wordcover} library
   * @param {Diagnostic[]} warnings where the library's `onWarning` puts them
   * @param {(news: News) => void} tell
   */
  constructor(library, warnings, tell) {
    this.#library = library;
    this.#warnings = warnings;
    this.#tell = tell;
  }

  /**
   * @param {JobName} job
   * @param {any} request
   * @returns {Promise<Outcome<any>>}
   */
  async run(job, request) {
    const result = await this[job](request).then(
      (value) => ({ value }),
      (error) => ({ fault: faultOf(error) }),
    );
    const distinct = new Map(this.#warnings.splice(0).map((warning) => [warning.report, warning]));
    return { ...result, warnings: [...distinct.values()].map(remarkOf) };
  }

  /**
   * @param {Order} order
   * @returns {Promise<Made>}
   */
  async make({ style, ...order }) {
    if (this.#lastMade?.order === JSON.stringify(order)) {
      this.#warnings.push(...this.#lastMade.warnings);
    } else {
      const level = await this.#generate(order);
      this.#lastMade = { order: JSON.stringify(order), level, warnings: [...this.#warnings] };
    }
    const { level } = this.#lastMade;
    if (NAMES_A_FILE.test(level.text)) {
      const message =
        "the dictionary lacks too many of these words; shorten the list, or choose its language";
      throw Object.assign(new Error(message), { kind: "input" });
    }
    const pictures = await this.#drawBoth(level, style);
    return { text: level.text, title: level.title, difficulty: level.grade.difficulty, pictures };
  }

  /** @param {Order} order */
  async spec(order) {
    return (await this.#generate(order)).text;
  }

  /** @param {string} text */
  async pictures(text) {
    return this.#drawBoth(text, STRANGER_LIMITS);
  }

  /** @param {string} text */
  async page(text) {
    return this.#library.draw(text, { format: "html", ...STRANGER_LIMITS });
  }

  /** @param {string} text */
  async ipuz(text) {
    const { maxMemory, steps } = STRANGER_LIMITS;
    const puzzle = await this.#library.parse(text, { maxMemory });
    try {
      return await puzzle.toIpuz({ steps });
    } finally {
      puzzle.free();
    }
  }

  /**
   * A word file in any layout and encoding that the library reads, as lines to edit.
   * @param {{ name: string, bytes: ArrayBuffer, cluesExpected: boolean, language: string }} file
   */
  async readList({ name, bytes, cluesExpected, language }) {
    const clued = this.#library.readWords(bytes, name, { cluesExpected });
    if (clued.length > 0) return clued.map(({ word, clue }) => (clue ? `${word}: ${clue}` : word)).join("\n");
    return this.#withList(bytes, async () => (await this.#spellings(language)).join("\n"));
  }

  /**
   * Any puzzle file that the library reads, as a spec.
   * @param {{ name: string, bytes: ArrayBuffer }} file
   */
  async convert({ name, bytes }) {
    const puzzle = await this.#library.parse(bytes, { name });
    const text = puzzle.text();
    puzzle.free();
    return text;
  }

  /**
   * Of the spec being edited: as it is set, or with this answer.
   * @param {{ text: string, answer?: Solution }} request
   */
  async picture({ text, answer }) {
    const puzzle = await this.#parse(text);
    return this.#library.draw(answer ? { puzzle, answer } : puzzle, {
      parts: answer ? "answers" : "puzzles",
    });
  }

  /** @param {{ text: string, question: Question, limit: number }} request */
  async search({ text, question, limit }) {
    const puzzle = await this.#parse(text);
    let due = 0;
    /** @param {{ share: number, found: number }} progress */
    const onProgress = (progress) => {
      if (performance.now() < due) return;
      due = performance.now() + MILLISECONDS_BETWEEN_NEWS;
      this.#tell(progress);
    };
    if (question === "solve") return { question, ...puzzle.solve({ limit, onProgress }) };
    if (question === "count") return { question, ...puzzle.count({ onProgress }) };
    if (question === "check") return { question, ...puzzle.check({ onProgress }) };
    return { question, ...puzzle.explain({ onProgress }) };
  }

  /** @param {string} text */
  async #parse(text) {
    if (this.#lastParsed?.text === text) {
      this.#warnings.push(...this.#lastParsed.warnings);
    } else {
      this.#lastParsed?.puzzle.free();
      this.#lastParsed = undefined;
      const puzzle = await this.#library.parse(text);
      this.#lastParsed = { text, puzzle, warnings: [...this.#warnings] };
    }
    return this.#lastParsed.puzzle;
  }

  /** @param {Order} order */
  async #generate({ options, list }) {
    if (list === undefined) return this.#library.generate({ ...options, steps: MAKING_STEPS });
    /** @type {CluedWord[]} */
    const clued = this.#library.readWords(list, LIST, { cluesExpected: options.kind === "crossword" });
    if (clued.length > 0) {
      const size = snugSize(
        options,
        clued.map(({ word }) => word),
      );
      return this.#generateNearLevel({ ...options, ...size, words: clued });
    }
    return this.#withList(list, async () => {
      const size = snugSize(options, await this.#spellings(options.language));
      return this.#generateNearLevel({ ...options, ...size, words: LIST });
    });
  }

  /** @param {GenerateOptions} options */
  async #generateNearLevel({ difficulty, ...options }) {
    try {
      if (difficulty)
        return await this.#library.generate({ ...options, difficulty, steps: STEPS_FOR_A_LEVEL });
    } catch (error) {
      if (faultOf(error).kind !== "budget") throw error;
      this.#warnings.length = 0;
    }
    return this.#library.generate({ ...options, steps: MAKING_STEPS });
  }

  /**
   * The list is there only meanwhile, so that a spec from a link finds no file of the user's.
   * @template Value
   * @param {string | ArrayBuffer} list
   * @param {() => Promise<Value>} use
   */
  async #withList(list, use) {
    this.#library.addWords(LIST, list);
    try {
      return await use();
    } finally {
      this.#library.addWords(LIST, "");
    }
  }

  /** @param {string | undefined} language */
  async #spellings(language) {
    const words = await this.#library.words({ name: LIST, language });
    const spellings = words.like("*").map(({ spelling }) => spelling);
    words.free();
    return spellings;
  }

  /**
   * @param {string | Level} source
   * @param {PrintStyle & Partial<typeof STRANGER_LIMITS>} options
   * @returns {Promise<Pictures>}
   */
  async #drawBoth(source, options = {}) {
    return {
      puzzle: await this.#library.draw(source, { ...options, parts: "puzzles" }),
      key: await this.#library.draw(source, { ...options, nameLine: false, parts: "answers" }),
    };
  }
}
