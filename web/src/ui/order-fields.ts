// The choice of kind and difficulty for new puzzles.

import { ORDER_LABELS, RULE_OPTIONS } from "../engine/options";
import type { Order } from "../engine/types";
import { field, select, type Choice } from "./controls";
import { said } from "./language";
import type { Strings } from "./strings/en";

/** A kind of puzzle as a schoolbook would name it. */
export type Topic = keyof Strings["topics"];

const HARDEST = 5;
const GRADES = [1, 2, 3, 4, HARDEST].map((grade): Choice => [String(grade), (s) => s.grades[grade - 1] ?? ""]);

/** What each orders, and its hardest grade if it does not reach the top. */
const TOPICS: Record<Topic, Omit<Order, "n" | "seed"> & { hardest?: number }> = {
  sticks: { kind: "sticks" },
  roman: { kind: "sticks", roman: true },
  shapes: { kind: "shapes", hardest: 4 },
  signs: { kind: "signs" },
  letters: { kind: "letters" },
  grid: { kind: "grid" },
  addition: { kind: "skeleton", operation: "addition", hardest: 3 },
  subtraction: { kind: "skeleton", operation: "subtraction", hardest: 3 },
  multiplication: { kind: "skeleton", operation: "multiplication" },
  division: { kind: "skeleton", operation: "division" },
  skeleton: { kind: "skeleton" },
  root: { kind: "skeleton", operation: "root" },
};

export function topicOfOrder(order: Order): Topic | undefined {
  const isLike = (topic: Topic) => (["kind", "roman", "operation"] as const).every((key) => TOPICS[topic][key] === order[key]);
  return (Object.keys(TOPICS) as Topic[]).find(isLike);
}

/** Short enough to copy by hand. */
export const randomSeed = (): number => Math.floor(Math.random() * 1e6);

export type OrderFields = ReturnType<typeof orderFields>;

export function orderFields(name: string) {
  const kind = select(`${name}-kind`, (Object.keys(TOPICS) as Topic[]).map((topic) => [topic, (s) => s.topics[topic]]));
  const difficulty = select(`${name}-difficulty`, [["", (s) => s.anyDifficulty], ...GRADES]);
  const topic = () => kind.value as Topic;
  const grade = () => Number(difficulty.value) || undefined;

  function chosen() {
    const { hardest = HARDEST, ...wanted } = TOPICS[topic()];
    return { hardest, wanted };
  }

  /** Without a grade, any will do. One that the kind does not reach is lowered. */
  function setGrade(value?: number): void {
    const { hardest } = chosen();
    for (const option of difficulty.options) option.disabled = Number(option.value) > hardest;
    difficulty.value = value ? String(Math.min(value, hardest)) : "";
  }

  function setKind(value: Topic): void {
    kind.value = value;
    setGrade(grade());
  }

  kind.addEventListener("change", () => setGrade(grade()));
  return {
    fields: [field(said(RULE_OPTIONS.kind.label), kind), field(said(ORDER_LABELS.difficulty), difficulty)],
    kind,
    difficulty,
    topic,
    setKind,
    grade,
    setGrade,
    order: (n: number, seed: Order["seed"]): Order => ({
      ...chosen().wanted,
      n,
      seed,
      ...(difficulty.value ? { difficulty: difficulty.value } : {}),
    }),
  };
}
