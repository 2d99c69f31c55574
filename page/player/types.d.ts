// What draw/src/sheet/play_data.cpp writes. A cell is named by its index, row after row.

/** In cells' widths, from the top left of the picture. */
type Point = [number, number];
/** Text with its emphasis, whose bits are italic, bold, underlined and struck. */
type Run = [string, number];

interface CellData {
  at: Point;
  gap?: boolean;
  answer?: string;
  given?: string;
  number?: string;
  label?: number;
  choices?: string;
  /** How often words cover it: "2", or a range. */
  count?: string;
  shade?: string;
  circled?: boolean;
}

/** A clue's answer, a slot or a track. */
interface Entry {
  /** The heading of its list: "Across". */
  way: string;
  label: string;
  /** None if the setter does not say where the answer goes. */
  cells: number[];
  clue?: Run[];
  /** It is a later part of another entry. */
  continues?: boolean;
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

interface TypingData {
  entries: Entry[];
  wheel: string[];
  /** Empty if it is too large for keys on the screen. */
  alphabet: string[];
  /** Different labels may hold the same letter. */
  looseLabels: boolean;
}

interface TracingData {
  routes: number[][];
  moves: {
    /** The directions of straight lines, each of length 1. */
    ways: Point[];
    /** Differences of indices: to the next cell of each way, or 0; and to where a path may step. */
    patterns: { lines: number[]; steps: number[] }[];
    byCell: number[];
  };
  straight: boolean;
  revisiting: boolean;
  /** A word's cells may be picked in any order. */
  shapes: boolean;
}

interface PuzzleData {
  id: string;
  language: string;
  mirrored: boolean;
  look: "ruled" | "tiles" | "discs" | "bare";
  columns: number;
  size: Point;
  /** A cell's corners, from its centre. */
  outline: Point[];
  cells: CellData[];
  /** SVG paths and texts: the ruling, blocks, bars, cages, tracks, links and seams. */
  linework: { unit: number; shapes: { attributes: Record<string, string>; text?: string }[] };
  legend: string[];
  lists: { heading: string; words: ListedWord[] }[];
  hints: HintData[];
  /** It has one of these two. */
  typing?: TypingData;
  tracing?: TracingData;
}

type Message = (string | { name: string; plural?: boolean; cases?: Record<string, Message> })[];
type Values = Record<string, string | number>;
type Translate = (key: string, values?: Values) => string;

/** Keys and their new values; "" removes one. A key is a cell, or the cells of a route. */
type Move = [string, string][];

type Tone = "plain" | "word" | "good" | "bad" | "hint";

/** What a way to play is given. */
interface Table {
  puzzle: PuzzleData;
  board: import("./board_view.js").BoardView;
  t: Translate;
  progress: import("./progress.js").Progress;
  /** For word lists and clues. */
  side: HTMLElement;
  /** For keys. */
  keys: HTMLElement;
  say(text: string | Run[], tone?: Tone): void;
  /** Saves the move, redraws and says `text`, or that the puzzle is solved. */
  commit(move: Move, text?: string | Run[], tone?: Tone): void;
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
