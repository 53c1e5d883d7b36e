// The Solve tab.

import type { Engine } from "../../engine/client";
import type { Report, Rules } from "../../engine/types";
import { button, field, form, VERBATIM } from "../controls";
import { el } from "../dom";
import { onLanguage } from "../language";
import type { Content, Posed } from "../link";
import { Refusal, unlessRefusal } from "../messages";
import type { Page, Panel } from "../panel";
import { Task } from "../task";
import { EXAMPLES } from "./examples";
import { explanation, type Place } from "./explanation";
import { lentRules, type Loan } from "./lent-rules";
import { isSamePosed } from "./posed";
import { resultCard } from "./result";
import { rulesForm } from "./rules";

/** How many answers are listed at first. Each request for more doubles it. */
const FIRST_ANSWERS = 12;

interface Question {
  asked: Posed;
  limit: number;
  /** Where the steps are to open. */
  place?: Place;
  report?: Report;
}

interface Work {
  draft: Posed;
  hasRulesOpen: boolean;
  loan?: Loan;
  last?: Omit<Question, "report">;
}

export function solvePanel(page: Page): Panel<Work> {
  /** The last question, which the form may no longer hold. */
  let last: Question | undefined;
  let isRestored = false;
  const input = el("textarea", { id: "puzzle", rows: 2, wrap: "off", placeholder: "6+4=4", ...VERBATIM });
  const rules = rulesForm(() => {
    lent.set();
    markStale();
  });
  const lent = lentRules((given) => {
    rules.write(given);
    markStale();
    input.focus();
  });
  const submit = el("button", { id: "solve", class: "primary" }, (s) => s.solve);
  const task = new Task("solve", () => submit);
  const actions = el("div", { class: "row" }, submit, button((s) => s.playThis, play, { id: "play-this" }), task.stopButton);
  const steps = explanation();
  const result = resultCard({ solve: () => solve(result.focus), showMore, retry });
  const outcome = el("div", { class: "stack" }, result.element, steps.element);

  function read(): Posed {
    // Leading spaces line up a layout's columns.
    const puzzle = input.value.trimEnd();
    if (!puzzle) throw new Refusal((s) => s.noPuzzle);
    return { puzzle, rules: rules.read() };
  }

  const posed = () => unlessRefusal(read);

  function forgetAnswers(): void {
    task.cancel();
    steps.show();
    result.clear();
    last = undefined;
    markStale();
  }

  /** `then` runs once the answers are listed. */
  function solve(then?: () => void): void {
    forgetAnswers();
    result.element.hidden = true;
    run(async (engine) => list(engine, (last = { asked: read(), limit: FIRST_ANSWERS }), then), input.value);
    page.changed();
  }

  /** An error is brought into view, and one about a rule stands under its control. */
  function run(work: (engine: Engine) => Promise<void>, puzzle: string): void {
    rules.acquit();
    if (actions.nextElementSibling !== task.status) actions.after(task.status);
    task.run(async (engine) => {
      try {
        await work(engine);
      } catch (error) {
        rules.blame(error, task.status);
        // By then the task has shown it.
        requestAnimationFrame(() => task.status.querySelector(".error")?.scrollIntoView({ block: "nearest" }));
        throw error;
      }
    }, puzzle);
  }

  async function list(engine: Engine, question: Question, then?: () => void): Promise<void> {
    const { asked, limit } = question;
    const isNew = !question.report;
    const report = (question.report = await engine.solve(asked.puzzle, asked.rules, limit));
    const illustrated = result.show(engine, asked, report, limit);
    markStale();
    if (isNew) {
      const { top } = result.element.getBoundingClientRect();
      if (top < 0 || top > innerHeight * 0.8) result.element.scrollIntoView();
      steps.show({ posed: asked, report }, question.place);
    }
    then?.();
    await illustrated;
  }

  /** Keeps the list and the steps meanwhile, and so the reader's place in them. */
  function relist(question: Question): void {
    run((engine) => list(engine, question), question.asked.puzzle);
  }

  /** Errors, notes, suggestions and moves are the engine's words, so another language takes another call. */
  function translate(): void {
    if (!last) return;
    const { notes, suggestions, solutions } = last.report ?? {};
    if (task.isWordedByEngine || notes?.length || suggestions?.length || solutions?.some((one) => one.steps?.length)) relist(last);
  }

  function showMore(): void {
    if (!last?.report) return;
    last.limit = last.report.solutions.length * 2;
    relist(last);
  }

  function retry(other: Rules, puzzle?: string): void {
    lent.suggested(last?.asked.rules ?? {}, other);
    if (puzzle) input.value = puzzle;
    fit();
    rules.write(other);
    solve(result.focus);
  }

  function markStale(): void {
    const now = posed();
    const isStale = last?.report !== undefined && !(now && isSamePosed(now, last.asked));
    outcome.classList.toggle("stale", isStale);
    result.markStale(isStale);
  }

  function play(): void {
    const asked = posed();
    if (asked) page.go("play", { posed: asked });
    // Solving says what is wrong with the form.
    else solve();
  }

  function fit(): void {
    input.rows = Math.min(Math.max(input.value.split("\n").length, 2), 20);
  }

  function write(given: Posed): void {
    input.value = given.puzzle;
    rules.write(given.rules);
    lent.opened(given);
    fit();
  }

  function open({ posed: given }: Content = {}): void {
    if (given) {
      write(given);
      solve();
    } else if (isRestored && last) {
      result.element.hidden = true;
      relist(last);
    }
    isRestored = false;
  }

  function save(): Work {
    const question = last && { asked: last.asked, limit: last.limit, place: last.report ? steps.place() : last.place };
    return { draft: { puzzle: input.value, rules: rules.draft() }, hasRulesOpen: rules.element.open, loan: lent.save(), last: question };
  }

  function restore(work: Work): void {
    forgetAnswers();
    write(work.draft);
    lent.set(work.loan);
    rules.element.open = work.hasRulesOpen;
    [last, isRestored] = [work.last, true];
  }

  onLanguage(translate);
  // A search that was given up must not start again by itself.
  task.stopButton.addEventListener("click", () => (last = last?.report && last));
  input.addEventListener("input", () => {
    fit();
    lent.takeBack();
    markStale();
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    // A first row of a layout has no relation in it, so Enter goes on to the next row.
    const isEquation = /[=<>＝]/.test(input.value) && !input.value.includes("\n");
    if (!isEquation && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    solve();
  });

  const chips = EXAMPLES.map(([name, example]) => button(name, () => open({ posed: example }), { class: "chip" }));
  const question = form(
    () => solve(),
    { class: "card" },
    field((s) => s.puzzle, input, (s) => s.puzzleHelp),
    actions,
    task.status,
    lent.element,
    el("div", { class: "row", role: "group", "aria-labelledby": "examples" }, el("span", { id: "examples", class: "quiet" }, (s) => s.examples), ...chips),
    rules.element,
  );
  const element = el("div", { class: "columns" }, question, outcome);
  return { element, open, content: () => ({ posed: read() }), save, restore };
}
