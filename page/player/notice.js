// The place for messages. Its height never changes under a pointer, so the board stays still during a gesture.
import { add, addRuns, animate, shrinkToFit } from "./dom.js";

/** @typedef {[runs: Run[], className?: string][]} Parts */

const LEAST_FIT = 0.8;
/** The most that the rules get, in pixels, and a hint, of the player's height. Longer ones scroll. */
const RULES_HEIGHT = 78;
const HINT_SHARE = 0.3;
const SHAKE = ["0", "-4px", "4px", "-2px", "0"].map((translate) => ({ translate }));

export class Notice {
  /** @type {[Parts, Tone]} */
  #shown = [[], "plain"];
  /** What the rules need, in pixels. */
  #height = 0;
  #isHeld = false;
  #root;
  #status;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} parent
   */
  constructor(root, parent) {
    this.#root = root;
    this.#status = add(parent, "div", "status");
    this.#status.setAttribute("role", "status");
    for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
      const note = () => {
        this.#isHeld = type === "pointerdown";
      };
      root.addEventListener(type, note, { capture: true });
    }
  }

  /**
   * @param {Parts} parts
   * @param {Tone} tone
   */
  show(parts, tone) {
    if (tone === "bad") animate(this.#status, SHAKE, 260);
    // A screen reader would read the same text out again.
    if (JSON.stringify([parts, tone]) === JSON.stringify(this.#shown)) return;
    this.#shown = [parts, tone];
    this.#write(parts, tone);
  }

  /**
   * For a new size of screen.
   * @param {Parts} rules which come back between messages, and so need their room from the start
   */
  refit(rules) {
    this.#height = 0;
    this.#write(rules, "plain");
    this.#height = Math.min(this.#status.scrollHeight, RULES_HEIGHT);
    this.#write(...this.#shown);
  }

  /**
   * @param {Parts} parts
   * @param {Tone} tone
   */
  #write(parts, tone) {
    const status = this.#status;
    status.replaceChildren();
    status.dataset.tone = tone;
    const text = add(status, "p");
    for (const [runs, className] of parts) {
      if (text.hasChildNodes()) text.append(" ");
      addRuns(text, runs, className);
    }
    status.scrollTop = 0;
    // A long hint takes room from the board, and gives it back only when no word is being traced.
    const mayResize = !this.#isHeld && tone !== "word";
    if (mayResize) status.style.minHeight = `${this.#height}px`;
    if (!shrinkToFit(status, LEAST_FIT) && mayResize && (tone === "hint" || tone === "solved"))
      status.style.minHeight = `${Math.min(status.scrollHeight + 8, HINT_SHARE * this.#root.clientHeight)}px`;
  }
}
