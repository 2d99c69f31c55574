// Solve: a spec to edit, and the four questions to ask of it.
import { Engine } from "../engine/engine.js";
import { t } from "../language.js";
import { Actions } from "../parts/actions.js";
import { Activity, counted } from "../parts/activity.js";
import { button, element, fileButton, picture, setOptions } from "../parts/dom.js";
import { Editor, lineOf } from "../parts/editor.js";
import { alarm, caution, reason, remarks } from "../parts/remarks.js";
import { keep, recall } from "../storage.js";
import { findingsOf } from "./findings.js";

/** @import { Mark } from "../parts/editor.js" */
/** @import { Ask, Outcome, Question, Remark } from "../types.js" */

const MILLISECONDS_AFTER_TYPING = 500;
const MORE_SOLUTIONS = 5;
const FIRST_EXAMPLE = "crossword";

/**
 * Covers the word at the remark's place.
 * @param {string} text
 * @param {Remark} remark
 * @returns {Mark}
 */
function markOf(text, { message, line, column }) {
  const whole = lineOf(text, line);
  const before = [...text.slice(whole.start, whole.end)].slice(0, Math.max(column - 1, 0));
  const start = whole.start + before.join("").length;
  return { start, end: start + text.slice(start, whole.end).search(/\s|$/), note: message };
}

/**
 * FileReader heeds a byte order mark, which File.text does not.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export class SolveView {
  /** `example` is the one in the editor, if it is unchanged. What was typed stays as `own`. */
  #kept = recall("solve", { example: FIRST_EXAMPLE, own: "" });
  /** @type {Record<string, string> | undefined} */
  #gallery;
  #chooser = element("select", { className: "box", ariaLabel: t("solve.gallery") });
  #editor = new Editor(t("solve.spec"), "code");
  #notes = element("div", "notes");
  /** Inert while it shows what an earlier text or question gave. */
  #results = element("div", "results");
  #actions = new Actions(["play", "print", "download", "share"]);
  /** Its own, so that a long search goes on behind the other views. */
  #activity = new Activity(new Engine(), () => this.#stopped());
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  #isKept = true;
  /** @type {HTMLElement[]} What was said of the file that the text came from. */
  #fileNotes = [];

  constructor() {
    this.#chooser.addEventListener("change", () => this.#pick(this.#chooser.value));
    this.#editor.area.addEventListener("input", () => this.#edited());
    /** @type {Question[]} */
    const questions = ["solve", "count", "check", "explain"];
    const buttons = questions.map((question) => {
      const made = button(t(`solve.${question}`), () => this.#search(question, 1), {
        look: question === "solve" ? "strong" : undefined,
      });
      made.title = t(`solve.${question}.about`);
      return made;
    });
    const open = fileButton(t("solve.open"), ".puzzle,.ipuz,.puz,.txt", (file) => this.#open(file));
    this.element = element(
      "div",
      "solve",
      element("div", "lead", element("h1", {}, t("solve.heading")), element("p", {}, t("solve.lead"))),
      element(
        "section",
        "spec",
        element("div", "spread", this.#chooser, open),
        this.#editor.element,
        this.#notes,
        element("div", "questions", ...buttons),
      ),
      element(
        "section",
        { className: "findings", ariaLabel: t("solve.results") },
        this.#activity.element,
        this.#results,
        this.#actions.element,
      ),
    );
  }

  async enter() {
    if (this.#gallery) return;
    try {
      this.#gallery = await (await fetch("gallery.json")).json();
    } catch {
      this.#results.replaceChildren(alarm(t("fault.download")));
    }
    this.#pick(this.#kept.example);
  }

  leave() {}

  /** @param {string} name of an example, or "" for what the user typed */
  #pick(name) {
    const example = Object.hasOwn(this.#gallery ?? {}, name) ? this.#gallery?.[name] : undefined;
    this.#kept.example = example ? name : "";
    this.#editor.text = example ?? this.#kept.own;
    this.#changed(0);
  }

  #edited() {
    this.#kept = { example: "", own: this.#editor.text };
    this.#changed(MILLISECONDS_AFTER_TYPING);
  }

  /** @param {number} delay */
  #changed(delay) {
    this.#fileNotes = [];
    this.#isKept = keep("solve", this.#kept);
    const examples = Object.keys(this.#gallery ?? {}).map((name) => [name, `${name}.puzzle`]);
    setOptions(this.#chooser, [["", t("solve.own")], ...examples], this.#kept.example);
    this.#activity.cancel();
    this.#actions.offer = undefined;
    this.#results.inert = true;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#work(t("work.reading"), (ask) => this.#drawPuzzle(ask)), delay);
  }

  /** @param {File} file */
  #open(file) {
    this.#work(t("work.reading"), async (ask) => {
      const text = await textOf(file);
      // What is not a spec in Unicode is left to the library, which writes it afresh.
      const isPlain = !/\.i?puz$/i.test(file.name) && !text.includes("\ufffd");
      const outcome = isPlain
        ? { value: text, warnings: [] }
        : await ask("convert", { name: file.name, bytes: await file.arrayBuffer() });
      const notes = remarks(t("file.unread", { name: file.name }), outcome);
      this.#notes.replaceChildren(...notes);
      if (outcome.value === undefined) return;
      this.#editor.text = outcome.value;
      this.#edited();
      this.#fileNotes = notes;
    });
  }

  /**
   * @param {string} label
   * @param {(ask: Ask) => Promise<void>} work
   */
  #work(label, work) {
    clearTimeout(this.#pause);
    return this.#activity.start(label, work);
  }

  /** @param {Ask} ask */
  async #drawPuzzle(ask) {
    const outcome = await ask("picture", { text: this.#editor.text });
    this.#report(outcome);
    if (!outcome.fault) this.#showResults(picture(outcome.value, t("print.the-puzzle")));
  }

  /**
   * @param {Question} question
   * @param {number} limit of solutions
   */
  #search(question, limit) {
    const { text } = this.#editor;
    this.#results.inert = true;
    this.#work(t("work.searching"), async (ask) => {
      const outcome = await ask("search", { text, question, limit });
      if (outcome.fault) return this.#report(outcome);
      const { headline, details = [], reasons = [], drawn = [], mayHaveMore } = findingsOf(outcome.value);
      this.#report(outcome, reasons);
      const figures = element("div", "solutions");
      this.#showResults(
        element("h2", {}, element("span", { role: "status" }, headline)),
        ...details.map((detail) => element("p", {}, detail)),
        ...reasons.map((one) => element("div", "cause", reason(one.message), ...this.#wayTo(one))),
        figures,
      );
      this.#results.scrollIntoView({ block: "nearest" });
      for (const { answer, caption } of drawn) {
        const drawing = await ask("picture", { text, answer });
        const alt = [caption, ...answer.words.map(({ word }) => word)].join(" ");
        const shown = drawing.fault ? remarks(t("action.failed"), drawing) : [picture(drawing.value, alt)];
        figures.append(element("figure", {}, ...shown, element("figcaption", {}, caption)));
      }
      if (mayHaveMore)
        this.#results.append(button(t("solve.more"), () => this.#search(question, limit + MORE_SOLUTIONS)));
    });
    this.#activity.element.scrollIntoView({ block: "nearest" });
  }

  #stopped() {
    const { found } = this.#activity;
    this.#showResults(
      element("h2", {}, t("work.stopped")),
      element("p", {}, found > 0 ? t("solve.at-least", counted(found)) : t("solve.verdict.undecided")),
    );
  }

  /** @param {Node[]} content */
  #showResults(...content) {
    this.#results.replaceChildren(...content);
    this.#results.inert = false;
  }

  /**
   * Marks the places in the spec, and says under it what is wrong.
   * @param {Outcome<unknown>} outcome
   * @param {Remark[]} reasons
   */
  #report(outcome, reasons = []) {
    const { fault, warnings } = outcome;
    const { text } = this.#editor;
    const placed = [...(fault ? [fault] : []), ...reasons, ...warnings].filter(({ line }) => line > 0);
    this.#editor.mark(placed.map((remark) => ({ ...markOf(text, remark), isMild: remark !== fault })));
    const notes = remarks(t("solve.failed"), outcome);
    if (fault) notes[0].append(...this.#wayTo(fault));
    if (!this.#isKept) notes.push(caution(t("fault.not-kept")));
    this.#notes.replaceChildren(...this.#fileNotes, ...notes);
    this.#actions.offer = fault ? undefined : { text, title: this.#kept.example };
  }

  /**
   * A button that takes the cursor to the remark's place, if it has one.
   * @param {Remark} remark
   */
  #wayTo(remark) {
    const go = () => this.#editor.select(markOf(this.#editor.text, remark));
    return remark.line > 0 ? [button(t("solve.line", { line: remark.line }), go, { look: "quiet" })] : [];
  }
}
