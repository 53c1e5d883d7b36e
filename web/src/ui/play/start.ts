// Chooses the game that a puzzle is played as.

import type { Engine } from "../../engine/client";
import type { Report } from "../../engine/types";
import type { Posed } from "../link";
import type { Topic } from "../order-fields";
import { cellGame } from "./cells";
import type { Game } from "./game";
import { isGrid } from "../notation";
import { patternGame } from "./pattern";
import { signGame } from "./signs";
import { stickGame } from "./sticks";

export async function startGame(engine: Engine, posed: Posed, report: Report, changed: () => void): Promise<Game> {
  if (report.kind === "signs") return signGame(engine, posed, report, changed);
  if (report.kind !== "sticks") return cellGame(await engine.grid(posed.puzzle, posed.rules), posed, report, changed);
  return (posed.rules.sticks ? patternGame : stickGame)(engine, posed, report, changed);
}

/** The kind of new puzzle that is most like this one. */
export function topicOf(report: Report, { rules }: Posed): Topic {
  const { kind, puzzle } = report;
  const has = (pattern: RegExp) => pattern.test(puzzle);
  if (kind === "sticks") return !rules.sticks && has(/[IVXLCDM]/) ? "roman" : kind;
  if (kind === "letters") return isGrid(report) ? "grid" : has(/[■-◿★☆]/) ? "shapes" : kind;
  if (kind === "signs") return kind;
  return has(/√/) ? "root" : has(/\)/) ? "division" : has(/^ *x/m) ? "multiplication" : has(/\+/) ? "addition" : "subtraction";
}
