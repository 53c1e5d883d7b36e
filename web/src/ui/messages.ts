// Notes, and errors shown at their place.

import { EngineError } from "../engine/client";
import { ENGINE_FAILED } from "../engine/protocol";
import { el, type Child } from "./dom";
import type { Words } from "./language";

/** How much of a long line is shown on each side of a fault. */
const CONTEXT = 24;

/** A fault that the page finds by itself, and so can word in any language. */
export class Refusal extends Error {
  constructor(readonly words: Words) {
    super("refused");
  }
}

export function unlessRefusal<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function message(tone: "plain" | "busy" | "good" | "error", ...children: Child[]): HTMLElement {
  const blocks = children.map((child) => (!child || child instanceof Node ? child : el("p", {}, child)));
  return el("div", { class: `message ${tone}` }, ...blocks);
}

export function failure(error: unknown, puzzle = ""): HTMLElement {
  if (error instanceof Refusal) return message("error", error.words);
  if (!(error instanceof EngineError)) return message("error", (s) => s.failed(error instanceof Error ? error.message : String(error)));
  const { code, message: cause, line, column, puzzle: index } = error;
  if (code === ENGINE_FAILED) return message("error", (s) => s.engineFailed, cause);
  const culprit: Child = index !== undefined && ((s) => s.failedIn(index + 1));
  if (!line || !column) return message("error", culprit, (s) => s.failed(cause));
  const text = puzzle.split("\n")[line - 1];
  return message("error", culprit, (s) => s.failedAt(line, column, cause), text && excerpt(text, column - 1));
}

function excerpt(line: string, at: number): HTMLElement {
  const characters = [...line];
  const before = characters.slice(Math.max(0, at - CONTEXT), at).join("");
  const after = characters.slice(at + 1, at + 1 + CONTEXT).join("");
  return el("code", {}, before, el("mark", {}, characters[at] ?? " "), after);
}
