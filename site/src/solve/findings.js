// Puts a search's result into words, and says which solutions to draw and which lines to mark.
import { t } from "../language.js";
import { counted } from "../parts/activity.js";

/** @import { Explanation, Solution } from "wordcover" */
/** @import { Remark, ValueOf } from "../types.js" */
/**
 * @typedef {object} Findings
 * @property {string} headline
 * @property {string[]} [details]
 * @property {Remark[]} [reasons] in the library's words
 * @property {{ answer: Solution, caption: string }[]} [drawn]
 * @property {boolean} [mayHaveMore]
 */

/** @param {Solution[]} solutions */
function numbered(solutions) {
  return solutions.map((answer, index) => ({ answer, caption: t("solve.solution", { number: index + 1 }) }));
}

/** @param {number | null | undefined} objective */
function bestValue(objective) {
  return typeof objective === "number" ? [t("solve.best", counted(objective))] : [];
}

/**
 * @param {Explanation} explanation
 * @returns {Findings}
 */
function explained({ verdict, conflict, differences, cells }) {
  const headline = t(`solve.verdict.${verdict}`);
  if (conflict) {
    const reasons = conflict.reasons.map(({ text, line, column }) => ({ message: text, line, column }));
    if (conflict.wayOut) reasons.push({ message: conflict.wayOut, line: 0, column: 0 });
    return {
      headline,
      details: conflict.reasons.length > 1 ? [t(`solve.conflict.${conflict.kind}`)] : [],
      reasons,
    };
  }
  const drawn = differences.map(({ solution, own }) => {
    const parts = [...own.words.map(({ word }) => word), ...own.pieces.map(({ name }) => name)];
    return {
      answer: solution,
      caption: parts.length > 0 ? t("solve.only-here", { parts: parts.join(", ") }) : "",
    };
  });
  const where = cells.map(([row, column]) => `r${row + 1}c${column + 1}`).join(" ");
  return { headline, drawn, details: where ? [t("solve.differ", { cells: where })] : [] };
}

/**
 * @param {ValueOf<"search">} result
 * @returns {Findings}
 */
export function findingsOf(result) {
  if (result.question === "explain") return explained(result);
  if (result.question === "check") {
    return { headline: t(`solve.verdict.${result.verdict}`), drawn: numbered(result.solutions) };
  }
  if (result.question === "count") {
    const headline = t(result.complete ? "solve.exactly" : "solve.at-least", counted(result.found));
    return { headline, details: bestValue(result.objective) };
  }
  const { outcome, solutions } = result;
  return {
    headline: t(outcome === "finished" ? "solve.exactly" : "solve.first", counted(solutions.length)),
    details: bestValue(solutions[0]?.objective),
    drawn: numbered(solutions),
    mayHaveMore: outcome !== "finished",
  };
}
