// The card of answers, which says so when the form has moved on from them.

import type { Engine } from "../../engine/client";
import type { Report } from "../../engine/types";
import { button } from "../controls";
import { el, fill } from "../dom";
import type { Posed } from "../link";
import { message } from "../messages";
import { answerItem, type Retry, summary } from "./answers";

interface Actions {
  solve: () => void;
  showMore: () => void;
  retry: Retry;
}

export function resultCard({ solve, showMore, retry }: Actions) {
  const notice = el("div", { id: "stale", class: "live", role: "status" });
  const verdict = el("div", { id: "verdict", role: "status" });
  const answers = el("ul", { id: "answers", class: "gallery", hidden: "" });
  const more = button((s) => s.moreAnswers, showMore, { id: "more-answers", hidden: "" });
  const element = el("section", { class: "card" }, notice, verdict, answers, more);
  const warning = message("plain", (s) => s.staleAnswers, button((s) => s.solveAgain, solve));

  /** The answers are there at once as text. The promise is for their pictures and moves. */
  async function show(engine: Engine, { puzzle, rules }: Posed, report: Report, limit: number): Promise<void> {
    const items = report.solutions.map((solution) => answerItem(report, solution));
    element.hidden = false;
    fill(verdict, ...summary(report, rules, retry));
    fill(answers, ...items.map((item) => item.element)).hidden = items.length === 0;
    more.hidden = items.length < limit || (report.complete && report.count === items.length);
    if (items.length === 0) return;
    const illustrations = await engine.illustrations(puzzle, rules, limit);
    illustrations.forEach((illustration, index) => items[index]?.illustrate(illustration));
  }

  function clear(): void {
    fill(verdict, el("p", { class: "quiet" }, (s) => s.welcome));
    [element.hidden, answers.hidden, more.hidden] = [false, true, true];
  }

  function markStale(isStale: boolean): void {
    // Filling it anew would have it read out at each key.
    if (isStale !== notice.contains(warning)) fill(notice, isStale && warning);
  }

  const focus = () => verdict.querySelector("h2")?.focus({ preventScroll: true });

  clear();
  return { element, show, clear, markStale, focus };
}
