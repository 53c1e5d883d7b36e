// The difficulty of the next puzzle: the one that the player chose, raised by wins at that kind.

import type { OrderFields, Topic } from "../order-fields";

const WINS_A_GRADE = 2;

export interface Progress {
  /** Without it any difficulty will do, and wins change nothing. */
  chosen?: number;
  /** A grade for one kind says nothing about another. */
  wins: Partial<Record<Topic, number>>;
}

export function levels(choices: OrderFields) {
  let progress: Progress = { chosen: 1, wins: {} };
  const wins = () => progress.wins[choices.topic()] ?? 0;

  function show(): void {
    choices.setGrade(progress.chosen && progress.chosen + Math.floor(wins() / WINS_A_GRADE));
  }

  /** Returns the new grade, if the win has raised it. */
  function count(worth: number): number | undefined {
    const before = choices.grade();
    progress.wins[choices.topic()] = wins() + worth;
    show();
    return choices.grade() === before ? undefined : choices.grade();
  }

  function setKind(topic: Topic): void {
    choices.setKind(topic);
    show();
  }

  function restore(saved: Progress): void {
    progress = saved;
    show();
  }

  choices.kind.addEventListener("change", show);
  choices.difficulty.addEventListener("change", () => (progress = { chosen: choices.grade(), wins: {} }));
  show();
  return { count, stepDown: () => void count(-WINS_A_GRADE), setKind, save: () => progress, restore };
}
