// A game of letters and blanks to fill in.

import type { Grid, GridCell, Report } from "../../engine/types";
import { el, fill, set } from "../dom";
import type { Posed } from "../link";
import type { Strings } from "../strings/en";
import { listenToArrows } from "./arrows";
import { Entries } from "./entries";
import type { Attempt, Game, Standpoint } from "./game";
import { keypad, type Use } from "./keypad";
import { isGrid } from "../notation";
import { lettersOf, repeatOf } from "./repeats";
import { onGrid } from "./sheet";
import { filledIn, spotsOf } from "./spots";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz@$";

/** The cells of one letter share a key, and so a digit. */
const keyOf = ({ kind, text, row, column }: GridCell) => (kind === "letter" ? text : `${row},${column}`);
const isOpen = ({ kind }: GridCell) => kind === "letter" || kind === "blank";

export function cellGame(grid: Grid, { puzzle, rules }: Posed, report: Report, changed: () => void): Game {
  const digits = DIGITS.slice(0, rules.base ?? 10);
  const entries = new Entries(changed);
  const spots = spotsOf(grid, report);
  const elements = new Map<GridCell, HTMLElement>();
  const boxes = new Map<HTMLInputElement, GridCell>();
  const pencilled = new Map<GridCell, HTMLElement>();

  const digitOf = (cell: GridCell) => (isOpen(cell) ? entries.at(keyOf(cell)).text : cell.text);
  const holdersOf = (digit: string) => grid.cells.filter((cell) => cell.kind !== "sign" && digitOf(cell) === digit);
  const repeats = () => [...digits].flatMap((digit) => repeatOf(digit, holdersOf(digit), rules) ?? []);

  function cellElement(cell: GridCell): HTMLElement {
    const { kind, text, row, column } = cell;
    const element = el("div", { class: cell.point ? "cell pointed" : "cell" }, text);
    elements.set(cell, element);
    if (!isOpen(cell)) return element;
    const label = (s: Strings) => (kind === "letter" ? s.letterBox(text, row + 1, column + 1) : s.blankBox(row + 1, column + 1));
    const marks = el("span", { id: `marks-${row}-${column}`, class: "marks" });
    const box = entries.box({ key: keyOf(cell), takes: digits }, { "aria-label": label, "aria-describedby": marks.id, "data-letter": text || undefined });
    boxes.set(box, cell);
    pencilled.set(cell, marks);
    return fill(element, box, el("small", { "aria-hidden": "true" }, text), marks);
  }

  function show(): void {
    const repeated = new Set(repeats().flatMap(({ cells }) => cells));
    for (const [box, cell] of boxes) set(box, { "aria-invalid": repeated.has(cell) ? "true" : undefined });
    for (const [cell, marks] of pencilled) fill(marks, !digitOf(cell) && entries.at(keyOf(cell)).marks);
  }

  /** Blanks use a digit up only under a rule that limits them. */
  function useOf(digit: string): Use | undefined {
    const holders = holdersOf(digit);
    const blanks = holders.filter(({ kind }) => kind === "blank").length;
    const by = [...lettersOf(holders), ...(blanks > 0 && (rules.distinct_blanks || rules.each_digit) ? [`${blanks}×`] : [])];
    return by.length > 0 ? { by: by.join(" "), isClash: repeatOf(digit, holders, rules) !== undefined } : undefined;
  }

  function attempt(): Promise<Attempt> {
    const shown = grid.cells.filter((cell) => cell.kind !== "sign").map(digitOf);
    if (!shown.every(Boolean)) return Promise.resolve({ isFinished: false, lack: repeats()[0]?.words ?? ((s) => s.emptyBoxes) });
    return Promise.resolve({ isFinished: true, answer: grid.pattern.replaceAll("#", () => shown.shift() ?? "") });
  }

  const highlight: Standpoint["highlight"] = (cells) => {
    for (const [cell, spot] of spots) {
      elements.get(cell)?.classList.toggle("hinted", cells.some(({ line, column }) => line === spot.line && column === spot.column));
    }
  };

  function standpoint(): Promise<Standpoint> {
    // A hint from a position knows nothing of an optimum, and could lead away from it.
    if (rules.largest || rules.smallest) return Promise.resolve({ puzzle, rules, highlight });
    return Promise.resolve({ puzzle, rules, highlight, guidance: { so_far: filledIn(report.puzzle, spots, digitOf) } });
  }

  function aim(s: Strings): string {
    const { question = "" } = report;
    const named = /[?*]{2}|^\?$/.test(question) ? "" : question;
    return rules.largest ? s.cellsLargest(named) : rules.smallest ? s.cellsSmallest(named) : s.cellTask;
  }

  const paper = onGrid(grid, cellElement);
  listenToArrows(boxes);
  entries.watch(show);
  return {
    element: el("div", { class: "desk" }, paper, keypad(entries, digits, { useOf, hasPencil: true })),
    aim,
    help: (s) => s.cellHelp,
    unknowns: {
      letters: lettersOf(grid.cells),
      hasBlanks: grid.cells.some(({ kind, text }) => kind === "blank" && !text),
      isGrid: isGrid(report),
    },
    history: entries.history,
    attempt,
    standpoint,
  };
}
