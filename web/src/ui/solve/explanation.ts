// The explanation, given a step at a time under a picture that keeps up with it.

import type { Inference, Report } from "../../engine/types";
import { button, enable } from "../controls";
import { el, fill, set } from "../dom";
import { onLanguage } from "../language";
import type { Posed } from "../link";
import { stepItem } from "../step";
import { Task } from "../task";
import { figureFor } from "./choose-figure";
import type { Figure } from "./figure";

/** The engine derives each solution of a puzzle that has up to this many. */
const MOST_DERIVED = 20;

/** Where a reader is in the steps. */
export interface Place {
  every: boolean;
  shown: number;
  current: number;
}

const OUTSET: Place = { every: false, shown: 1, current: 0 };

export function explanation() {
  let subject: { posed: Posed; report: Report } | undefined;
  let every = false;
  let steps: Inference[] = [];
  let figure: Figure | undefined;
  /** How many steps are listed, and the index of the one in the picture. */
  let shown = 1;
  let current = 0;

  const heading = el("h2", { tabindex: -1 }, (s) => s.explanation);
  const task = new Task("explain", () => heading);
  const grade = el("p", { class: "quiet" });
  // It may scroll, so the keyboard has to reach it.
  const picture = el("div", { id: "step-picture", role: "img", tabindex: 0, hidden: "" });
  const list = el("ol", { id: "steps", class: "steps", "aria-live": "polite" });
  const previous = button((s) => s.previousStep, () => goTo(current - 1), { id: "previous-step" });
  const next = button((s) => s.nextStep, () => goTo(current + 1), { id: "next-step" });
  const all = button((s) => s.allSteps, showAll, { id: "all-steps" });
  const each = button((s) => s.deriveEach, deriveEach, { id: "derive-each", hidden: "" });
  const buttons = el("div", { id: "step-buttons", class: "row" }, previous, next, all, task.stopButton);
  // The buttons stick within this, so that they never cover the heading or the picture.
  const body = el("div", { class: "stack" }, list, each, task.status, buttons);
  const element = el("section", { class: "card", hidden: "" }, el("div", {}, heading, grade), picture, body);

  function select(index: number): void {
    current = index;
    shown = Math.max(shown, index + 1);
    list.append(...steps.slice(list.children.length, shown).map(stepItem));
    [...list.children].forEach((item, at) => set(item, { "aria-current": at === index ? "step" : undefined }));
    figure?.show(index);
    set(picture, { "aria-label": (s) => s.afterStep(index + 1) });
    enable(previous, index > 0 && steps.length > 0);
    enable(next, index + 1 < steps.length);
    enable(all, shown < steps.length);
    const isFew = subject !== undefined && subject.report.count <= MOST_DERIVED;
    each.hidden = every || !isFew || shown < steps.length || steps.at(-1)?.rule !== "fork";
  }

  /** The picture and the buttons stay at the edges of the window, so the step must come between them. */
  function goTo(index: number): void {
    select(index);
    list.style.setProperty("--above", `${picture.offsetHeight}px`);
    list.style.setProperty("--below", `${buttons.offsetHeight}px`);
    const item = list.children[index];
    const isTall = item && item.clientHeight > innerHeight - picture.offsetHeight - buttons.offsetHeight;
    item?.scrollIntoView({ block: isTall ? "start" : "nearest" });
  }

  function showAll(): void {
    select(steps.length - 1);
  }

  /** The steps before the fork may change too, so they start again. */
  function deriveEach(): void {
    [every, shown, current] = [true, 1, 0];
    load();
    heading.focus();
  }

  /** `then` runs once the steps and their picture are there. */
  function load(then?: () => void): void {
    task.cancel();
    [steps, figure] = [[], undefined];
    fill(list);
    fill(grade);
    fill(picture).hidden = true;
    select(current);
    element.hidden = !subject;
    if (!subject) return;
    const { posed, report } = subject;
    task.run(async (engine) => {
      const told = await engine.explain(posed.puzzle, posed.rules, every ? { every } : {});
      steps = told.steps;
      if (told.complete && told.status === "solved") fill(grade, (s) => s.graded(told.difficulty));
      select(Math.max(0, Math.min(current, steps.length - 1)));
      figure = await figureFor(engine, posed, told, report);
      fill(picture, figure?.element).hidden = !figure;
      figure?.show(current);
      then?.();
    }, posed.puzzle);
  }

  /** Explains a puzzle that has been solved, or with none goes away. */
  function show(solved?: typeof subject, place = OUTSET): void {
    subject = solved;
    ({ every, shown, current } = place);
    load(current > 0 ? () => goTo(current) : undefined);
  }

  list.addEventListener("click", ({ target }) => {
    const index = [...list.children].findIndex((item) => item.contains(target as Node));
    if (index >= 0) select(index);
  });
  onLanguage(() => load());
  return { element, show, place: (): Place => ({ every, shown, current }) };
}
