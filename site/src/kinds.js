// What the site offers for each kind of puzzle.

/** @import { GenerateOptions, Kind } from "wordcover" */
/**
 * @typedef {object} KindTraits
 * @property {[tinted: string, lines: string]} emblem SVG paths in a square of 24
 * @property {"few" | "theme" | "many"} needs how many words: a short list, as many as a theme has, or hundreds
 * @property {"side" | "wordCount" | "letterCount"} measure what its sizes count
 * @property {number[]} sizes
 * @property {Partial<GenerateOptions>} daily small enough for a phone
 * @property {boolean} [hex]
 */

const FRAME = "M3 3h18v18H3z";
const THIRDS = "M9 3v18M15 3v18M3 9h18M3 15h18";

/** @type {Record<Kind, KindTraits>} In the order shown. */
export const KINDS = {
  "word-search": {
    emblem: [
      "M3.7 8.3a3.25 3.25 0 0 1 4.6-4.6l12 12a3.25 3.25 0 0 1-4.6 4.6z",
      "M3.7 8.3a3.25 3.25 0 0 1 4.6-4.6l12 12a3.25 3.25 0 0 1-4.6 4.6zM5.7 6h.6M14 5h1M19 5h1M11.7 12h.6M19 10h1M4 14h1M4 19h1M9 19h1M17.7 18h.6",
    ],
    needs: "few",
    measure: "side",
    sizes: [6, 8, 10, 12, 15, 20, 25],
    daily: { rows: 10, columns: 10, theme: "random" },
    hex: true,
  },
  crossword: {
    emblem: ["M15 3h6v6h-6zM3 15h6v6H3zM9 9h6v6H9z", FRAME + THIRDS],
    needs: "few",
    measure: "side",
    sizes: [11, 13, 15, 19, 25],
    daily: {},
  },
  crisscross: {
    emblem: ["M9 9h6v6H9z", "M9 3h6v18H9zM3 9h18v6H3z"],
    needs: "few",
    measure: "side",
    sizes: [11, 13, 15, 19, 25],
    daily: { wordCount: 10, theme: "random" },
  },
  anagram: {
    emblem: ["M13 13h8v8h-8z", "M3 13h8v8H3zM13 13h8v8h-8zM9.5 2l7.6 2-1.8 6.8-7.6-2z"],
    needs: "few",
    measure: "wordCount",
    sizes: [3, 4, 5, 6, 8, 10, 12],
    daily: { theme: "random" },
  },
  tiling: {
    emblem: ["M3 3h18v12h-6V9H3z", `${FRAME}M6.5 6.5h11V12M6.5 12.5v5l5.5-5v5h5.5`],
    needs: "theme",
    measure: "side",
    sizes: [4, 5, 6, 7, 8],
    daily: { rows: 6, columns: 6 },
    hex: true,
  },
  overlap: {
    emblem: [
      "M9 9h6v6H9z",
      "M5 3h8a2 2 0 0 1 2 2v10H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM9 9h10a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2z",
    ],
    needs: "theme",
    measure: "side",
    sizes: [3, 4, 5, 6],
    daily: {},
    hex: true,
  },
  "fill-in": {
    emblem: ["M3 3h18v6H3z", "M3 3h18v6H3zM9 3v18H3V9M15 3v6M3 15h6M13 13h8M13 17h6M13 21h7"],
    needs: "many",
    measure: "side",
    sizes: [5, 7, 9, 11, 13, 15],
    daily: { rows: 7, columns: 7 },
  },
  codeword: {
    emblem: [FRAME, `${FRAME}M6 6h3.5l-2 5M11.5 18l3-8 3 8M12.5 15.5h4`],
    needs: "many",
    measure: "side",
    sizes: [7, 9, 11, 13, 15],
    daily: { rows: 9, columns: 9 },
  },
  wheel: {
    emblem: [
      "M2.5 12a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0",
      "M2.5 12a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0M12 6.5l3.5 10L6.5 10.5h11",
    ],
    needs: "many",
    measure: "letterCount",
    sizes: [4, 5, 6, 7, 8],
    daily: {},
  },
  jigsaw: {
    emblem: ["M21 6v15H6v-5h10V6z", "M21 6v15H6v-5h10V6zM3 3h10v5H8v5H3z"],
    needs: "many",
    measure: "side",
    sizes: [5, 6, 7, 9],
    daily: { rows: 5, columns: 5 },
  },
  cages: {
    emblem: ["M3 3h12v6H9v6H3z", `${FRAME}M15 3v6H9v6H3M15 9v6h6M9 15v6`],
    needs: "many",
    measure: "side",
    sizes: [5, 7, 9, 11],
    daily: { rows: 5, columns: 5 },
  },
  "quote-drop": {
    emblem: [
      "M3 14h6v7H3zM15 14h6v7h-6z",
      "M3 14h18v7H3zM9 14v7M15 14v7M6 3v7M4 8l2 2 2-2M12 3v3M18 3v7M16 8l2 2 2-2",
    ],
    needs: "many",
    measure: "side",
    sizes: [],
    daily: {},
  },
};

/** @param {readonly string[]} available */
export function kindsAmong(available) {
  return /** @type {Kind[]} */ (Object.keys(KINDS)).filter((kind) => available.includes(kind));
}
