import type { CluedWord, GenerateOptions, Kind, Position } from "wordcover";

/** languages/TAG.json, which build/language_file.js writes. */
export interface LanguageFile {
  language: string;
  messages: Record<string, Message>;
  /** What the package can make. */
  kinds: Kind[];
  shapes: string[];
  themes: { name: string; title: string }[];
  /** The example list is the first of them. */
  cluedWords: Required<CluedWord>[];
  /** What an untouched form makes, so that it shows before the library has arrived. */
  opening?: { order: Order; outcome: Outcome<Made> };
}

/** The Make form. An empty choice leaves it to the library. */
export interface Choices {
  kind: Kind;
  source: "list" | "theme" | "any";
  list: string;
  quotation: string;
  theme: string;
  size: string;
  level: string;
  /** Empty for the site's. */
  language: string;
  title: string;
  shape: string;
  message: string;
  hex: boolean;
  nameLine: boolean;
  lowerCase: boolean;
  wordBank: boolean;
  seed: number;
}

export interface PrintStyle {
  nameLine?: boolean;
  lowerCase?: boolean;
  wordBank?: boolean;
}

export interface Order {
  options: GenerateOptions;
  /** Words as they were typed, for the library to read. */
  list?: string;
  style?: PrintStyle;
}

/** As SVG. */
export interface Pictures {
  puzzle: string;
  key: string;
}

/** A puzzle that can be played, printed, downloaded or shared. */
export interface Offer {
  text: string;
  title: string;
  pictures?: Pictures;
}

export interface Made extends Required<Offer> {
  difficulty: string;
}

export interface Remark extends Position {
  message: string;
}

export interface Fault extends Remark {
  kind: "input" | "budget" | "memory" | "internal" | "download";
}

export type Outcome<Value> = { warnings: Remark[] } & (
  | { value: Value; fault?: undefined }
  | { value?: undefined; fault: Fault }
);

/** What the worker says during a job. */
export type News = { downloading: boolean } | { share: number; found: number };

export type Question = "solve" | "count" | "check" | "explain";

type Jobs = import("./engine/jobs.js").Jobs;
export type JobName = Exclude<keyof Jobs, "run">;
export type RequestOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type ValueOf<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;
export type Ask = <Name extends JobName>(
  job: Name,
  request: RequestOf<Name>,
) => Promise<Outcome<ValueOf<Name>>>;

/** A screen of the site. */
export interface View {
  element: HTMLElement;
  enter(): void;
  leave(): void;
}
