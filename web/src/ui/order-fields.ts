// The choice of kind and difficulty for new puzzles.

import type { Kind, Order } from "../engine/types";
import { field, select, type Choice } from "./controls";

export const KINDS = (["sticks", "letters", "skeleton"] as const).map((kind): Choice => [kind, (s) => s[kind]]);
const GRADES = [1, 2, 3, 4, 5].map((grade): Choice => [String(grade), (s) => s.grades[grade - 1] ?? ""]);

/** Short enough to copy by hand. */
export const randomSeed = (): number => Math.floor(Math.random() * 1e6);

export function orderFields(name: string) {
  const kind = select(`${name}-kind`, KINDS);
  const difficulty = select(`${name}-difficulty`, [["", (s) => s.anyDifficulty], ...GRADES]);
  return {
    fields: [field((s) => s.kind, kind), field((s) => s.difficulty, difficulty)],
    setKind: (value: Kind) => void (kind.value = value),
    order: (n: number, seed: Order["seed"]): Order => ({
      kind: kind.value as Kind,
      n,
      seed,
      ...(difficulty.value ? { difficulty: difficulty.value } : {}),
    }),
  };
}
