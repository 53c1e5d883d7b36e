// The Make tab.

import { button, enable } from "../controls";
import { el, fill } from "../dom";
import { readFields, writeFields, type Fields } from "../fields";
import { History } from "../history";
import { onLanguage } from "../language";
import type { Content } from "../link";
import { message, Refusal } from "../messages";
import type { Page, Panel } from "../panel";
import type { SharedSet } from "../shared-set";
import { Task } from "../task";
import { draw, entryOf, received, replacement, type Entry, type PuzzleSet } from "./entries";
import { setList } from "./list";
import { orderForm } from "./order-form";
import { typedForm } from "./typed";
import { worksheetForm } from "./worksheet";

/** So many states of the set can be undone after a reload. A browser's storage is small. */
const STATES_KEPT = 10;

interface Work {
  sets: PuzzleSet[];
  arriving?: SharedSet;
  fields: Fields;
}

export function makePanel(page: Page): Panel<Work> {
  const sets = new History<PuzzleSet>({ entries: [] }, show);
  /** The set of a link, while its puzzles are being solved. */
  let arriving: SharedSet | undefined;

  const task = new Task("make", () => order.submit);
  const listTask = new Task("set", () => list.element);
  const typedTask = new Task("own", () => typed.add);
  const order = orderForm(generate, task);
  const typed = typedForm(addTyped, el("div", { class: "stack" }, typedTask.status, typedTask.stopButton));
  const worksheet = worksheetForm(shared);
  const list = setList({ play: ({ puzzle, rules }) => page.go("play", { posed: { puzzle, rules } }), replace, edited: (entries) => change({ entries }) });
  const summary = el("div", { id: "set-summary", role: "status" });
  const undo = button((s) => s.undo, takeBack, { id: "undo-set", class: "plain" });
  const toSheet = button((s) => s.toWorksheet, worksheet.reveal, { class: "plain" });
  const head = el("div", { class: "row spread" }, summary, el("div", { class: "row" }, undo, toSheet));
  const cards = el("section", { class: "card" }, head, listTask.status, listTask.stopButton, list.element);
  const forms = el("div", { class: "stack" }, order.element, typed.element);
  const element = el("div", { class: "columns" }, forms, el("div", { class: "stack" }, cards, worksheet.element));

  function shared(): SharedSet {
    const { entries, orders } = sets.now;
    return { puzzles: entries.map(({ puzzle, rules, order }) => ({ puzzle, rules, order })), orders, sheet: worksheet.choices.read() };
  }

  function show(): void {
    const { entries, orders = [] } = sets.now;
    const isEmpty = entries.length === 0;
    [order.add.hidden, toSheet.hidden, undo.hidden] = [isEmpty, isEmpty, isEmpty && !sets.canUndo];
    enable(undo, sets.canUndo);
    list.show(entries);
    const seed = orders.length === 1 && el("p", { class: "quiet" }, (s) => s.madeFrom(String(orders[0]?.seed)));
    const earlier = sets.positions.at(-2)?.entries ?? [];
    const isKept = ({ key }: Entry) => entries.some((entry) => entry.key === key);
    const replaced = !isEmpty && earlier.length > 1 && !earlier.some(isKept) && el("p", { class: "quiet" }, (s) => s.replacedSet);
    fill(summary, isEmpty ? el("p", { class: "quiet" }, (s) => s.makeWelcome) : el("h2", {}, (s) => s.made(entries.length)), seed, replaced);
  }

  function changed(): void {
    arriving = undefined;
    worksheet.refresh();
    page.changed();
  }

  function change(next: PuzzleSet): void {
    sets.push(next);
    changed();
  }

  function takeBack(): void {
    listTask.cancel();
    sets.undo();
    changed();
  }

  function revealSet(): void {
    if (cards.getBoundingClientRect().top > innerHeight * 0.8) cards.scrollIntoView();
  }

  function generate(isAdded: boolean): void {
    listTask.cancel();
    task.run(async (engine) => {
      const asked = order.read();
      const made = await draw(engine, asked, isAdded ? sets.now.entries : []);
      if (made.length === 0) throw new Refusal((s) => (asked.words ? s.noneFromWords : s.noneFound));
      const { entries, orders } = sets.now;
      change(isAdded ? { entries: [...entries, ...made], orders: orders && [...orders, asked] } : { entries: made, orders: [asked] });
      if (made.length < asked.n) return message("plain", (s) => s.fewer(made.length, asked.n));
      if (isAdded) return message("good", (s) => s.addedMore(made.length, sets.now.entries.length));
      revealSet();
    });
  }

  function replace(entry: Entry): void {
    listTask.run(async (engine) => {
      const other = await replacement(engine, entry, sets.now.entries);
      if (!other) throw new Refusal((s) => s.noOther);
      change({ entries: sets.now.entries.map((own) => (own === entry ? other : own)) });
    });
  }

  function addTyped(): void {
    typedTask.run(async (engine) => {
      const { puzzle, rules } = typed.read();
      const appraisal = await engine.appraise(puzzle, rules);
      if (appraisal.status !== "solved") return message("error", (s) => s.ownUnsolvable, ...(appraisal.notes ?? []));
      const { entries } = sets.now;
      const twin = entries.findIndex(({ key }) => key === appraisal.key);
      if (twin >= 0) throw new Refusal((s) => s.givesAway(twin + 1));
      typed.clear();
      change({ entries: [...entries, entryOf(appraisal, rules)] });
      return message("good", (s) => s.addedAs(entries.length + 1), ...(appraisal.notes ?? []));
    }, typed.text.value);
  }

  /** The set that was there before can be had back with Undo. */
  function receive(set: SharedSet): void {
    listTask.run(async (engine) => {
      const { entries, dropped } = await received(engine, set);
      worksheet.choices.write(set.sheet);
      change({ entries, orders: dropped.length > 0 ? undefined : set.orders });
      revealSet();
      return dropped.length > 0 && message("error", (s) => s.droppedFromLink(dropped));
    });
  }

  function open({ set }: Content = {}): void {
    arriving = set ?? arriving;
    if (arriving) receive(arriving);
    else worksheet.refresh();
  }

  function content(): Content {
    const set = arriving ?? shared();
    if (set.puzzles.length === 0) throw new Refusal((s) => s.noSet);
    return { set };
  }

  function restore(work: Work): void {
    for (const running of [task, listTask, typedTask]) running.cancel();
    writeFields(element, work.fields);
    sets.restore(work.sets);
    arriving = work.arriving;
  }

  listTask.stopButton.addEventListener("click", changed);
  typed.element.addEventListener("input", () => typedTask.cancel());
  worksheet.element.addEventListener("change", () => page.changed());
  onLanguage(() => element.hidden || worksheet.refresh());
  show();
  return { element, open, content, save: () => ({ sets: sets.positions.slice(-STATES_KEPT), arriving, fields: readFields(element) }), restore };
}
