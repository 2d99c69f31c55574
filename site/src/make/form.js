// The Make form. It shows only what the chosen kind has a use for.
import { KINDS, kindsAmong } from "../kinds.js";
import { LANGUAGES, nameOfKind, nameOfLevel, siteFile, t } from "../language.js";
import { element, fileButton, setOptions, symbol } from "../parts/dom.js";
import { Editor } from "../parts/editor.js";
import { exampleList, sourceOf } from "./order.js";

/** @import { Choices, LanguageFile } from "../types.js" */

/**
 * @param {string} heading
 * @param {Node[]} content
 */
function step(heading, ...content) {
  return element("section", "step", element("h2", {}, heading), ...content);
}

/**
 * @param {string} name
 * @param {string} value
 * @param {boolean} checked
 * @param {(Node | string)[]} content
 */
export function radio(name, value, checked, ...content) {
  return element("label", {}, element("input", { type: "radio", name, value, checked }), ...content);
}

export class Form {
  list = new Editor(t("make.source.list"), "prose");
  /** For what the library has to say, right under the words. */
  notes = element("div", "notes");
  #choices;
  #selects = {
    theme: this.#select("theme"),
    size: this.#select("size"),
    level: this.#select("level"),
    language: this.#select("language"),
    shape: this.#select("shape"),
  };
  /** @type {Record<string, HTMLElement>} Those that come and go, by name. */
  #parts = {};
  #aboutWords = element("p", "aside");
  #aboutKind = element("p", "aside");

  /**
   * @param {Choices} choices which the form keeps up to date
   * @param {(isTyping: boolean) => void} onChange
   * @param {(file: File) => void} onFile
   */
  constructor(choices, onChange, onFile) {
    this.#choices = choices;
    this.element = element("form", "make-form", this.#words(onFile), this.#kinds(), this.#details());
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("input", ({ target }) => {
      const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
      if (!Object.hasOwn(choices, name)) return;
      Object.assign(choices, { [name]: type === "checkbox" ? checked : value });
      if (name === "kind") choices.size = "";
      onChange(type.startsWith("text"));
    });
  }

  /** @param {LanguageFile} file of the puzzle's language */
  update(file) {
    const choices = this.#choices;
    const { kind } = choices;
    const { sizes, measure, hex } = KINDS[kind];
    const isQuote = kind === "quote-drop";
    const shown = {
      source: !isQuote,
      list: !isQuote && choices.source === "list",
      theme: !isQuote && choices.source === "theme",
      quotation: isQuote,
      size: sizes.length > 0,
      level: kind !== "crossword",
      shape: kind === "word-search",
      message: kind === "word-search",
      hex,
      wordBank: kind === "crossword",
    };
    for (const [name, isShown] of Object.entries(shown)) this.#parts[name].hidden = !isShown;
    for (const input of this.element.querySelectorAll("input")) {
      if (input.name === "source") input.checked = input.value === choices.source;
    }

    this.#fill(
      "theme",
      file.themes.map(({ name, title }) => [name, title]),
    );
    const sized = sizes.map((count) => [String(count), t(`make.size.${measure}`, { count })]);
    this.#fill("size", [["", t("make.automatic")], ...sized]);
    this.list.example = exampleList(file, kind === "crossword");
    this.list.area.lang = file.language;
    this.#aboutWords.textContent = t(this.#keyAboutWords(), { kind: nameOfKind(kind) });
    this.#aboutKind.textContent = t(`kind.${kind}`);
  }

  #keyAboutWords() {
    const choices = this.#choices;
    const source = sourceOf(choices);
    const isCrossword = choices.kind === "crossword";
    if (source === "any" && choices.source === "theme") return "make.about.no-theme";
    if (source === "any" && choices.source === "list") return "make.about.any-until-typed";
    if (source === "list" && isCrossword) return "make.about.clues";
    return `make.about.${source}`;
  }

  /** @param {(file: File) => void} onFile */
  #words(onFile) {
    const choices = this.#choices;
    const sources = ["list", "theme", "any"].map((source) =>
      radio("source", source, source === choices.source, t(`make.source.${source}`)),
    );
    this.list.area.name = "list";
    this.list.text = choices.list;
    const upload = fileButton(t("make.upload"), ".txt,.csv,.tsv,text/*", onFile);
    const quotation = element("textarea", {
      name: "quotation",
      className: "box",
      rows: 4,
      value: choices.quotation,
    });
    return step(
      t("make.words"),
      this.#part(
        "source",
        element("div", { className: "switch", role: "radiogroup", ariaLabel: t("make.words") }, ...sources),
      ),
      this.#part("list", element("div", "word-list", this.list.element, upload)),
      this.#labelled("theme", this.#selects.theme),
      this.#labelled("quotation", quotation),
      this.#aboutWords,
      this.notes,
    );
  }

  #kinds() {
    const tiles = kindsAmong(siteFile.kinds).map((kind) =>
      radio(
        "kind",
        kind,
        kind === this.#choices.kind,
        symbol("emblem", KINDS[kind].emblem),
        nameOfKind(kind),
      ),
    );
    const group = element(
      "div",
      { className: "kinds", role: "radiogroup", ariaLabel: t("make.kind") },
      ...tiles,
    );
    return step(t("make.kind"), group, this.#aboutKind);
  }

  #details() {
    const { size, level, language, shape } = this.#selects;
    const levels = ["easy", "medium", "hard"].map((name) => [name, nameOfLevel(name)]);
    this.#fill("level", [["", t("make.automatic")], ...levels]);
    this.#fill(
      "shape",
      ["", ...siteFile.shapes].map((name) => [name, t("make.shape.name", { name: name || "square" })]),
    );
    setOptions(language, Object.entries(LANGUAGES), this.#choices.language || siteFile.language);
    const more = element(
      "details",
      {},
      element("summary", {}, t("make.more")),
      element("div", "fields", this.#labelled("shape", shape), this.#line("message")),
      .../** @type {const} */ (["hex", "nameLine", "lowerCase", "wordBank"]).map((name) => this.#tick(name)),
    );
    const fields = [
      this.#labelled("size", size),
      this.#labelled("level", level),
      this.#labelled("language", language),
    ];
    return step(t("make.details"), element("div", "fields", ...fields, this.#line("title")), more);
  }

  /** @param {string} name */
  #select(name) {
    return element("select", { name, className: "box" });
  }

  /**
   * A choice that is not among the options becomes the first.
   * @param {"theme" | "size" | "level" | "shape"} name
   * @param {string[][]} options
   */
  #fill(name, options) {
    const select = this.#selects[name];
    const present = [...select.options].map(({ value, text }) => [value, text]);
    if (String(present) !== String(options)) setOptions(select, options, this.#choices[name]);
    select.value = this.#choices[name];
    if (select.selectedIndex < 0) select.selectedIndex = 0;
    this.#choices[name] = select.value;
  }

  /** @param {"title" | "message"} name */
  #line(name) {
    return this.#labelled(
      name,
      element("input", { name, className: "box", value: this.#choices[name], maxLength: 200 }),
    );
  }

  /** @param {"hex" | "nameLine" | "lowerCase" | "wordBank"} name */
  #tick(name) {
    const input = element("input", { type: "checkbox", name, checked: this.#choices[name] });
    return this.#part(name, element("label", "tick", input, t(`make.${name}`)));
  }

  /**
   * @param {string} name
   * @param {HTMLElement} control
   */
  #labelled(name, control) {
    control.id = `make-${name}`;
    return this.#part(
      name,
      element("div", "field", element("label", { htmlFor: control.id }, t(`make.${name}`)), control),
    );
  }

  /**
   * @param {string} name
   * @param {HTMLElement} part
   */
  #part(name, part) {
    this.#parts[name] = part;
    return part;
  }
}
