// Faults and warnings. The library gives its reasons in English, under a heading in the site's language.
import { t } from "../language.js";
import { element } from "./dom.js";

/** @import { Fault, Remark } from "../types.js" */

/** @param {string} message */
export function reason(message) {
  return element("p", { lang: "en" }, message.charAt(0).toUpperCase() + message.slice(1));
}

/**
 * @param {string} heading
 * @param {(Node | string)[]} rest
 */
export function alarm(heading, ...rest) {
  return element(
    "div",
    { className: "remark grave", role: "alert" },
    element("strong", {}, heading),
    ...rest,
  );
}

/** @param {(Node | string)[]} content */
export function caution(...content) {
  return element("div", "remark mild", ...content);
}

/**
 * @param {string} heading for a fault in what the user gave
 * @param {{ fault?: Fault, warnings: Remark[] }} outcome
 * @returns {HTMLElement[]} none, if there is nothing to say
 */
export function remarks(heading, { fault, warnings }) {
  const warned = warnings.map(({ message }) => reason(message));
  if (!fault) return warned.length > 0 ? [caution(...warned)] : [];
  // The warnings say what a budget was spent on.
  const reasons = fault.kind === "budget" ? warned : [reason(fault.message), ...warned];
  return [alarm(fault.kind === "input" ? heading : t(`fault.${fault.kind}`), ...reasons)];
}
