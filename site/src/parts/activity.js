// Work that the user waits for: a line that says what is going on, how far it is, and a button to stop it.
import { t } from "../language.js";
import { button, element } from "./dom.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Ask, News } from "../types.js" */

export class Activity {
  #engine;
  /** @type {AbortController | undefined} */
  #current;
  #label = element("span", { role: "status" });
  #tally = element("span", "activity-tally");
  #bar = element("progress");
  /** The solutions that the search had reported when it was last heard of. */
  found = 0;

  /**
   * @param {Engine} engine
   * @param {() => void} onStopped
   */
  constructor(engine, onStopped) {
    this.#engine = engine;
    const stop = button(t("work.stop"), () => {
      this.cancel();
      onStopped();
    });
    const report = element("div", {}, this.#label, this.#tally, this.#bar);
    this.element = element("div", { className: "activity", hidden: true }, report, stop);
  }

  /**
   * Takes the place of any work before it. Work that is cancelled ends at its `await ask(…)`.
   * @param {string} label
   * @param {(ask: Ask, signal: AbortSignal) => Promise<void>} work
   */
  async start(label, work) {
    this.cancel();
    this.#current = new AbortController();
    const { signal } = this.#current;
    this.found = 0;
    this.#label.textContent = label;
    this.#tally.textContent = "";
    this.#bar.ariaLabel = label;
    this.#bar.removeAttribute("value");
    this.element.hidden = false;
    try {
      await work(
        (job, request) => this.#engine.run(job, request, signal, (news) => this.#show(label, news)),
        signal,
      );
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.element.hidden = true;
    }
  }

  cancel() {
    this.#current?.abort();
    this.element.hidden = true;
  }

  /**
   * @param {string} label
   * @param {News} news
   */
  #show(label, news) {
    if ("downloading" in news) {
      this.#label.textContent = news.downloading ? t("work.downloading") : label;
      return;
    }
    this.found = news.found;
    if (news.share > 0) this.#bar.value = news.share;
    if (news.found > 0) this.#tally.textContent = t("work.found", counted(news.found));
  }
}

/**
 * The arguments of a message with a count: one to choose the plural by, and one to show.
 * @param {number | bigint} count
 */
export function counted(count) {
  return { count: Number(count), number: count.toLocaleString(document.documentElement.lang) };
}
