// The puzzle as it will print, its key, and what can be done with it.
import { t } from "../language.js";
import { Actions } from "../parts/actions.js";
import { button, element, imageSource } from "../parts/dom.js";
import { radio } from "./form.js";

/** @import { Made } from "../types.js" */

export class Preview {
  /** @type {Made | undefined} */
  #made;
  /** @type {"puzzle" | "key"} */
  #side = "puzzle";
  #actions = new Actions(["play", "print", "download", "share"], "play");
  #image = element("img", { className: "leaf", hidden: true });
  #thumbnail = element("img", { alt: "", hidden: true });
  #verdict = element("div", "verdict");
  #desk = element("div", "desk", this.#image, this.#verdict);

  /**
   * @param {HTMLElement} activity
   * @param {() => void} onAnother
   */
  constructor(activity, onAnother) {
    const sides = element(
      "div",
      { className: "switch", role: "radiogroup", ariaLabel: t("make.preview") },
      radio("side", "puzzle", true, t("make.puzzle")),
      radio("side", "key", false, t("make.key")),
    );
    sides.addEventListener("input", ({ target }) => {
      this.#side = /** @type {HTMLInputElement} */ (target).value === "key" ? "key" : "puzzle";
      this.#draw();
    });
    const another = button(t("make.another"), onAnother, { glyph: "again", look: "quiet" });
    // On a phone, the form takes the puzzle out of sight.
    const peek = element("button", { className: "peek", ariaLabel: t("make.see") }, this.#thumbnail);
    peek.addEventListener("click", () => window.scrollTo({ top: 0 }));
    this.element = element(
      "section",
      { className: "preview", ariaLabel: t("make.preview") },
      element("div", "preview-head", sides, another),
      this.#desk,
      element("div", "dock", activity, peek, this.#actions.element),
    );
  }

  /** The last puzzle stays in view, dimmed, but is no longer what the form asks for. */
  outdate() {
    this.#actions.offer = undefined;
    this.#verdict.replaceChildren();
    this.element.ariaBusy = "true";
  }

  /** @param {Made} made */
  show(made) {
    this.#made = made;
    this.#actions.offer = made;
    this.#settle([]);
  }

  /** @param {Node[]} why */
  showNone(...why) {
    this.#made = undefined;
    this.#settle(why);
  }

  /** @param {Node[]} verdict */
  #settle(verdict) {
    this.#verdict.replaceChildren(...verdict);
    this.element.ariaBusy = "false";
    this.#draw();
  }

  #draw() {
    for (const image of [this.#image, this.#thumbnail]) {
      image.hidden = !this.#made;
      if (this.#made) image.src = imageSource(this.#made.pictures[this.#side]);
    }
    this.#image.alt = `${t(`make.${this.#side}`)}: ${this.#made?.title}`;
  }
}
