// What src/play_data.cpp writes. A cell is named by its index, row after row.

interface CellData {
  gap?: "block" | "hole" | "outside";
  answer?: string;
  given?: string;
  number?: string;
  label?: number;
  choices?: string;
  /** How often words cover it: "2", or a range. */
  count?: string;
  shade?: string;
  circled?: boolean;
  barAfter?: boolean;
  barBelow?: boolean;
}

interface SlotData {
  number: string;
  down: boolean;
  cells: number[];
  clue?: string;
}

interface ListedWord {
  text: string;
  letters: string[];
}

interface HintData {
  /** What to highlight. */
  look: number[];
  /** Those that the hint's move settles. */
  cells: number[];
  /** Each gives more away; the last is the move. */
  steps: string[];
}

interface PuzzleData {
  id: string;
  play: "trace" | "type";
  language: string;
  mirrored: boolean;
  columns: number;
  cells: CellData[];
  routes: number[][];
  straight: boolean;
  revisiting: boolean;
  slots: SlotData[];
  lists: { heading: string; words: ListedWord[] }[];
  wheel: string[];
  /** Empty if it is too large for keys on the screen. */
  alphabet: string[];
  hints: HintData[];
}

/** Keys and their new values; "" removes one. A key is a cell, or the cells of a route. */
type Move = [string, string][];

type Tone = "plain" | "word" | "good" | "bad" | "hint";

/** What a way to play is given. */
interface Table {
  puzzle: PuzzleData;
  board: import("./board.js").Board;
  progress: import("./progress.js").Progress;
  /** For word lists and clues. */
  side: HTMLElement;
  /** For keys. */
  keys: HTMLElement;
  say(text: string, tone?: Tone): void;
  /** Saves the move, redraws and says `text`, or that the puzzle is solved. */
  commit(move: Move, text?: string, tone?: Tone): void;
}

/** A way to play. */
interface Mode {
  instructions: string;
  draw(): void;
  check(): void;
  /** Cells that differ from the answer. */
  mistakes(): number[];
  /** The words, or the letters, that are still to be settled, each as its cells. */
  remaining(): number[][];
  isSettled(cells: number[]): boolean;
  moveThatSettles(cells: number[]): Move;
}
