// Building elements. Text only ever goes in as text, and the library's pictures as images, which run nothing.
import { addShape } from "../../../page/player/dom.js";

/** Strokes in a square of 24. */
const ICONS = {
  play: "M7 4.5v15L20 12z",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  download: "M12 3v12m-5-5 5 5 5-5M4 17v4h16v-4",
  share: "M10 14a4 4 0 0 0 6 0l3.5-3.5a4 4 0 0 0-6-6L12 6M14 10a4 4 0 0 0-6 0l-3.5 3.5a4 4 0 0 0 6 6L12 18",
  upload: "M12 15V3M7 8l5-5 5 5M4 17v4h16v-4",
  again: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5",
  back: "M20 12H4m7-7-7 7 7 7",
  close: "m6 6 12 12M18 6 6 18",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<HTMLElementTagNameMap[Tag]>} properties or just its classes
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, typeof properties === "string" ? { className: properties } : properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} className
 * @param {string[]} paths
 */
export function symbol(className, paths) {
  const svg = addShape(element("span"), "svg", {
    class: className,
    viewBox: "0 0 24 24",
    "aria-hidden": "true",
  });
  for (const d of paths) addShape(svg, "path", { d });
  return svg;
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return symbol("glyph", [ICONS[name]]);
}

/**
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {{ glyph?: keyof typeof ICONS, look?: "strong" | "quiet" | "bare" }} options "bare" shows only the glyph
 */
export function button(text, onclick, { glyph, look } = {}) {
  const made = element("button", { type: "button", className: `push ${look ?? ""}`, onclick });
  if (glyph) made.append(icon(glyph));
  if (look === "bare") return Object.assign(made, { ariaLabel: text, title: text });
  made.append(element("span", {}, text));
  return made;
}

/**
 * @param {string} text
 * @param {string} accept
 * @param {(file: File) => unknown} onFile
 */
export function fileButton(text, accept, onFile) {
  const input = element("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) onFile(file);
  });
  return element(
    "span",
    {},
    button(text, () => input.click(), { glyph: "upload", look: "quiet" }),
    input,
  );
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} options each a value and its text
 * @param {string} chosen the first, if there is none such
 */
export function setOptions(select, options, chosen) {
  select.replaceChildren(...options.map(([value, text]) => new Option(text, value, false, value === chosen)));
  return select;
}

/** @param {string} svg */
export function imageSource(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * @param {string} svg
 * @param {string} alt
 */
export function picture(svg, alt) {
  return element("img", { className: "leaf", src: imageSource(svg), alt });
}
