// One puzzle's game: its board, its way to play, the buttons and the line of messages.
import { BoardView } from "./board_view.js";
import { add, addButton, addRuns } from "./dom.js";
import { Hints } from "./hints.js";
import { Progress } from "./progress.js";
import { Tracing } from "./tracing.js";
import { Typing } from "./typing.js";

/** @implements {Table} */
export class Play {
  #root;
  #status;
  #mode;
  #hints;
  #buttons;

  /**
   * @param {HTMLElement} root
   * @param {PuzzleData} puzzle
   * @param {Translate} t
   */
  constructor(root, puzzle, t) {
    this.t = t;
    this.#root = root;
    this.puzzle = puzzle;
    this.progress = new Progress(puzzle.id);
    const stage = add(root, "div", "stage");
    this.board = new BoardView(stage, puzzle, t);
    for (const sentence of puzzle.legend) add(stage, "p", "legend", sentence);
    const dock = add(root, "div", "dock");
    this.#status = add(dock, "p", "status");
    this.#status.setAttribute("role", "status");
    this.keys = add(dock, "div", "keys");
    this.side = add(root, "div", "side");
    /** @type {Mode} */
    const mode = puzzle.tracing
      ? new Tracing(this, puzzle.tracing)
      : new Typing(this, /** @type {TypingData} */ (puzzle.typing));
    this.#mode = mode;
    this.#hints = new Hints(this, mode);

    const controls = add(dock, "div", "controls");
    this.#buttons = {
      undo: addButton(controls, t("page.undo"), () => this.#undo()),
      check: addButton(controls, t("page.check"), () => mode.check()),
      hint: addButton(controls, t("page.hint"), () => this.#hint()),
      restart: addButton(controls, t("page.restart"), () => this.#restart()),
    };
    root.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.key !== "z") return;
      event.preventDefault();
      this.#undo();
    });
    this.#refresh();
  }

  /**
   * @param {string | Run[]} text
   * @param {Tone} tone
   */
  say(text, tone = "plain") {
    const solved = this.#root.classList.contains("solved");
    const shown = solved ? this.t("page.solved") : text;
    /** @type {Run[]} */
    const runs = typeof shown === "string" ? [[shown, 0]] : [...shown];
    if (!this.progress.isKept && !solved) runs.push([` ${this.t("page.not-kept")}`, 0]);
    // A screen reader would read the same text out again.
    if (this.#status.textContent !== runs.map(([part]) => part).join("")) {
      this.#status.replaceChildren();
      addRuns(this.#status, runs);
    }
    this.#status.dataset.tone = solved ? "solved" : tone;
  }

  /**
   * @param {Move} move
   * @param {string | Run[]} [text]
   * @param {Tone} [tone]
   */
  commit(move, text, tone) {
    // A stray key does not spoil a finished grid.
    if (!this.#root.classList.contains("solved")) this.progress.make(move);
    this.#refresh(text, tone);
  }

  #undo() {
    this.progress.undo();
    this.#refresh(this.t("page.undone"));
  }

  #restart() {
    this.progress.make([...this.progress.state.keys()].map((key) => [key, ""]));
    this.#refresh(this.t("page.cleared"));
  }

  #hint() {
    this.#hints.advance();
    this.#buttons.hint.textContent = this.t(this.#hints.hasMore ? "page.more" : "page.hint");
  }

  /**
   * @param {string | Run[]} [text]
   * @param {Tone} [tone]
   */
  #refresh(text = this.#mode.instructions, tone = "plain") {
    const solved = this.#mode.remaining().length === 0;
    const { undo, check, hint, restart } = this.#buttons;
    this.#root.classList.toggle("solved", solved);
    this.#mode.draw();
    this.#hints.reset();
    hint.textContent = this.t("page.hint");
    undo.disabled = !this.progress.canUndo;
    restart.disabled = this.progress.state.size === 0;
    check.disabled = solved;
    hint.disabled = solved;
    this.say(text, tone);
  }
}
