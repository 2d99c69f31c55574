// Turns the form's choices into an order for the library.
import { translator } from "../../../page/player/sentences.js";
import { KINDS } from "../kinds.js";

/** @import { Difficulty, GenerateOptions, Kind } from "wordcover" */
/** @import { Choices, LanguageFile, Order } from "../types.js" */

const EXAMPLE_WORDS = 8;
const DRAWN_CLUES = 10;

/** @type {Choices} */
export const UNTOUCHED = {
  kind: "word-search",
  source: "list",
  list: "",
  quotation: "",
  theme: "",
  size: "",
  level: "",
  language: "",
  title: "",
  shape: "",
  message: "",
  hex: false,
  nameLine: true,
  lowerCase: false,
  wordBank: false,
  seed: 1,
};

/**
 * @param {LanguageFile} file
 * @param {boolean} withClues
 */
export function exampleList({ cluedWords }, withClues) {
  const lines = cluedWords.map(({ word, clue }) => (withClues ? `${word}: ${clue}` : word));
  return lines.slice(0, EXAMPLE_WORDS).join("\n");
}

/**
 * Where the words really come from: not every kind can use every source.
 * @param {Choices} choices
 */
export function sourceOf({ kind, source, list }) {
  const { needs } = KINDS[kind];
  if (kind === "quote-drop") return "quotation";
  if (source === "list" && !list.trim()) return needs === "few" ? "example" : "any";
  if (source === "theme" && (needs === "many" || kind === "crossword")) return "any";
  return source;
}

/**
 * The library has no clues of its own.
 * @param {Kind} kind
 * @param {LanguageFile} file
 * @returns {Partial<GenerateOptions>}
 */
export function anyWords(kind, file) {
  return kind === "crossword" ? { words: file.cluedWords, wordCount: DRAWN_CLUES } : {};
}

/**
 * @param {Choices} choices
 * @returns {Partial<GenerateOptions>}
 */
function sizeOf({ kind, size }) {
  const { measure, sizes } = KINDS[kind];
  const number = Number(size);
  if (!sizes.includes(number)) return {};
  return measure === "side" ? { rows: number, columns: number } : { [measure]: number };
}

/**
 * @param {Choices} choices
 * @param {LanguageFile} file of the puzzle's language
 * @returns {Order}
 */
export function orderFor(choices, file) {
  const { kind, seed, nameLine, lowerCase } = choices;
  const isCrossword = kind === "crossword";
  const source = sourceOf(choices);
  /** @type {GenerateOptions} */
  const options = { kind, seed, language: file.language, ...sizeOf(choices) };
  const title = choices.title.trim() || (source === "example" ? translator(file)("make.example-title") : "");
  if (title) options.title = title;
  if (choices.level && !isCrossword) options.difficulty = /** @type {Difficulty} */ (choices.level);
  if (choices.hex && KINDS[kind].hex) options.board = "hex";
  if (kind === "word-search" && choices.shape) options.shape = choices.shape;
  if (kind === "word-search" && choices.message.trim()) options.message = choices.message;
  if (source === "theme") options.theme = choices.theme;
  if (source === "any") Object.assign(options, anyWords(kind, file));
  if (source === "quotation" && choices.quotation.trim()) options.texts = [choices.quotation.trim()];

  const style = { nameLine, lowerCase, wordBank: isCrossword && choices.wordBank };
  if (source === "example") return { options, style, list: exampleList(file, isCrossword) };
  return source === "list" ? { options, style, list: choices.list } : { options, style };
}
