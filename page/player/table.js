// One puzzle's game: the places where a way of playing lays things out, the buttons, and the saved moves.
import { addRules, addSheet } from "./about.js";
import { BoardView } from "./board_view.js";
import { add, addButton, animate, shrinkToFit } from "./dom.js";
import { Hints } from "./hints.js";
import { isFinished, startMode } from "./modes.js";
import { Notice } from "./notice.js";
import { Progress } from "./progress.js";
import { translator } from "./sentences.js";

/**
 * @param {string} text
 * @param {string} [className]
 * @returns {[Run[], string?]}
 */
function plain(text, className) {
  return [[[text, 0]], className];
}

export class Table {
  /** @type {BoardView | undefined} */
  board;
  solved = false;
  /** The last thing that the player did was with a finger. */
  byTouch = matchMedia("(pointer: coarse)").matches;
  /** How far the panel's content may shrink before it scrolls. */
  leastFit = 0.8;
  #options;
  #notice;
  #mode;
  #hints;
  #buttons;
  #sheet;
  #destroyed = new AbortController();
  #sizes = new ResizeObserver(() => this.refit());

  /**
   * @param {HTMLElement} element
   * @param {Playable} playable
   * @param {MountOptions} options
   */
  constructor(element, { puzzle, sentences }, options) {
    this.#options = options;
    this.puzzle = puzzle;
    this.t = translator(sentences);
    this.progress = new Progress(puzzle.id);
    this.root = add(element, "div", "wordcover player");
    this.root.lang = sentences.language;
    this.root.tabIndex = -1;

    const layout = add(this.root, "div", "layout");
    const bar = add(layout, "div", "bar");
    addRules(add(layout, "div", "about"), puzzle);
    const notice = add(layout, "div", "notice");
    this.#notice = new Notice(this.root, notice);
    /** For buttons beside the messages. */
    this.tools = add(notice, "div", "tools");
    this.stage = add(layout, "div", "stage");
    /** For what is being worked on: a clue, or the tiles of a word. */
    this.line = add(layout, "div", "line");
    /** For what there is to find or to lay. */
    this.panel = add(layout, "div", "panel");
    this.keys = add(layout, "div", "keys");
    for (const sentence of puzzle.legend) add(this.panel, "p", "legend", sentence);

    /** @type {Mode} */
    const mode = startMode(this);
    this.#mode = mode;
    this.#hints = new Hints(this, mode);
    this.#sheet = addSheet(this, mode, () => this.#restart(), options.extra);
    this.#buttons = this.#fillBar(bar);
    if (options.onNext) addButton(this.tools, this.t("page.next"), options.onNext).className = "main onward";
    this.#listen();
    this.#refresh();
    this.refit();
  }

  /** @param {HTMLElement} bar */
  #fillBar(bar) {
    const { t, puzzle } = this;
    addButton(bar, "", () => this.#sheet.dialog.showModal(), "menu", t("page.menu"));
    if (this.#options.heading) {
      bar.append(this.#options.heading);
    } else {
      const header = add(bar, "header");
      add(header, "h2", "title", puzzle.title).dir = "auto";
      add(header, "span", "difficulty", puzzle.difficulty);
    }
    const controls = add(bar, "div", "controls");
    return {
      undo: addButton(controls, t("page.undo"), () => this.#undo(), "undo"),
      redo: addButton(controls, t("page.redo"), () => this.#redo(), "redo"),
      check: addButton(controls, t("page.check"), () => this.#mode.check(), "check"),
      hint: addButton(controls, t("page.hint"), () => this.#hint(), "hint"),
    };
  }

  #listen() {
    const { root } = this;
    this.#sizes.observe(root);
    root.addEventListener("keydown", (event) => this.#key(event));
    root.addEventListener(
      "pointerdown",
      ({ pointerType }) => {
        this.byTouch = pointerType === "touch";
      },
      { capture: true },
    );
    // Keys go on to the puzzle after a click, but a button that keys have reached keeps them.
    root.addEventListener("click", ({ detail, target }) => {
      const isClicked = detail > 0 && target instanceof Element && target.closest("button, [role=group]");
      if (isClicked && root.isConnected && !this.#sheet.dialog.open) this.focus();
    });
    this.#sheet.dialog.addEventListener("close", () => this.focus());
    /** @param {StorageEvent} event */
    const takeInOtherTab = ({ key }) => {
      if (key !== this.progress.key) return;
      this.progress.load();
      this.#refresh();
    };
    window.addEventListener("storage", takeInOtherTab, { signal: this.#destroyed.signal });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { target, key } = event;
    this.byTouch = false;
    if (!(target instanceof Element) || target.closest("dialog, select") || event.isComposing) return;
    if ((event.ctrlKey || event.metaKey) && !event.altKey) {
      const letter = key.toLowerCase();
      if (letter === "y" || (letter === "z" && event.shiftKey)) this.#redo();
      else if (letter === "z") this.#undo();
      else return;
      event.preventDefault();
      this.focus();
    } else if (target.closest("button") && (key === "Enter" || key === " ")) {
      // The key presses the button.
    } else if (!(event.altKey && key.length > 1) && this.#mode.key(event)) {
      event.preventDefault();
    }
  }

  focus() {
    if (this.#mode.focus) this.#mode.focus();
    else this.root.focus({ preventScroll: true });
  }

  destroy() {
    this.#destroyed.abort();
    this.#sizes.disconnect();
    this.root.remove();
  }

  /** @param {BoardData} data */
  addBoard(data) {
    this.board = new BoardView(this, data);
    this.root.style.setProperty("--ratio", String(data.size[0] / data.size[1]));
    return this.board;
  }

  /** For when the room has changed. Nothing else may change the layout: a finger may be on the board. */
  refit() {
    const { panel } = this;
    // The board's size decides on the zoom button, which takes room from the notice, which takes it from the board.
    for (let pass = 0; pass < 2; ++pass) {
      this.#notice.refit(this.#rules());
      panel.classList.remove("crowded");
      panel.classList.toggle("crowded", !shrinkToFit(panel, this.leastFit));
      this.board?.refit();
    }
  }

  /** @returns {import("./notice.js").Parts} */
  #rules() {
    const { howTo, howToByKeys } = this.#mode;
    /** @type {import("./notice.js").Parts} */
    const rules = this.puzzle.instructions.map((paragraph) => [paragraph, "in-brief"]);
    return [...rules, plain(howTo, "how-to"), plain(howToByKeys, "by-keys")];
  }

  /** @returns {import("./notice.js").Parts} */
  #finish() {
    const { t, puzzle } = this;
    const message = puzzle.message.map((word) => word.join("")).join(" ");
    return [
      plain(t("page.solved"), "headline"),
      plain(message && t("page.message", { message })),
      [puzzle.explanation],
    ];
  }

  /**
   * With no text, says how to play. A solved puzzle says only that.
   * @param {string} text
   * @param {Tone} tone
   */
  say(text = "", tone = "plain") {
    const parts = this.solved ? this.#finish() : text ? [plain(text)] : this.#rules();
    if (!this.progress.isKept && !this.solved) parts.push(plain(this.t("page.not-kept"), "aside"));
    this.#notice.show(parts, this.solved ? "solved" : text ? tone : "plain");
    this.#buttons.undo.disabled = !this.progress.canUndo && !this.#mode.attempt;
  }

  /**
   * Saves the move, redraws and says `text`.
   * @param {Move} move
   * @param {string} [text]
   * @param {Tone} [tone]
   */
  commit(move, text, tone) {
    // A stray key does not spoil a finished puzzle.
    if (this.solved) return;
    this.progress.make(move);
    this.#refresh(text, tone);
    if (this.solved) this.#celebrate();
  }

  #celebrate() {
    const things = [...this.stage.querySelectorAll(".open .letter, .box")];
    for (const [i, thing] of things.entries())
      animate(thing, [{ scale: 1 }, { scale: 1.35 }, { scale: 1 }], 450, 300 + (600 * i) / things.length);
  }

  #undo() {
    const what = this.#mode.attempt;
    this.#mode.dropAttempt();
    if (what) this.say(this.t("page.taken-back", { what }));
    else this.#revisit(this.progress.undo(), "page.taken-back", "page.undone");
  }

  #redo() {
    this.#mode.dropAttempt();
    this.#revisit(this.progress.redo(), "page.put-back", "page.redone");
  }

  /**
   * @param {Move | undefined} move
   * @param {string} named the sentence for a move that has a name
   * @param {string} unnamed
   */
  #revisit(move, named, unnamed) {
    if (!move) return;
    const what = this.#mode.nameOf(move);
    this.#mode.revisit?.(move);
    this.#refresh(this.t(what ? named : unnamed, { what }));
  }

  #restart() {
    this.#mode.dropAttempt();
    this.progress.make([...this.progress.state.keys()].map((key) => [key, ""]));
    this.#refresh(this.t("page.cleared"));
  }

  #hint() {
    this.#hints.advance();
    this.#labelHintButton();
  }

  #labelHintButton() {
    const label = /** @type {Element} */ (this.#buttons.hint.lastElementChild);
    label.textContent = this.t(this.#hints.hasMore ? "page.more" : "page.hint");
  }

  /**
   * @param {string} [text]
   * @param {Tone} [tone]
   */
  #refresh(text, tone) {
    const { progress } = this;
    const { redo, check, hint } = this.#buttons;
    const focused = document.activeElement;
    this.solved = isFinished(this.puzzle, progress.state);
    this.root.classList.toggle("solved", this.solved);
    this.#mode.draw();
    this.#hints.reset();
    this.#labelHintButton();
    redo.disabled = !progress.canRedo;
    check.disabled = this.solved;
    hint.disabled = this.solved;
    this.#sheet.restart.disabled = progress.state.size === 0;
    this.say(text, tone);
    // Keys would reach nothing from a button that has just gone out of use.
    if (focused instanceof HTMLButtonElement && focused.disabled && this.root.contains(focused)) this.focus();
    this.#options.onChange?.(this.solved);
  }
}
