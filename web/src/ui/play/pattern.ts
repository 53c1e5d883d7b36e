// A game of numbers to lay with a given count of matches, as in `A+B=C` or `??`.

import type { Engine } from "../../engine/client";
import type { Report } from "../../engine/types";
import { el, fill } from "../dom";
import type { Posed } from "../link";
import { drawn, frame } from "../picture";
import { listenAlong } from "./arrows";
import { Entries, type Slot } from "./entries";
import type { Attempt, Game } from "./game";
import { keypad } from "./keypad";
import { printed } from "../notation";
import { inLines } from "./sheet";
import { runs } from "./spacing";

const DIGITS = "0123456789";

export function patternGame(engine: Engine, { puzzle, rules }: Posed, report: Report, changed: () => void): Game {
  const entries = new Entries(changed);
  const { sticks = 0, ...asLaid } = rules;
  const picture = el("div");
  /** A letter is a whole number, and `?` is one digit. */
  const parts = [...report.puzzle].map((symbol, index): string | Slot => {
    if (/[-+*/=\d]/.test(symbol)) return symbol;
    return symbol === "?" ? { key: String(index + 1), takes: DIGITS } : { key: symbol, takes: DIGITS, grows: true };
  });

  function elementOf(part: string | Slot): HTMLElement {
    if (typeof part === "string") return el("div", { class: "cell written" }, printed(part));
    const { key, grows } = part;
    if (!grows) return el("div", { class: "cell" }, entries.box(part, { "aria-label": (s) => s.blankBox(1, Number(key)) }));
    const box = entries.box(part, { "aria-label": (s) => s.numberBox(key), "data-letter": key });
    return el("div", { class: "cell number" }, box, el("small", { "aria-hidden": "true" }, key));
  }

  async function attempt(): Promise<Attempt> {
    const texts = parts.map((part) => (typeof part === "string" ? part : entries.at(part.key).text));
    if (!texts.every(Boolean)) {
      fill(picture);
      return { isFinished: false, lack: (s) => s.emptyBoxes };
    }
    const answer = texts.join("");
    const laid = frame("sticks", answer);
    laid.show(await drawn(engine.picture(answer, asLaid)));
    fill(picture, laid.element);
    // A whole number may be about to get another digit.
    return { answer, isFinished: parts.every((part) => typeof part === "string" || !part.grows) };
  }

  const terms = runs(parts, (part) => typeof part === "string" && /\D/.test(part));
  const paper = inLines([terms.map((term) => term.map(elementOf))]);
  listenAlong([...entries.boxes.keys()]);
  return {
    element: el("div", { class: "desk" }, paper, keypad(entries, DIGITS), picture),
    aim: (s) => s.stickTask([s.laySome(String(sticks))], rules.largest ? s.aimLargest : rules.smallest ? s.aimSmallest : report.puzzle.includes("=") ? s.aimTrue : s.aimNumber),
    help: (s) => s.patternHelp,
    history: entries.history,
    attempt,
    standpoint: () => Promise.resolve({ puzzle, rules, highlight: () => undefined }),
  };
}
