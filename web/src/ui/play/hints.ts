// Hints: one more step each time, of an explanation that starts where the player stands.

import type { Engine } from "../../engine/client";
import type { Inference } from "../../engine/types";
import { el, fill, set, type Child } from "../dom";
import { language, type Language, type Words } from "../language";
import { message } from "../messages";
import { stepItem } from "../step";
import type { Standpoint } from "./game";

/** The least height that the list is given, in pixels, and its distance from the foot of the screen. */
const LEAST_ROOM = 120;
const MARGIN = 12;

interface Reasoning {
  steps: Inference[];
  /** What is said once the steps have run out. */
  end: Words;
}

/** A board of matches says more than a diagram of it. */
const hintItem = (step: Inference, { isDrawn }: Standpoint) => stepItem(isDrawn ? { ...step, diagram: undefined } : step);

const keyOf = ({ puzzle, rules, guidance }: Standpoint) => JSON.stringify([puzzle, rules, guidance]);

async function reasoning(engine: Engine, { puzzle, rules, guidance }: Standpoint): Promise<Reasoning> {
  const { steps, complete } = await engine.explain(puzzle, rules, guidance);
  return { steps, end: (s) => (guidance && !complete ? s.useTheHints : s.noMoreHints) };
}

export function hints() {
  const list = el("ol", { id: "hints", class: "steps live", "aria-live": "polite", "aria-label": (s) => s.hints });
  let told: (Reasoning & { from: Standpoint; language: Language }) | undefined;

  let revealed: HTMLElement | undefined;

  async function explain(engine: Engine, from: Standpoint) {
    const asked = language();
    told = { ...(await reasoning(engine, from)), from, language: asked };
    fill(list);
    return told;
  }

  /** Gives the next hint, and returns what is to be said beside it. */
  async function give(engine: Engine, from: Standpoint): Promise<Child> {
    const { steps, end } = told && keyOf(told.from) === keyOf(from) ? told : await explain(engine, from);
    const step = steps[list.children.length];
    if (!step) return message("plain", end);
    // The list scrolls by itself, so that the board stays in view. The keyboard has to reach it.
    set(list, { tabindex: 0 }).append(hintItem(step, from));
    from.highlight(step.cells);
    return from.caveat && message("plain", from.caveat);
  }

  /** The list takes the room that is left on the screen, so that Hint stays under the finger from tap to tap. */
  function reveal(status: HTMLElement): void {
    const last = list.lastElementChild;
    if (!(last instanceof HTMLElement)) return;
    const room = innerHeight - MARGIN - list.getBoundingClientRect().top;
    const isNew = last !== revealed;
    revealed = last;
    if (!isNew) return status.scrollIntoView({ block: "nearest" });
    list.style.maxHeight = `${Math.max(room, LEAST_ROOM)}px`;
    list.scrollTop = last.offsetTop;
    if (room < LEAST_ROOM) scrollBy(0, LEAST_ROOM - room);
  }

  /** Puts the hints so far into the current language. */
  async function translate(engine: Engine): Promise<void> {
    if (!told || told.language === language()) return;
    const count = list.children.length;
    const { steps, from } = await explain(engine, told.from);
    list.append(...steps.slice(0, count).map((step) => hintItem(step, from)));
    list.scrollTop = list.scrollHeight;
  }

  function clear(): void {
    told?.from.highlight([]);
    told = undefined;
    fill(set(list, { tabindex: undefined }));
  }

  /** Other hints stay when the position changes, since the player is filling in what they show. */
  function dropMistake(): void {
    if (told?.steps[0]?.rule === "mistake") clear();
  }

  return { element: list, give, reveal, translate, clear, dropMistake };
}
