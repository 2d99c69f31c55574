// Make: the puzzle follows the form.
import { commonEngine } from "../engine/engine.js";
import { LANGUAGES, languageFile, nameOfKind, nameOfLevel, siteFile, t } from "../language.js";
import { setPrintout } from "../parts/actions.js";
import { Activity } from "../parts/activity.js";
import { button, element } from "../parts/dom.js";
import { alarm, caution, remarks } from "../parts/remarks.js";
import { keep, recall } from "../storage.js";
import { blame } from "./blame.js";
import { Form } from "./form.js";
import { orderFor, sourceOf, UNTOUCHED } from "./order.js";
import { Preview } from "./preview.js";

/** @import { Choices, Made, Order, Outcome } from "../types.js" */

const MILLISECONDS_AFTER_TYPING = 450;

function keptChoices() {
  const choices = recall("make", UNTOUCHED);
  if (!siteFile.kinds.includes(choices.kind)) choices.kind = UNTOUCHED.kind;
  if (!["list", "theme", "any"].includes(choices.source)) choices.source = UNTOUCHED.source;
  if (!Object.hasOwn(LANGUAGES, choices.language)) choices.language = "";
  return choices;
}

export class MakeView {
  #choices = keptChoices();
  #activity = new Activity(commonEngine, () => this.#offerRetry(element("p", {}, t("work.stopped"))));
  #preview = new Preview(this.#activity.element, () =>
    this.#choose({ seed: Math.floor(Math.random() * 1e9) }),
  );
  #form = new Form(
    this.#choices,
    (isTyping) => this.#changed(isTyping),
    (file) => this.#upload(file),
  );
  /** Apart from making, so that a change to the form does not drop a file. */
  #reading = new Activity(commonEngine, () => {});
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  #isKept = true;
  /** @type {HTMLElement[]} What was said of the file that the list came from. */
  #uploadNotes = [];
  /** @type {{ order: Order, outcome: Outcome<Made> } | undefined} */
  #last;

  element = element(
    "div",
    "make",
    element("div", "lead", element("h1", {}, t("make.heading")), element("p", {}, t("make.lead"))),
    this.#preview.element,
    this.#form.element,
  );

  constructor() {
    this.#form.notes.before(this.#reading.element);
  }

  enter() {
    this.#form.update(siteFile);
    this.#refresh();
  }

  leave() {
    clearTimeout(this.#pause);
    this.#activity.cancel();
  }

  /** @param {Partial<Choices>} choices */
  #choose(choices) {
    Object.assign(this.#choices, choices);
    this.#changed(false);
  }

  /** @param {boolean} isTyping */
  #changed(isTyping) {
    this.#isKept = keep("make", this.#choices);
    if (isTyping) this.#uploadNotes = [];
    this.leave();
    this.#preview.outdate();
    setPrintout(undefined);
    this.#pause = setTimeout(() => this.#refresh(), isTyping ? MILLISECONDS_AFTER_TYPING : 0);
  }

  /** @param {File} file */
  #upload(file) {
    this.#reading.start(t("work.reading"), async (ask) => {
      const cluesExpected = this.#choices.kind === "crossword";
      const language = this.#choices.language || siteFile.language;
      const bytes = await file.arrayBuffer();
      const outcome = await ask("readList", { name: file.name, bytes, cluesExpected, language });
      this.#uploadNotes = remarks(t("file.unread", { name: file.name }), outcome);
      if (outcome.value === "") this.#uploadNotes = [alarm(t("file.no-words", { name: file.name }))];
      if (outcome.value) this.#form.list.text = outcome.value;
      this.#choose({ list: this.#form.list.text });
    });
  }

  #refresh() {
    this.#preview.outdate();
    this.#activity.start(t("work.making"), async (ask, signal) => {
      const file = await languageFile(this.#choices.language || siteFile.language).catch(() => undefined);
      signal.throwIfAborted();
      if (!file) return this.#offerRetry(alarm(t("fault.download")));
      this.#form.update(file);
      const order = orderFor(this.#choices, file);
      const known = [this.#last, file.opening].find(
        (one) => JSON.stringify(one?.order) === JSON.stringify(order),
      );
      this.#show(order, known?.outcome ?? (await ask("make", order)));
    });
  }

  /**
   * @param {Order} order
   * @param {Outcome<Made>} outcome
   */
  #show(order, outcome) {
    const { value: made, fault } = outcome;
    const { kind, difficulty } = order.options;
    const isOwnList = sourceOf(this.#choices) === "list";
    // Of the other lists, the library would only say that a puzzle draws some of their words.
    const said = Array.isArray(order.options.words) ? { ...outcome, warnings: [] } : outcome;
    const explain = () => remarks(t("make.failed"), said);
    const notes = [...this.#uploadNotes, ...explain()];
    if (made && difficulty && made.difficulty !== difficulty) {
      notes.push(caution(t("make.other-level", { level: nameOfLevel(made.difficulty) })));
    }
    if (!this.#isKept) notes.push(caution(t("fault.not-kept")));
    this.#form.notes.replaceChildren(...notes);
    this.#markWords(isOwnList ? outcome : { warnings: [] }, order.options.language ?? "en");

    if (made) {
      this.#last = { order, outcome };
      this.#preview.show({ ...made, title: made.title || nameOfKind(kind) });
      setPrintout(made.pictures);
    } else if (isOwnList && (fault.kind === "input" || fault.kind === "budget")) {
      this.#preview.showNone(
        ...explain(),
        button(t("make.use-any"), () => this.#choose({ source: "any" })),
      );
    } else if (fault.kind === "download" || fault.kind === "internal") {
      this.#offerRetry(...explain());
    } else {
      this.#preview.showNone(...explain());
    }
  }

  /**
   * @param {Pick<Outcome<Made>, "fault" | "warnings">} outcome
   * @param {string} language
   */
  #markWords({ fault, warnings }, language) {
    const { list } = this.#form;
    const mild = warnings.flatMap((warning) => blame(list.text, language, warning));
    list.mark([
      ...(fault ? blame(list.text, language, fault) : []),
      ...mild.map((mark) => ({ ...mark, isMild: true })),
    ]);
  }

  /** @param {Node[]} why */
  #offerRetry(...why) {
    this.#preview.showNone(
      ...why,
      button(t("work.retry"), () => this.#refresh()),
    );
  }
}
