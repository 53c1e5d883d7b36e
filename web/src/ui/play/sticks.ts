// A game with matches.

import { EngineError, type Engine } from "../../engine/client";
import type { BoardPlace as Place, Report } from "../../engine/types";
import { button, enable } from "../controls";
import { el, fill } from "../dom";
import type { Posed } from "../link";
import { BoardView } from "./board";
import { budget } from "./budget";
import type { Attempt, Game, Standpoint } from "./game";
import { listenToKeys, listenToPointer, type Hand } from "./gestures";
import { History } from "../history";
import { symbolsOf } from "./spacing";

/** A board halfway through a game need not be a puzzle that the engine takes. */
function unlessRefused(error: unknown): undefined {
  if (!(error instanceof EngineError)) throw error;
  return undefined;
}

export async function stickGame(engine: Engine, { puzzle, rules }: Posed, report: Report, changed: () => void): Promise<Game> {
  const allowed = budget(rules, report);
  const board = await engine.board(puzzle, allowed.boardRules);
  const view = new BoardView(board, /[IVXLCDM]/.test(report.puzzle));
  const start = new Set(board.places.filter((place) => place.filled).map((place) => place.id));
  const history = new History([...start], () => {
    view.mark("stray", []);
    hold(undefined);
    changed();
  });
  const position = () => new Set(history.now);
  /** A lifted match counts as lying in its place until it is laid. */
  let held: Place | "spare" | undefined;

  const voice = el("p", { class: "unseen", role: "status" });
  const takeSpare = button((s) => s.takeSpare, () => hold("spare"), { id: "take-spare" });
  const putAway = button((s) => s.putAway, () => lay(undefined), { id: "put-away" });
  const hasSpares = allowed.add + allowed.remove > 0;

  function hold(match: typeof held): void {
    held = match;
    const lifted = held === "spare" ? undefined : held;
    view.show(position(), lifted, held !== undefined);
    enable(takeSpare, history.now.length < start.size + allowed.add);
    enable(putAway, lifted !== undefined && canPutAway());
    fill(voice, held && ((s) => s.lifted));
  }

  function canPutAway(): boolean {
    return history.now.length > start.size - allowed.remove;
  }

  /** Lays the held match in an empty place, or off the board. */
  function lay(place: Place | undefined): void {
    if (!held) return;
    const filled = position();
    if (held !== "spare") filled.delete(held.id);
    if (place) filled.add(place.id);
    history.push([...filled]);
  }

  const hand: Hand = {
    isFilled: (place) => history.now.includes(place.id),
    isHolding: () => held !== undefined,
    lift: hold,
    putBack: () => hold(undefined),
    touch(place) {
      if (hand.isFilled(place)) hold(place === held ? undefined : place);
      else if (held) lay(place);
      else fill(voice, (s) => s.liftFirst);
    },
    drop(place) {
      if (place ? place !== held : canPutAway()) lay(place);
      else hand.putBack();
    },
  };

  async function attempt(): Promise<Attempt> {
    const differing = board.places.filter((place) => place.filled !== history.now.includes(place.id));
    const isFinished = differing.length >= allowed.changedPlaces;
    try {
      const answer = await engine.readBoard(puzzle, allowed.boardRules, history.now);
      return { answer, isFinished, reading: (s) => s.reads(answer) };
    } catch (error) {
      if (!(error instanceof EngineError) || error.code !== "no-symbol") throw error;
      const strays = await engine.strayCells(puzzle, allowed.boardRules, history.now);
      view.mark("stray", board.places.filter((place) => strays.some(({ cell, beside }) => cell === place.cell && (beside ?? null) === place.beside)));
      return { isFinished, lack: (s) => s.unreadable };
    }
  }

  /** The columns of a board's text are its symbols that hold a match. */
  function highlighter(filled: ReadonlySet<number>): Standpoint["highlight"] {
    const symbols = symbolsOf(board.places).filter((symbol) => symbol.some(({ id }) => filled.has(id)));
    return (cells) => view.mark("hinted", symbols.filter((_, index) => cells.some(({ column }) => column === index + 1)).flat());
  }

  /** If the moves so far lead on to an answer, what is left is a puzzle of its own. */
  async function standpoint(): Promise<Standpoint> {
    const outset = { puzzle, rules, isDrawn: true, highlight: highlighter(start) };
    const moved = history.now.filter((id) => !start.has(id)).length;
    if (moved === 0 && history.now.length === start.size) return outset;
    const { answer } = await attempt();
    if (answer && !hasSpares && !rules.upside_down && moved < allowed.move) {
      const rest = { ...rules, move: allowed.move - moved };
      const found = await engine.solve(answer, rest, 1).catch(unlessRefused);
      const equation = found?.solutions[0]?.equation;
      if (equation && (await engine.check(puzzle, equation, rules)).correct) {
        return { puzzle: answer, rules: rest, isDrawn: true, highlight: highlighter(position()) };
      }
    }
    return { ...outset, caveat: (s) => s.hintsFromStart };
  }

  listenToPointer(view, hand);
  listenToKeys(view, hand);
  hold(undefined);
  const element = el(
    "div",
    { class: "stack" },
    el("p", { class: "unseen" }, (s) => s.reads(report.puzzle)),
    view.table,
    hasSpares && el("div", { class: "row" }, takeSpare, putAway),
    voice,
  );
  return { element, aim: allowed.aim, help: (s) => s.stickHelp, history, attempt, standpoint };
}
