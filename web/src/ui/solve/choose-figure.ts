// Gives an explanation the figure that suits its kind.

import type { Engine } from "../../engine/client";
import type { Explanation, Report, Solution } from "../../engine/types";
import type { Posed } from "../link";
import { drawn } from "../picture";
import { boardFigure } from "./board-figure";
import { gridFigure } from "./grid-figure";

/** An explanation of sticks leads to one of this many answers. */
const ANSWERS_CONSIDERED = 50;

/** There is none for patterns, whose steps name no cells, or for what cannot be drawn. */
export async function figureFor(engine: Engine, { puzzle, rules }: Posed, told: Explanation, report: Report) {
  if (told.steps.every(({ cells }) => cells.length === 0)) return undefined;
  if (told.kind !== "sticks") {
    const grid = await drawn(engine.grid(puzzle, rules));
    return grid && gridFigure(grid, told);
  }
  const board = await drawn(engine.board(puzzle, rules));
  if (!board) return undefined;
  const isAllListed = report.complete && report.count === report.solutions.length;
  const { solutions } = isAllListed ? report : await engine.solve(puzzle, rules, ANSWERS_CONSIDERED);
  return boardFigure(board, told, explained(told, solutions));
}

/** The solution that the steps arrive at. A board may give the same equation either way up. */
function explained({ steps }: Explanation, solutions: Solution[]): Solution | undefined {
  const reached = steps.find(({ equation }) => equation)?.equation;
  const isTurned = steps.some(({ rule }) => rule === "turn-round");
  return solutions.find(({ equation, upside_down = false }) => equation === reached && upside_down === isTurned);
}
