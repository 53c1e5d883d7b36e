// What the engine takes and gives: the JSON records of the command line (docs/records.md).

import type { Kind, OrderOptions, Rules } from "./options";

export type { Kind, Lang, Range, Rules } from "./options";
export type Status = "solved" | "unsolvable" | "unfinished";

/** `words` is the text of a list. As text, `seed` may be as large as 2^64 - 1. */
export interface Order extends Omit<Rules, "kind">, OrderOptions {
  kind: Kind | "grid" | "shapes";
  n: number;
  seed: NonNullable<OrderOptions["seed"]>;
}

/** How a doubtful puzzle was read, and which options were ignored. */
interface Noted {
  notes?: string[];
  note_codes?: string[];
}

export interface Place {
  cell: number;
  symbol: string;
  beside?: "before" | "after";
  stick: string;
}

export interface Step {
  from: Place | null;
  to: Place | null;
}

export interface Solution {
  equation: string;
  digits?: Record<string, number>;
  rows?: string[];
  moves?: number;
  steps?: Step[];
  upside_down?: boolean;
}

export interface Suggestion {
  change: string;
  /** What to set, by the label of its control. It is empty if only the puzzle changes. */
  option: string;
  /** The puzzle as it is to be written. */
  puzzle?: string;
  code: string;
  key: keyof Rules;
  value: string;
  solution: Solution;
}

export interface Report extends Noted {
  puzzle: string;
  kind: Kind;
  status: Status;
  /** Whether `count` is proved to be the number of all solutions. */
  complete: boolean;
  /** A `bigint` only if it has 16 digits or more. */
  count: number | bigint;
  moves?: number;
  question?: string;
  /** What the question can be, or its one best value. */
  values?: string[];
  solutions: Solution[];
  suggestions?: Suggestion[];
}

export interface Illustration {
  /** SVG text, unless the solution cannot be drawn. */
  picture: string | null;
  /** Sticks: each move in words. */
  moves: string[];
}

/** For letters and layouts. */
export interface Guidance {
  /** A player's position: `M=1,O=0`, or the puzzle partly filled in. */
  so_far?: string;
  /** Derive each solution of a puzzle that has a few. */
  every?: boolean;
}

export interface Inference {
  rule: string;
  text: string;
  depth: number;
  candidates?: Record<string, number[]>;
  /** The digits that each blank may still take, in reading order. */
  blanks?: number[][];
  /** The solution that the step arrives at. */
  equation?: string;
  diagram?: string;
  uses: number[];
  cells: { line: number; column: number }[];
  table?: string[];
}

export interface Explanation extends Noted {
  puzzle: string;
  kind: Kind;
  difficulty: number;
  complete: boolean;
  status: Status;
  steps: Inference[];
}

export interface Verdict extends Noted {
  puzzle: string;
  answer: string;
  equation?: string;
  kind: Kind;
  correct: boolean;
  complete: boolean;
  fault: string | null;
  reason: string;
  moves?: number;
}

export interface Appraisal extends Report {
  difficulty: number;
  /** Two puzzles that share it give each other away. */
  key: string;
}

export interface Generated extends Appraisal {
  format: number;
  rules: Rules;
}

/** A place for a match, from its bare end to its head. `y` runs down. */
export interface BoardPlace {
  id: number;
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  /** Whether the puzzle has a match here. */
  filled: boolean;
  /** The cell of the puzzle, from 1. With `beside`, the place is in a new cell next to that one. */
  cell: number;
  beside: "before" | "after" | null;
  stick: string;
  label: string;
}

/** A stick puzzle to play on: every place where the rules let a match lie. */
export interface Board {
  width: number;
  height: number;
  places: BoardPlace[];
}

export interface GridCell {
  row: number;
  column: number;
  /** It is empty for a blank. */
  text: string;
  kind: "letter" | "blank" | "digit" | "sign";
  /** A decimal point follows it. */
  point?: true;
}

/** Letters or a layout, as it is printed. Rows and columns count from 0. */
export interface Grid {
  rows: number;
  columns: number;
  cells: GridCell[];
  /** Level lines, each above a row, from one column to just before another. */
  rules: { above: number; start: number; end: number }[];
  /** Whether a column is a place value. If not, each row is a line of text. */
  in_columns: boolean;
  /** An answer for `check`, with `#` for each of `cells` that is no sign. */
  pattern: string;
}

export interface SheetPuzzle {
  puzzle: string;
  rules: Rules;
}

export interface SheetOptions {
  title?: string;
  paper?: "a4" | "letter";
  /** Whether the answer key has worked solutions. */
  worked?: boolean;
  /** Whether each puzzle shows its difficulty. */
  stars?: boolean;
}

export interface Sheet {
  puzzles: SheetPuzzle[];
  options: SheetOptions;
  /** The key ends with a link that opens the set, and with notes for those who cannot follow it. */
  origin?: { link: string; notes: string[] };
  /** For characters that the page's own fonts lack. */
  font?: File;
}

export type SheetPart = "whole" | "questions" | "key";

export interface SheetPage {
  /** How many pages each part has. */
  questions: number;
  key: number;
  index: number;
  /** SVG text. */
  picture: string;
}
