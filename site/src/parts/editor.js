// A text area whose faults are marked in place. An unseen copy of the text lies under it, and carries the marks.
import { element } from "./dom.js";

/** @typedef {{ start: number, end: number, note: string, isMild?: boolean }} Mark In UTF-16 units. */

export class Editor {
  #copy = element("div", { className: "editor-copy", ariaHidden: "true" });
  #numbers = element("div", { className: "editor-numbers", ariaHidden: "true" });

  /**
   * @param {string} label
   * @param {"prose" | "code"} look code has line numbers, and does not wrap
   */
  constructor(label, look) {
    this.area = element("textarea", {
      ariaLabel: label,
      spellcheck: look === "prose",
      autocapitalize: "none",
    });
    this.area.addEventListener("input", () => this.mark([]));
    this.element = element("div", `editor ${look}`, element("div", "editor-text", this.#copy, this.area));
    if (look === "code") this.element.prepend(this.#numbers);
  }

  get text() {
    return this.area.value;
  }

  set text(text) {
    this.area.value = text;
    this.mark([]);
  }

  /** @param {string} text shown while there is none */
  set example(text) {
    this.area.placeholder = text;
    if (!this.text) this.mark([]);
  }

  /**
   * A line's notes follow its end. Of marks that overlap, the first is shown.
   * @param {Mark[]} marks
   */
  mark(marks) {
    const text = `${this.text || this.area.placeholder}\n`;
    const notes = new Set();
    let shown = 0;
    /** @param {number} end */
    const textUpTo = (end) => {
      const part = text.slice(shown, end);
      shown = end;
      return part;
    };
    const parts = [];
    const sorted = marks.toSorted((a, b) => a.start - b.start);
    for (const [index, { start, end, note, isMild }] of sorted.entries()) {
      const tone = isMild ? "mild" : "grave";
      if (start >= shown) parts.push(textUpTo(start), element("mark", tone, textUpTo(end)));
      notes.add(note);
      const lineEnd = text.indexOf("\n", shown);
      if (sorted[index + 1]?.start <= lineEnd) continue;
      const beside = element("span", { className: `editor-note ${tone}`, lang: "en" }, [...notes].join("; "));
      parts.push(textUpTo(lineEnd), beside);
      notes.clear();
    }
    this.#copy.replaceChildren(...parts, textUpTo(text.length));
    for (const part of parts) {
      if (part instanceof HTMLSpanElement) part.style.maxWidth = `calc(100% - ${part.offsetLeft}px - 0.3rem)`;
    }
    this.area.ariaInvalid = String(marks.some(({ isMild }) => !isMild));
    if (this.#numbers.parentNode)
      this.#numbers.textContent = this.text
        .split("\n")
        .map((_, i) => i + 1)
        .join("\n");
    const first = this.#copy.querySelector("mark.grave");
    const isTyping = document.activeElement === this.area;
    if (first instanceof HTMLElement && !isTyping)
      this.element.scrollTop = first.offsetTop - this.element.clientHeight / 2;
  }

  /** @param {Mark} mark */
  select({ start, end }) {
    this.area.setSelectionRange(start, end);
    this.area.focus();
  }
}

/**
 * @param {string} text
 * @param {number} line from 1
 */
export function lineOf(text, line) {
  const lines = text.split("\n", line);
  const end = lines.join("\n").length;
  return { start: end - (lines.at(-1)?.length ?? 0), end };
}
