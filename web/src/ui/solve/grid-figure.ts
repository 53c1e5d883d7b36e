// Letters or a layout, filled in as far as a step has come.

import type { Explanation, Grid, GridCell } from "../../engine/types";
import { fill, svg } from "../dom";
import type { Figure } from "./figure";
import { knowledge, locate, type Known } from "./known";

const [WIDTH, HEIGHT] = [40, 48];
/** The most digits that fit under a letter. */
const MOST_MARKS = 3;

export function gridFigure(grid: Grid, told: Explanation): Figure {
  const places = locate(grid, told);
  const known = knowledge(places, told);
  const lines = grid.rules.map(({ above, start, end }) =>
    svg("line", { x1: start * WIDTH, x2: end * WIDTH, y1: above * HEIGHT, y2: above * HEIGHT }),
  );
  const element = svg("svg", { class: "on-paper", viewBox: `0 0 ${grid.columns * WIDTH} ${grid.rows * HEIGHT}` });
  element.style.setProperty("--columns", String(grid.columns));
  element.style.setProperty("--rows", String(grid.rows));

  function show(index: number): void {
    const named = new Set(told.steps[index]?.cells.map(({ line, column }) => `${line},${column}`));
    const isLit = (cell: GridCell) => named.has(`${places.get(cell)?.line},${places.get(cell)?.column}`);
    fill(element, ...grid.cells.map((cell) => drawCell(cell, known[index]?.get(cell), isLit(cell))), ...lines);
  }

  return { element, show };
}

function drawCell({ row, column, kind, text, point }: GridCell, known: Known | undefined, isLit: boolean): SVGElement {
  const digits = known?.digits ?? [];
  const digit = digits.length === 1 ? digits[0] : undefined;
  const hasMarks = digits.length > 1 && digits.length <= MOST_MARKS;
  const classes = [`is-${kind}`, isLit && "lit", digit && "found", digit && known?.isAssumed && "assumed"];
  return svg(
    "g",
    { class: classes.filter(Boolean).join(" "), transform: `translate(${column * WIDTH} ${row * HEIGHT})` },
    svg("rect", { x: 2, y: 4, width: WIDTH - 4, height: HEIGHT - 8, rx: 5 }),
    svg("text", { class: "symbol", x: WIDTH / 2, y: digit && text ? 38 : hasMarks ? 27 : 33 }, digit ?? text),
    digit && text ? svg("text", { class: "name", x: 5, y: 16 }, text) : undefined,
    hasMarks && svg("text", { class: "marks", x: WIDTH / 2, y: 40 }, digits.join(",")),
    point && svg("circle", { cx: WIDTH, cy: 36, r: 2.5 }),
  );
}
