// A game of signs to put between numbers.

import type { Engine } from "../../engine/client";
import type { Report } from "../../engine/types";
import { el } from "../dom";
import type { Words } from "../language";
import type { Posed } from "../link";
import { listenAlong } from "./arrows";
import { Entries, type Slot } from "./entries";
import type { Attempt, Game, Standpoint } from "./game";
import { keypad } from "./keypad";
import { gapSigns, printed } from "../notation";
import { inLines } from "./sheet";
import { runs } from "./spacing";

/** A piece of the equation: written, or a box to fill. */
type Part = string | (Slot & { label: Words });

const GAP = " ";

/** Where brackets are allowed, each number that is not alone on its side has a box for them on either hand. */
function partsOf(puzzle: string, signs: string, hasBrackets: boolean): Part[] {
  const tokens = puzzle.match(/\d+|\D/g) ?? [];
  let [gaps, numbers] = [0, 0];
  return tokens.flatMap((token, index): Part[] => {
    if (token === GAP) {
      const gap = ++gaps;
      return [{ key: `gap ${gap}`, takes: signs, label: (s) => s.gapBox(gap) }];
    }
    if (!/\d/.test(token)) return [token];
    const number = ++numbers;
    if (!hasBrackets || [index - 1, index + 1].every((beside) => (tokens[beside] ?? "=") === "=")) return [token];
    const bracket = (takes: string): Part => ({ key: takes + String(number), takes, grows: true, label: (s) => s.bracketBox(number, takes === "(") });
    return [bracket("("), token, bracket(")")];
  });
}

export function signGame(engine: Engine, { rules }: Posed, report: Report, changed: () => void): Game {
  const signs = gapSigns(rules).join("");
  const entries = new Entries(changed);
  const parts = partsOf(report.puzzle, signs, rules.brackets === true);
  const isGap = (part: Part) => typeof part !== "string" && !part.grows;
  const textOf = (part: Part) => (typeof part === "string" ? part : entries.at(part.key).text);

  function elementOf(part: Part): HTMLElement {
    if (typeof part === "string") return el("div", { class: "cell written" }, printed(part));
    return el("div", { class: part.grows ? "cell bracket" : "cell" }, entries.box(part, { "aria-label": part.label, placeholder: part.grows ? part.takes : undefined }));
  }

  function attempt(): Promise<Attempt> {
    const isFilled = parts.filter(isGap).every(textOf);
    if (!isFilled && !rules.join) return Promise.resolve({ isFinished: false, lack: (s) => s.emptyBoxes });
    // Brackets may be yet to come.
    return Promise.resolve({ isFinished: isFilled && !rules.brackets, answer: parts.map(textOf).join("") });
  }

  /** With the player's signs written in, the gaps that are left are a puzzle of their own. */
  async function standpoint(): Promise<Standpoint> {
    const outset = { puzzle: report.puzzle, rules: { ...rules, kind: report.kind }, highlight: () => undefined };
    const puzzle = parts.map((part) => (isGap(part) ? textOf(part) || GAP : typeof part === "string" ? part : "")).join("");
    if (puzzle === outset.puzzle || !puzzle.includes(GAP)) return outset;
    const { status } = await engine.solve(puzzle, outset.rules, 1);
    if (status === "solved") return { ...outset, puzzle };
    return { ...outset, caveat: status === "unsolvable" ? (s) => s.signsLeadNowhere : undefined };
  }

  const terms = runs(parts, (part) => isGap(part) || (typeof part === "string" && /[-+*/=]/.test(part)));
  const paper = inLines([terms.map((term) => term.map(elementOf))]);
  listenAlong([...entries.boxes.keys()]);
  return {
    element: el("div", { class: "desk" }, paper, keypad(entries, signs + (rules.brackets ? "()" : ""))),
    aim: (s) => s.signTask,
    help: (s) => s.signHelp,
    history: entries.history,
    attempt,
    standpoint,
  };
}
