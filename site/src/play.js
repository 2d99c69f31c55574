// Plays one puzzle over the whole screen: that of a link, or one of a day's.
import { mount, readPage } from "../../page/player/player.js";
import { commonEngine } from "./engine/engine.js";
import { t } from "./language.js";
import { LinkError, textOfLink } from "./link.js";
import { Actions } from "./parts/actions.js";
import { Activity } from "./parts/activity.js";
import { button, element, icon, picture } from "./parts/dom.js";
import { alarm, caution, remarks } from "./parts/remarks.js";

/** @import { Ask, Outcome } from "./types.js" */
/**
 * @typedef {object} Sitting
 * @property {(ask: Ask) => Promise<Outcome<string>>} spec
 * @property {string} back the address to go back to
 * @property {MountOptions} [options]
 */

/**
 * @param {string[]} path
 * @param {string} back
 * @returns {Sitting}
 */
export function sittingOfLink(path, back) {
  return { back, spec: async () => ({ value: await textOfLink(path), warnings: [] }) };
}

export class PlayView {
  element = element("div", "play");
  #activity = new Activity(commonEngine, () => this.#say(element("p", {}, t("work.stopped")), this.#retry()));
  /** @type {Sitting | undefined} */
  #sitting;
  /** @type {Player | undefined} */
  #player;

  /** @param {Sitting} sitting */
  open(sitting) {
    this.leave();
    this.#sitting = sitting;
    this.#say(this.#activity.element);
    this.#activity.start(t("work.preparing"), async (ask, signal) => {
      try {
        await this.#prepare(sitting, ask);
      } catch (error) {
        if (signal.aborted || !(error instanceof LinkError)) throw error;
        this.#say(alarm(t(error.message)));
      }
    });
  }

  leave() {
    this.#activity.cancel();
    this.#player?.destroy();
    this.#player = undefined;
  }

  /**
   * @param {Sitting} sitting
   * @param {Ask} ask
   */
  async #prepare({ spec, back, options }, ask) {
    const source = await spec(ask);
    if (source.fault) return this.#fail(source);
    const text = source.value;
    const page = await ask("page", text);
    if (page.fault) return this.#fail(page);

    // A parsed document is inert, and only its data is used.
    const parsed = new DOMParser().parseFromString(page.value, "text/html");
    const [playable] = readPage(parsed);
    const actions = new Actions(["print", "download", "share"]);
    actions.offer = { text, title: parsed.title };
    document.title = `${parsed.title} · wordcover`;
    if (!playable) {
      const drawn = await ask("pictures", text);
      if (drawn.fault) return this.#fail(drawn);
      const why = caution(
        t("play.only-drawn"),
        ...remarks("", page).flatMap((remark) => [...remark.children]),
      );
      return this.#say(why, picture(drawn.value.puzzle, parsed.title), actions.element);
    }

    const { title, difficulty } = playable.puzzle;
    const heading = element(
      "div",
      "play-heading",
      element(
        "a",
        { href: back, className: "push bare", ariaLabel: t("play.back"), title: t("play.back") },
        icon("back"),
      ),
      element(
        "header",
        {},
        element("h1", { className: "title", dir: "auto" }, title),
        element("span", "difficulty", difficulty),
      ),
    );
    this.element.replaceChildren();
    this.#player = mount(this.element, playable, { ...options, heading, extra: actions.element });
    this.#player.focus();
  }

  /** @param {Outcome<unknown>} outcome */
  #fail(outcome) {
    const why = remarks(t("play.failed"), outcome);
    this.#say(...why, ...(outcome.fault?.kind === "download" ? [this.#retry()] : []));
  }

  #retry() {
    return button(t("work.retry"), () => this.#sitting && this.open(this.#sitting));
  }

  /** @param {Node[]} content */
  #say(...content) {
    const back = element(
      "a",
      { href: this.#sitting?.back, className: "push quiet" },
      icon("back"),
      t("play.back"),
    );
    this.element.replaceChildren(element("div", "play-notice", ...content, back));
  }
}
