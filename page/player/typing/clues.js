// The lists of clues, and the line that always has the cursor's.
import { add, addButton, addRuns, scrollWithin, shrinkToFit } from "../dom.js";

const LEAST_FIT = 0.75;

/**
 * "17 Across, 5 letters".
 * @param {Entry} entry
 * @param {Translate} t
 */
export function entryName({ label, way, cells }, t) {
  return t(label ? "page.entry" : "page.unnamed-entry", { label, way, count: cells.length });
}

/**
 * @typedef {object} Reader
 * @property {(cell: number, entry: Entry | undefined) => void} select
 * @property {(way: 1 | -1) => void} leap
 * @property {() => void} turn
 */

export class Clues {
  /** @type {Entry | undefined} */
  #shown;
  #table;
  #grid;
  #current;
  #lines;

  /**
   * @param {Table} table
   * @param {import("./grid.js").Grid} grid
   * @param {Entry[]} entries with those that have no cells, or continue another
   * @param {Reader} reader
   */
  constructor(table, grid, entries, reader) {
    const { line, panel, root, t } = table;
    this.#table = table;
    this.#grid = grid;
    root.classList.add("clued");
    addButton(line, "", () => reader.leap(-1), "previous", t("page.previous-entry"));
    this.#current = add(line, "div", "current-clue");
    this.#current.addEventListener("click", reader.turn);
    addButton(line, "", () => reader.leap(1), "next", t("page.next-entry"));
    const lists = add(panel, "div", "clue-lists");
    const clued = entries.filter(({ clue }) => clue);
    this.#lines = [...new Set(clued.map(({ way }) => way))].flatMap((way) => {
      const group = add(lists, "section", "clues");
      add(group, "h3", "", way);
      const list = add(group, "ul");
      return clued.filter((entry) => entry.way === way).map((entry) => this.#addClue(list, entry, reader));
    });
    new ResizeObserver(() => this.#fit()).observe(line);
  }

  /**
   * @param {HTMLElement} list
   * @param {Entry} entry
   * @param {Reader} reader
   */
  #addClue(list, entry, reader) {
    const { cells } = entry;
    const whole = entry.continues
      ? this.#grid.entries.find((other) => cells.every((cell) => other.cells.includes(cell)))
      : entry;
    const item = add(list, "li");
    const line =
      cells.length > 0 ? addButton(item, "", () => reader.select(cells[0], whole)) : add(item, "div");
    line.className = "clue";
    add(line, "b", "", entry.label);
    addRuns(line, entry.clue ?? []);
    return { entry, whole, list, line };
  }

  #fit() {
    shrinkToFit(this.#current, LEAST_FIT);
  }

  /** For when the lists have just come into view. */
  reveal() {
    const current = this.#lines.find(({ entry }) => entry === this.#shown);
    if (current) scrollWithin(this.#table.panel, current.line, 24);
  }

  /** @param {import("./cursor.js").Cursor} cursor */
  draw({ entry, cell }) {
    const { panel, puzzle, t } = this.#table;
    for (const { whole, line, list, entry: own } of this.#lines) {
      const isCurrent = entry !== undefined && whole === entry;
      const isCrossing = !isCurrent && Boolean(whole?.cells.includes(cell));
      const hasCome = isCurrent ? entry !== this.#shown : isCrossing && !line.classList.contains("crossing");
      line.setAttribute("aria-current", String(isCurrent));
      line.classList.toggle("crossing", isCrossing);
      line.classList.toggle(
        "filled",
        whole !== undefined && whole.cells.length > 0 && this.#grid.isFull(whole),
      );
      if (!hasCome || own.continues) continue;
      scrollWithin(list, line, 40);
      // A word bank above the clues stays in view.
      if (isCurrent && puzzle.lists.length === 0) scrollWithin(panel, line, 24);
    }
    if (entry === this.#shown) return;
    this.#shown = entry;
    this.#current.replaceChildren();
    if (!entry) return;
    const text = add(this.#current, "p");
    add(text, "b", "", entry.clue ? `${entry.label} ${entry.way}`.trim() : entryName(entry, t));
    text.append(" ");
    addRuns(text, entry.clue ?? []);
    this.#fit();
  }
}
