/** Starts the library. Language packs, and the parts that generate and draw, are fetched later, as calls need them. */
export function load(options?: LoadOptions): Promise<Wordcover>;

export interface LoadOptions {
  /**
   * Supplies one of the package's files, such as "wordcover.wasm" or "languages/en.wclangz", as it is or
   * gzipped. `url` is where it would be read from.
   */
  read?: (name: string, url: URL) => Promise<Response | Bytes>;
  /** By default, warnings go to the console. */
  onWarning?: (warning: Diagnostic) => void;
}

/**
 * Nothing here reads a file of the user's or starts a thread. A call is asynchronous only to fetch a part of
 * the package: its work runs on the caller's thread. A wrong or unknown option is a TypeError.
 */
export interface Wordcover {
  readonly version: string;
  /** A seed gives the same puzzle on every platform while this is the same. */
  readonly generatorVersion: number;
  readonly kinds: readonly Kind[];
  /** Of a word search. */
  readonly shapes: readonly string[];
  /** Those that the package has a pack for. */
  readonly languages: readonly string[];

  /** Makes a puzzle that is proven to have one solution. */
  generate(options: GenerateOptions & Budget): Promise<Level>;
  /** Makes different puzzles. The first is that of `generate`. */
  generateMany(options: GenerateOptions & Budget & { count: number }): Promise<Level[]>;
  /** The same as `generate`, a frame at a time. */
  startGenerating(options: GenerateOptions): Promise<Generation>;

  /** Reads a spec, an ipuz or puz file, a text grid or, if `name` ends in .dlx, a matrix. */
  parse(source: string | Bytes, options?: ParseOptions): Promise<Puzzle>;
  /** A level from `loadLevels` is played without the dictionary. */
  play(puzzle: Source, options?: Pick<ParseOptions, "maxMemory" | "catalogue"> & Budget): Promise<Game>;

  /** One file for any number of levels, each with all that playing it needs. Each must have one solution. */
  storeLevels(levels: readonly Source[], options?: Budget): Promise<string>;
  /** It neither searches nor fetches a pack. */
  loadLevels(file: string | Bytes): Level[];

  /** An SVG picture, or an HTML page that plays the puzzles. Text is set in the reader's fonts. */
  draw(puzzles: Drawable | readonly Drawable[], options?: DrawOptions): Promise<string>;

  /** The language's dictionary, or the list that `addWords` gave that name. */
  words(options?: { language?: string; name?: string }): Promise<WordList>;
  themes(language?: string): Promise<Theme[]>;
  /** Supplies a word file, or its lines, for specs and generators that name it. */
  addWords(name: string, words: string | Bytes | readonly string[]): void;
  /**
   * Reads words with their clues from CSV or plain text, for `GenerateOptions.words`. It gives none for a list
   * without clues, which `addWords` takes. With `cluesExpected: false`, "happy,glad" is refused as unclear.
   */
  readWords(file: string | Bytes, name?: string, options?: { cluesExpected?: boolean }): CluedWord[];
  /** Supplies a .wclang file for a language that the package lacks, or in the place of its own. */
  addLanguagePack(language: string, pack: Bytes): Promise<void>;

  /** For finding leaks: the objects that are not freed, and the size of the module's memory. */
  usage(): { objects: number; bytes: number };
}

/** A fault in a puzzle, a word list or a request, or a limit that was reached. */
export class WordcoverError extends Error implements Diagnostic {
  private constructor();
  /** After "internal", call `load` again. */
  readonly kind: "input" | "budget" | "memory" | "internal";
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly report: string;
}

export interface Diagnostic extends Position {
  message: string;
  file: string;
  /** `FILE:LINE:COLUMN: error: message`, then the line and a caret, as far as they are known. */
  report: string;
}

/** From 1; 0 where unknown. Columns count code points. */
export interface Position {
  line: number;
  column: number;
}

export type Bytes = Uint8Array | ArrayBuffer;
/** From 0. */
export type Cell = [row: number, column: number];
/** The library gives a bigint only past 2^53. */
export type Whole = number | bigint;
/** A puzzle, or its text. */
export type Source = string | Level | Puzzle;

export interface Budget {
  /** Steps count work, not time, so a budget ends at the same point on every device. */
  steps?: number;
}

/** Holds memory of the module. The garbage collector frees it in the end; `free` does so at once. */
export interface Resource {
  free(): void;
}

// Generating

export type Kind =
  | "overlap"
  | "tiling"
  | "word-search"
  | "fill-in"
  | "crisscross"
  | "codeword"
  | "wheel"
  | "jigsaw"
  | "anagram"
  | "crossword"
  | "cages"
  | "quote-drop";
export type Difficulty = "easy" | "medium" | "hard";
export type Direction = "right" | "left" | "down" | "up" | "downright" | "downleft" | "upright" | "upleft";

export interface CluedWord {
  word: string;
  clue?: string;
}

/** The flags of `wordcover generate`. One that the kind has no use for is an error. */
export interface GenerateOptions {
  kind: Kind;
  /** By default a random one, which the level tells. */
  seed?: Whole;
  difficulty?: Difficulty;
  language?: string;
  rows?: number;
  columns?: number;
  title?: string;
  /** What answers are made from: the words themselves, or a name from `addWords`. */
  words?: string | readonly (string | CluedWord)[];
  /** A name from `themes`, "random" or "none". */
  theme?: string;
  /** A name from `addWords`: what a solver might think of. By default, the dictionary. */
  accept?: string;
  /** A name from `addWords`: never answers, nor readable in the grid. */
  exclude?: string;
  /** Answers that earlier puzzles have used. */
  avoid?: readonly string[];
  wordCount?: number;
  /** Of a wheel. */
  letterCount?: number;
  /** Letters to add to the alphabet, such as "ch". */
  addedLetters?: readonly string[];
  /** The pattern of blocks, as between the braces of a spec's `grid`. */
  grid?: string;
  board?: "square" | "hex";
  /** Of a crossword. */
  style?: "free-form" | "american" | "british";
  /** Of a word search, as are the next two. */
  message?: string;
  shape?: string;
  directions?: readonly (Direction | "all")[];
  /** Of quote drops. */
  texts?: readonly (string | { text: string; author?: string })[];
}

/** Plain data, which can be kept as JSON or posted to a worker. */
export interface Level {
  /** Its .puzzle file. */
  text: string;
  title: string;
  language: string;
  theme: string;
  answer: Solution;
  grade: Grade;
  /** A stored level lists them for every kind, and a generated one for a wheel. `swipe` knows them in both. */
  bonusWords: string[];
  /** The letters that a word search hides. */
  message: string;
  /** Null if it is from `loadLevels`. */
  seed: Whole | null;
  /** What `play` needs of a level from `loadLevels`; otherwise null. */
  stored: string | null;
}

export interface Generation extends Resource {
  /** Works for one frame, or for `steps`. Null means: call again. */
  step(options?: Budget): Level | null;
}

export type Technique = "only choice" | "common letter" | "look ahead" | "chain" | "guess";

export interface Grade {
  difficulty: Difficulty;
  hardest: Technique;
  steps: Record<Technique, number>;
  /** Ranks puzzles of one kind and size by their deductions. */
  effort: number;
  /** Ranks them by how hard the words are to think of and to see. */
  huntPoints: number;
}

// Solving

export interface ParseOptions {
  /** For messages. */
  name?: string;
  /** Of bytes that are not UTF-8 or UTF-16. */
  encoding?: string;
  /** In bytes; by default 512 MiB. A puzzle that needs more is refused before it is built. */
  maxMemory?: number;
  /** The text of a catalogue, in whose sentences the rules, hints and rulings are told. */
  catalogue?: string;
}

export interface SearchOptions extends Budget {
  seed?: Whole;
  upToSymmetry?: boolean;
  /** Called now and then during a long search. Returning false stops it, as if its budget had run out. */
  onProgress?: (progress: { share: number; found: number }) => unknown;
}

export type Verdict = "none" | "unique" | "several" | "undecided";

export interface Puzzle extends Resource {
  /** As a .puzzle file, or a .dlx file for a matrix. */
  text(): string;
  layout(): Layout;
  /** `outcome` is "stopped" once `limit` solutions are found: by default, one. */
  solve(options?: SearchOptions & { limit?: number }): {
    outcome: "finished" | "stopped" | "undecided";
    solutions: Solution[];
  };
  /** Finds each solution as the loop asks for it. */
  solutions(options?: { seed?: Whole }): Generator<Solution, void, void>;
  /** The same, a frame at a time. */
  startSearching(options?: { seed?: Whole }): Search;
  /** `found` is only a lower bound unless `complete`. */
  count(options?: SearchOptions): { found: Whole; complete: boolean; objective: number | null };
  /** With up to two solutions. */
  check(options?: SearchOptions): { verdict: Verdict; solutions: Solution[] };
  /** The first rule that the answer, or its JSON, breaks; null if it is a solution. */
  verify(answer: Partial<Solution> | string): Violation | null;
  /** Why there is no solution, or more than one. */
  explain(options?: SearchOptions): Explanation;
  /** Null if the budget ran out. */
  grade(options?: Budget): Grade | null;
  /** With this answer, or else the first. */
  toIpuz(options?: Budget & { answer?: Solution }): Promise<string>;
}

export interface Search extends Resource {
  /** Searches for one frame, or for `steps`. After "paused" it goes on from there. */
  step(
    options?: Budget,
  ): { event: "solution"; solution: Solution } | { event: "paused" | "finished"; solution: null };
}

export interface Solution {
  /** A cell holds its letter, "#" for a block, or "" if it is empty. */
  grid: string[][];
  words: Word[];
  pieces: { name: string; cells: Cell[]; letters: string[] }[];
  blanks: Cell[];
  objective: number | null;
  /** Of a matrix, from 1. */
  options: number[] | null;
}

export interface Word {
  /** In capitals. */
  word: string;
  /** As its list wrote it. */
  spelling: string;
  score: number;
  cells: Cell[];
  /** "?" is a blank. */
  tiles: string[];
  /** From 1, if a sharing rule placed it; otherwise 0. */
  rule: number;
}

export interface Violation extends Position {
  /** The statement's keyword. */
  rule: string;
  message: string;
  cell: Cell | null;
}

export interface Explanation {
  verdict: Verdict;
  /** For "none". */
  conflict: {
    /** Each reason is enough; or all are needed; or the budget did not show that all are. */
    kind: "each_alone" | "minimal" | "unreduced";
    reasons: ({ text: string; cells: Cell[] } & Position)[];
    /** A change that would help, if one was found. */
    wayOut: string;
  } | null;
  /** For "several": two solutions, each with what the other lacks, and the cells that differ. */
  differences: { solution: Solution; own: Solution }[];
  cells: Cell[];
}

// Playing

/** Text may be in any case. The moves that the library returns have every member. */
export type Move =
  /** Writes a letter; "" rubs it out. */
  | { kind: "letter"; text: string; cells: Cell[]; letters?: string[] }
  /** Traces a word; without `text`, it is read from the board. */
  | { kind: "word"; text?: string; cells: Cell[]; letters?: string[] }
  /** Spells a word; `letters` may name its tiles. */
  | { kind: "spelling"; text: string; cells?: Cell[]; letters?: string[] }
  /** Lays the piece of that name; `letters` may say which way round. */
  | { kind: "piece"; text: string; cells: Cell[]; letters?: string[] };

export interface Game extends Resource {
  layout(): Layout;
  state(): GameState;
  /** The player made a word, in any kind of puzzle: its text, or the cells of a drag. */
  swipe(word: string | readonly Cell[], options?: Budget): Swipe;
  /** Makes the move if it is legal. A legal move may still be a mistake. */
  play(move: Move): Ruling;
  /** What `play` would say. */
  check(move: Move): Ruling;
  /** False if there is nothing to undo. */
  undo(): boolean;
  redo(): boolean;
  /** Removes one move and keeps the later ones. */
  takeBack(index: number): void;
  /** These two go on from where a budget stopped them. */
  findMistake(options?: Budget): Advice;
  hint(options?: Budget): Advice;
  save(): string;
  /** Throws, and changes nothing, if the save is damaged or from another puzzle. */
  restore(save: string): void;
}

export interface GameState {
  moves: Required<Move>[];
  /** By row and column: the letter that the player sees, or "". */
  letters: string[][];
  /** How many more words may pass through each cell; null if there is no limit. */
  usesLeft: (number | null)[][];
  bonusFound: string[];
  solved: boolean;
}

export interface Swipe {
  /** An answer now lies in its place, unless `ruling` names a wrong move in its way. */
  kind: "answer" | "bonus" | "already_found" | "no_word" | "undecided";
  word: string;
  /** A sentence for the player. */
  message: string;
  move: Required<Move> | null;
  ruling: Ruling;
}

export interface Ruling {
  legal: boolean;
  fault:
    | "none"
    | "wrong_kind"
    | "off_board"
    | "bad_route"
    | "bad_piece"
    | "bad_letter"
    | "letter_clash"
    | "not_a_word"
    | "repeated"
    | "occupied"
    | "too_many"
    | "no_tiles"
    | "other";
  /** A sentence for the player, and its key in a catalogue. */
  message: string;
  key: string;
  cell: Cell | null;
  /** The index of a move in its way. */
  clash: number | null;
  subject: Subject;
}

export interface Advice {
  /** Whether some solution has all the moves made. */
  outlook: "possible" | "impossible" | "undecided";
  /** The index of the first move after which it was impossible. */
  mistake: number | null;
  hint: Hint | null;
}

/** Show `nudge`, `reason`, `opening` and `answer` one at a time: each gives more away. */
export interface Hint {
  technique: Technique;
  subject: Subject;
  choices: number;
  rivals: { move: Required<Move>; forcedMoves: number; deadEnd: Subject }[];
  move: Required<Move>;
  nudge: string;
  reason: string;
  opening: string;
  openingCells: Cell[];
  answer: string;
}

/** A part of the puzzle, and the cells to highlight. */
export interface Subject {
  kind: "cell" | "slot" | "word" | "word_count" | "tile" | "piece" | "label" | "other";
  name: string;
  cells: Cell[];
}

/** What a game draws. */
export interface Layout {
  title: string;
  author: string;
  language: string;
  /** In a player's words. */
  rules: string;
  notes: Record<string, string>;
  /** By row and column; empty if there is no board. */
  grid: Square[][];
  slots: { number: number; direction: Direction; cells: Cell[]; clue: string }[];
  /** For each word rule: how many words, how long, the list to show, their letters and their track. */
  wanted: { count: Range; length: Range; words: string[]; within: string[]; track: Cell[] }[];
  /** A wheel's letters, in the order to show. */
  wheel: string[];
  tiles: { text: string; value: number; count: number }[];
  pieces: { name: string; shape: Square[][]; copies: Range; freedom: "fixed" | "turning" | "flipping" }[];
  regions: { name: string; cells: Cell[] }[];
  cages: { letters: string[]; cells: Cell[] }[];
  links: [Cell[], Cell[]][];
  marks: { key: string; cell: Cell; text: string }[];
  hex: boolean;
  wrapsAcross: boolean;
  wrapsDown: boolean;
  /** False where the given letters are the answer, as in a crossword with clues. */
  showsGivens: boolean;
  showsNumbers: boolean;
  /** Otherwise blocks are left out of the picture. */
  showsBlocks: boolean;
}

export interface Square {
  block: boolean;
  given: string;
  /** Empty for any letter. */
  choices: string[];
  /** A codeword's number. */
  label: number | null;
  /** How often words, and pieces, cover it. */
  words: Range;
  pieces: Range;
  barRight: boolean;
  barBelow: boolean;
  /** Its centre, in cell widths from the top left; this places hexagons too. */
  x: number;
  y: number;
}

export interface Range {
  least: number;
  most: number | null;
}

// Drawing

/** Without an answer, a puzzle is solved if its answer is needed. */
export type Drawable = Source | { puzzle: Source; answer: Solution };

export interface DrawOptions extends Budget, Pick<ParseOptions, "maxMemory"> {
  /** By default "svg". */
  format?: "svg" | "html";
  /** By default a picture has the puzzles, and a page both. */
  parts?: "puzzles" | "answers" | "both";
  title?: string;
  /** For a picture: grids and word lists in small letters. */
  lowerCase?: boolean;
  /** A crossword with clues lists its answers. */
  wordBank?: boolean;
  /** For a picture: a line for a name and the date. */
  nameLine?: boolean;
}

// Words

/** Case and accents do not matter, as far as the language has it so. */
export interface WordList extends Resource {
  readonly size: number;
  isWord(text: string): boolean;
  isPrefix(text: string): boolean;
  /** `?` is any letter, `[aeiou]` one of those, and `*` any run. */
  like(pattern: string): Word[];
  /** "retina?" or "qu,i,t,?", where `?` is a blank. */
  fromTiles(tiles: string): Word[];
  /** The words that can be traced on a board such as "cats/dore", each with one route. */
  onBoard(board: string, options?: { diagonals?: boolean }): Word[];
}

export interface Theme {
  name: string;
  title: string;
  words: string[];
}
