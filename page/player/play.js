// One puzzle's game: its board, its way to play, the buttons and the line of messages.
import { Board } from "./board.js";
import { add, addButton } from "./dom.js";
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
   */
  constructor(root, puzzle) {
    this.#root = root;
    this.puzzle = puzzle;
    this.progress = new Progress(puzzle.id);
    this.board = new Board(add(root, "div", "stage"), puzzle);
    const dock = add(root, "div", "dock");
    this.#status = add(dock, "p", "status");
    this.#status.setAttribute("role", "status");
    this.keys = add(dock, "div", "keys");
    this.side = add(root, "div", "side");
    /** @type {Mode} */
    const mode = puzzle.play === "trace" ? new Tracing(this) : new Typing(this);
    this.#mode = mode;
    this.#hints = new Hints(this, mode);

    const controls = add(dock, "div", "controls");
    this.#buttons = {
      undo: addButton(controls, "Undo", () => this.#undo()),
      check: addButton(controls, "Check", () => mode.check()),
      hint: addButton(controls, "Hint", () => this.#hint()),
      restart: addButton(controls, "Restart", () => this.#restart()),
    };
    root.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.key !== "z") return;
      event.preventDefault();
      this.#undo();
    });
    this.#refresh();
  }

  /**
   * @param {string} text
   * @param {Tone} tone
   */
  say(text, tone = "plain") {
    const solved = this.#root.classList.contains("solved");
    const shown = solved ? "Solved! Well done." : text;
    if (this.#status.textContent !== shown) this.#status.textContent = shown;
    this.#status.dataset.tone = solved ? "solved" : tone;
  }

  /**
   * @param {Move} move
   * @param {string} [text]
   * @param {Tone} [tone]
   */
  commit(move, text, tone) {
    // A stray key does not spoil a finished grid.
    if (!this.#root.classList.contains("solved")) this.progress.make(move);
    this.#refresh(text, tone);
  }

  #undo() {
    this.progress.undo();
    this.#refresh("Undone.");
  }

  #restart() {
    this.progress.make([...this.progress.state.keys()].map((key) => [key, ""]));
    this.#refresh("Cleared. Undo brings it back.");
  }

  #hint() {
    this.#hints.advance();
    this.#buttons.hint.textContent = this.#hints.hasMore ? "More" : "Hint";
  }

  /** @param {Tone} [tone] */
  #refresh(text = this.#mode.instructions, tone = "plain") {
    const solved = this.#mode.remaining().length === 0;
    const { undo, check, hint, restart } = this.#buttons;
    this.#root.classList.toggle("solved", solved);
    this.#mode.draw();
    this.#hints.reset();
    hint.textContent = "Hint";
    undo.disabled = !this.progress.canUndo;
    restart.disabled = this.progress.state.size === 0;
    check.disabled = solved;
    hint.disabled = solved;
    this.say(this.progress.isKept ? text : `${text} (This browser is not keeping your progress.)`, tone);
  }
}
