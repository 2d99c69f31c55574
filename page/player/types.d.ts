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

interface BoardData {
  look: "ruled" | "tiles" | "discs" | "bare";
  columns: number;
  size: Point;
  /** A cell's corners, from its centre. */
  outline: Point[];
  cells: CellData[];
  /** SVG paths and texts: the ruling, blocks, bars, cages, tracks, links and seams. */
  linework: { unit: number; shapes: { attributes: Record<string, string>; text?: string }[] };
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

/** Cells that hold exactly these letters, in some order: a cage, or a column of a quote drop. */
interface Pool {
  cells: number[];
  letters: string[];
}

interface WheelData {
  letters: string[];
  bonus: string[];
}

interface TypingData {
  entries: Entry[];
  pools: Pool[];
  /** Empty if it is too large for keys on the screen. */
  alphabet: string[];
  /** Different labels may hold the same letter. */
  looseLabels: boolean;
  wheel?: WheelData;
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

/** One way for a piece to lie. Its first square is at 0, 0, and a plain piece has no letters. */
interface Pose {
  at: Point[];
  letters: string[];
}

interface PlacingData {
  /** One for each copy. */
  pieces: { name: string; poses: Pose[] }[];
  answer: { name: string; cells: number[]; letters: string[] }[];
}

interface SpellingData {
  /** One for each copy. */
  tiles: string[];
  words: { letters: string[]; tiles: string[] }[];
}

interface ListedWord {
  text: string;
  letters: string[];
}

interface HintData {
  /** Those that the hint's move settles. */
  cells: number[];
  /** What the move lays: a word or a letter, or else a piece. */
  word?: string;
  piece?: string;
  /** Each gives more away, and marks cells and what has that `data-name`. The last is the move. */
  steps: [text: string, cells: number[], name: string][];
}

interface PuzzleData {
  id: string;
  language: string;
  mirrored: boolean;
  /** Capitals that the language writes otherwise in a puzzle: "Ä" is "AE" in German. */
  spellings: Record<string, string | undefined>;
  title: string;
  difficulty: string;
  credit: string;
  instructions: Run[][];
  legend: string[];
  lists: { heading: string; words: ListedWord[] }[];
  hints: HintData[];
  /** For the finish: the letters of each word of a hidden message, and the setter's explanation. */
  message: string[][];
  explanation: Run[];
  /** Only `spelling` has none. */
  board?: BoardData;
  /** It has one of these four. */
  typing?: TypingData;
  tracing?: TracingData;
  placing?: PlacingData;
  spelling?: SpellingData;
}

type Message = (string | { name: string; plural?: boolean; cases?: Record<string, Message> })[];

/** All that is needed to play one puzzle, as plain data. */
interface Playable {
  puzzle: PuzzleData;
  sentences: { language: string; messages: Record<string, Message> };
}

interface MountOptions {
  /** Called at the start, and after each move in this tab or another. */
  onChange?(solved: boolean): void;
  /** With this, the finish offers the next puzzle. */
  onNext?(): void;
  /** Shown in place of the puzzle's title. */
  heading?: Node;
  /** Shown under the rules. */
  extra?: Node;
}

interface Player {
  /** Sends the keys that follow to the puzzle. */
  focus(): void;
  /** Takes the player out of its element. */
  destroy(): void;
}

// Between the player's own files.

type Values = Record<string, string | number>;
type Translate = (key: string, values?: Values) => string;
type Tone = "plain" | "word" | "good" | "bad" | "hint" | "solved";
type Table = import("./table.js").Table;

/** Keys and their new values; "" removes one. docs/playing.md lists the keys. */
type Move = [string, string][];
type State = ReadonlyMap<string, string>;

/** A way to play. */
interface Mode {
  howTo: string;
  /** For those who have a keyboard. */
  howToByKeys: string;
  /** What the player has begun, or was just refused, and Undo drops first. */
  readonly attempt: string;
  dropAttempt(): void;
  draw(): void;
  focus?(): void;
  /** Returns whether the key has been dealt with. */
  key(event: KeyboardEvent): boolean;
  check(): void;
  hasMistakes?(): boolean;
  /** What the move lays, for a sentence; "" if that has no name. */
  nameOf(move: Move): string;
  /** Takes the cursor to a move that was undone or redone. */
  revisit?(move: Move): void;
  isSettled(hint: HintData): boolean;
  moveThatSettles(hint: HintData): Move;
  /** For when the library's hints do not reach: a part of the answer, with no reason. */
  giveaway(): HintData;
}
