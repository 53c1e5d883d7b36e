// The Play tab.

import type { Engine } from "../../engine/client";
import { button, enable, form } from "../controls";
import { el, fill, type Child } from "../dom";
import { readFields, writeFields, type Fields } from "../fields";
import { onLanguage } from "../language";
import type { Content, Posed } from "../link";
import { message, Refusal } from "../messages";
import { orderFields, randomSeed, type Topic } from "../order-fields";
import type { Page, Panel } from "../panel";
import { Task } from "../task";
import type { Game } from "./game";
import { hints } from "./hints";
import { levels, type Progress } from "./levels";
import { rulesInWords } from "./rules";
import { startGame, topicOf } from "./start";
import { judge } from "./verdict";

/** Calls `act` once a task's outcome is on the page. */
const whenShown = (act: () => void) => void requestAnimationFrame(act);

interface Work {
  posed?: Posed;
  /** The form may have moved on to the kind of the next game. */
  topic?: Topic;
  positions: unknown[];
  worth: number;
  progress: Progress;
  fields: Fields;
}

export function playPanel(page: Page): Panel<Work> {
  let posed: Posed | undefined;
  /** What the game starts with, once it is laid. */
  let positions: unknown[] = [];
  let topic: Topic | undefined;
  let isRestored = false;
  let game: Game | undefined;
  /** What this game is worth towards the next grade: 1, or half after a hint, or nothing once it has counted. */
  let worth = 0;

  const choices = orderFields("play");
  const level = levels(choices);
  const fresh = el("button", { id: "new-puzzle" }, (s) => s.newPuzzle);
  const task = new Task("play", () => fresh);
  const hintList = hints();
  const aim = el("h2", { id: "aim", "aria-live": "polite", tabindex: -1 });
  const terms = el("p", { id: "terms" });
  const stage = el("div");
  const help = el("p", { class: "quiet" });
  const check = button((s) => s.check, () => assess(true), { id: "check", class: "primary" });
  const undo = button((s) => s.undo, () => game?.history.undo(), { id: "undo", "aria-keyshortcuts": "Control+Z" });
  const restart = button((s) => s.restart, startAgain, { id: "restart" });
  const hint = button((s) => s.hint, giveHint, { id: "hint" });
  const next = button((s) => s.nextPuzzle, goOn, { id: "next-puzzle", class: "primary" });
  const stay = button((s) => s.stay, stayAtGrade, { id: "stay" });
  const promotion = el("div", { class: "row" });
  const onward = el("div", { class: "row" }, next, promotion);
  const buttons = el("div", { class: "row actions" }, check, hint, undo, restart, task.stopButton);
  const table = el("section", { class: "card" }, el("div", {}, aim, terms), stage, buttons, task.status, hintList.element, help);

  function refresh(isWon = false): void {
    enable(check, game !== undefined);
    enable(hint, game !== undefined && !isWon);
    for (const control of [undo, restart]) enable(control, game?.history.canUndo ?? false);
    table.classList.toggle("won", isWon);
  }

  function lay(laid?: Game, rules?: Child): void {
    game = laid;
    fill(aim, game?.aim ?? ((s) => s.play));
    fill(terms, rules);
    fill(stage, game?.element);
    fill(help, game?.help);
    fill(promotion);
    hintList.clear();
    refresh();
  }

  function pose(given?: Posed): void {
    [posed, positions, worth] = [given, [], 1];
    lay();
  }

  /** `setsKind` makes the next new puzzle one of this kind. */
  async function begin(engine: Engine, given: Posed, setsKind: boolean) {
    const report = await engine.solve(given.puzzle, given.rules, 1);
    if (setsKind) level.setKind((topic = topicOf(report, given)));
    const started = await startGame(engine, given, report, moved);
    started.history.restore(positions);
    lay(started, (s) => rulesInWords(report.kind, given.rules, started, s));
    if (table.getBoundingClientRect().top < 0) table.scrollIntoView();
    if (report.status === "unsolvable") return message("error", (s) => s.noSolution, ...(report.notes ?? []));
    return started.history.canUndo && verdict(engine, false);
  }

  function deal(): void {
    if (posed) page.startEntry();
    pose();
    topic = choices.topic();
    task.run(async (engine) => {
      const [made] = await engine.generate(choices.order(1, randomSeed()));
      if (!made) throw new Refusal((s) => s.noneFound);
      posed = { puzzle: made.puzzle, rules: made.rules };
      page.changed();
      return begin(engine, posed, false);
    });
  }

  function resume(given: Posed, setsKind: boolean): void {
    task.run((engine) => begin(engine, given, setsKind), given.puzzle);
  }

  function goOn(): void {
    aim.focus();
    deal();
  }

  function stayAtGrade(): void {
    level.stepDown();
    goOn();
  }

  function reward(): void {
    const raised = level.count(worth);
    worth = 0;
    if (raised) fill(promotion, el("span", {}, (s) => s.promoted(raised)), stay);
  }

  function moved(): void {
    hintList.dropMistake();
    if (game) assess(false);
  }

  function startAgain(): void {
    hintList.clear();
    game?.history.restart();
  }

  async function verdict(engine: Engine, isAsked: boolean): Promise<Child> {
    if (!posed || !game) return;
    await hintList.translate(engine);
    const { isWon, news } = await judge(engine, posed, game, isAsked, onward);
    refresh(isWon);
    if (isWon) {
      hintList.clear();
      reward();
    }
    if (isWon || isAsked) whenShown(() => task.status.scrollIntoView({ block: "nearest" }));
    return news;
  }

  function assess(isAsked: boolean): void {
    refresh();
    task.run((engine) => verdict(engine, isAsked));
  }

  function giveHint(): void {
    task.run(async (engine) => {
      if (!game) return;
      worth = Math.min(worth, 0.5);
      const news = await hintList.give(engine, await game.standpoint());
      whenShown(() => hintList.reveal(task.status));
      return news;
    });
  }

  /** A link to the game that is under way does not start it again. */
  function open({ posed: given }: Content = {}): void {
    const isNew = given !== undefined && JSON.stringify(given) !== JSON.stringify(posed);
    if (isNew) pose(given);
    if (!posed) deal();
    else if (isNew || isRestored || (given && !game)) resume(posed, given !== undefined);
    isRestored = false;
  }

  function content(): Content {
    if (!posed) throw new Refusal((s) => s.noGame);
    return { posed };
  }

  const save = (): Work => ({ posed, topic, positions: game?.history.positions ?? positions, worth, progress: level.save(), fields: readFields(another) });

  function restore(work: Work): void {
    task.cancel();
    lay();
    writeFields(another, work.fields);
    level.restore(work.progress);
    ({ posed, topic, positions, worth } = work);
    if (topic) level.setKind(topic);
    isRestored = true;
  }

  // After a drag the focus may be anywhere, so the whole page listens while the tab is shown.
  document.addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && event.key.toLowerCase() === "z";
    if (!isUndo || table.closest("[hidden]")) return;
    event.preventDefault();
    undo.click();
  });
  onLanguage(() => {
    if (game) assess(false);
    else if (posed && task.isWordedByEngine) resume(posed, false);
  });
  const another = form(deal, { class: "card another" }, el("h2", {}, (s) => s.another), el("div", { class: "pairs" }, ...choices.fields), fresh);
  return { element: el("div", { class: "columns wide-first" }, table, another), open, content, save, restore };
}
