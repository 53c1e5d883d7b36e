// A report of `solve`, as it is shown.

import { RULE_OPTIONS, type Rules } from "../../engine/options";
import type { Illustration, Report, Solution, Suggestion } from "../../engine/types";
import { button } from "../controls";
import { el, fill } from "../dom";
import { frame } from "../picture";
import type { Strings } from "../strings/en";
import { headlines } from "./headline";

/** Solves under other rules, and with another text if one is given. */
export type Retry = (rules: Rules, puzzle?: string) => void;

export function summary(report: Report, rules: Rules, retry: Retry): HTMLElement[] {
  const { count, solutions, notes = [], suggestions = [] } = report;
  return [
    el("h2", { tabindex: -1 }, (s) => headlines(report, rules, s)[0] ?? ""),
    el("p", {}, (s) => headlines(report, rules, s)[1] ?? ""),
    ...(solutions.length < count ? [el("p", { class: "quiet" }, (s) => s.listed(solutions.length))] : []),
    ...notes.map((note) => el("p", { class: "quiet" }, (s) => s.note(note))),
    ...suggestions.map((suggestion) => suggestionItem(suggestion, (change) => retry({ ...rules, ...change }, suggestion.puzzle))),
  ];
}

function suggestionItem({ change, option, key, value, puzzle, solution }: Suggestion, apply: (change: Rules) => void): HTMLElement {
  const setting = option ? { [key]: RULE_OPTIONS[key].takes === "switch" ? value === "true" : value } : {};
  return el(
    "div",
    { class: "suggestion" },
    el("p", {}, (s) => s.suggestion(change, solution.upside_down ? s.turned(solution.equation) : solution.equation)),
    button((s) => (puzzle ? s.rewrite(puzzle, option) : s.setRule(option)), () => apply(setting)),
  );
}

export function answerItem({ kind }: Report, solution: Solution) {
  const picture = frame(kind, solution.rows?.join("\n") ?? solution.equation);
  const moves = el("ul", { class: "moves", hidden: "" });
  const element = el(
    "li",
    {},
    picture.element,
    el("p", { class: "equation" }, solution.equation),
    el("p", { class: "quiet" }, (s) => details(solution, s)),
    moves,
  );

  function illustrate(illustration: Illustration): void {
    picture.show(illustration.picture ?? undefined);
    fill(moves, ...illustration.moves.map((move) => el("li", {}, move))).hidden = illustration.moves.length === 0;
  }

  return { element, illustrate };
}

function details({ moves, upside_down, digits = {} }: Solution, s: Strings): string {
  const letters = Object.entries(digits).map(([letter, digit]) => `${letter}=${digit}`);
  return [moves && s.moves(moves), upside_down && s.upsideDown, ...letters].filter(Boolean).join(", ");
}
