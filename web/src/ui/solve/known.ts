// What the steps have found out about each cell of a grid.

import type { Explanation, Grid, GridCell, Inference } from "../../engine/types";
import { printed } from "../notation";

type Location = Inference["cells"][number];
type Places = ReadonlyMap<GridCell, Location>;
type Digits = Map<GridCell, string[]>;

export interface Known {
  /** The digits that the cell may still take, or the sign of a gap. */
  digits: string[];
  /** They hold only under an assumption. */
  isAssumed: boolean;
}

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz@$";

/** Signs that are spelt in small letters, `prime(` and a layout's `x`, must not be taken for cells. */
const masked = (text: string) => text.replace(/[a-z]{2,}\(|(?<=\n)x /g, (sign) => " ".repeat(sign.length));

/** Where each cell that is no sign stands in the clean text, which has them in the same order. */
export function locate({ cells }: Grid, { puzzle, kind }: Explanation): Places {
  const text = masked(puzzle);
  const places = new Map<GridCell, Location>();
  let from = 0;
  for (const cell of cells.filter((cell) => cell.kind !== "sign")) {
    const symbol = cell.text || (kind === "skeleton" ? "*" : kind === "signs" ? " " : "?");
    const at = text.indexOf(symbol, from);
    const lines = text.slice(0, at).split("\n");
    places.set(cell, { line: lines.length, column: [...(lines.at(-1) ?? "")].length + 1 });
    from = at + symbol.length;
  }
  return places;
}

/** For each step, what is known after it. */
export function knowledge(places: Places, { puzzle, kind, steps }: Explanation): Map<GridCell, Known>[] {
  let certain: Digits = new Map();
  return steps.map((step) => {
    const now = kind === "signs" ? signs(places, puzzle, step) : candidates(places, step);
    if (step.depth === 0) certain = now;
    return new Map([...now].map(([cell, digits]) => [cell, { digits, isAssumed: certain.get(cell)?.length !== 1 }]));
  });
}

function candidates(places: Places, step: Inference): Digits {
  const found: Digits = new Map();
  let blanks = 0;
  for (const cell of places.keys()) {
    const digits = cell.kind === "blank" ? step.blanks?.[blanks++] : cell.kind === "letter" ? step.candidates?.[cell.text] : undefined;
    if (digits) found.set(cell, digits.map((digit) => DIGITS.charAt(digit)));
  }
  return found;
}

/** The gaps of a solution that adds no brackets and joins no numbers. Any other does not fit the boxes. */
function signs(places: Places, puzzle: string, { equation = "" }: Inference): Digits {
  const fits = equation.replace(/[-+*/]/g, (sign, at: number) => (puzzle[at] === " " ? " " : sign)) === puzzle;
  const gaps = fits ? [...places].filter(([cell]) => cell.kind === "blank") : [];
  return new Map(gaps.map(([cell, { column }]) => [cell, [printed(equation.charAt(column - 1))]]));
}
