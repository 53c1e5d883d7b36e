// The puzzles of a set, of which no two give each other away.

import { EngineError, type Engine } from "../../engine/client";
import { ENGINE_FAILED } from "../../engine/protocol";
import type { Appraisal, Order, Rules } from "../../engine/types";
import { randomSeed } from "../order-fields";
import type { SharedSet } from "../shared-set";

/** How often an order is placed anew for puzzles that the set lacks. */
const ROUNDS = 6;
/** A replacement is picked from so many. */
const CANDIDATES = 8;

export interface Entry extends Pick<Appraisal, "puzzle" | "kind" | "key" | "difficulty" | "question"> {
  rules: Rules;
  hasSeveralAnswers: boolean;
  /** What made it, unless it was typed. */
  order?: Order;
}

export interface PuzzleSet extends Pick<SharedSet, "orders"> {
  entries: Entry[];
}

export function entryOf({ puzzle, kind, key, difficulty, question, count }: Appraisal, rules: Rules, order?: Order): Entry {
  return { puzzle, rules, kind, key, difficulty, question, hasSeveralAnswers: !question && count > 1, order };
}

/** Solves each puzzle of a link, which may have been altered. `dropped` are the numbers of those with no answer. */
export async function received(engine: Engine, { puzzles }: SharedSet): Promise<{ entries: Entry[]; dropped: number[] }> {
  const entries: Entry[] = [];
  const dropped: number[] = [];
  for (const [index, { puzzle, rules, order }] of puzzles.entries()) {
    const appraisal = await engine.appraise(puzzle, rules).catch((error: unknown) => {
      if (!(error instanceof EngineError) || error.code === ENGINE_FAILED) throw error;
    });
    if (appraisal?.status === "solved") entries.push(entryOf(appraisal, rules, order));
    else dropped.push(index + 1);
  }
  return { entries, dropped };
}

/** Up to `order.n` puzzles with keys that `others` lack. */
export async function draw(engine: Engine, order: Order, others: Entry[]): Promise<Entry[]> {
  const keys = new Set(others.map(({ key }) => key));
  const drawn: Entry[] = [];
  for (let round = 0; round < ROUNDS && drawn.length < order.n; round++) {
    const seed = BigInt.asUintN(64, BigInt(order.seed) + BigInt(round)).toString();
    const made = await engine.generate({ ...order, seed, varied: true });
    for (const puzzle of made) {
      if (drawn.length < order.n && !keys.has(puzzle.key)) drawn.push(entryOf(puzzle, puzzle.rules, order));
      keys.add(puzzle.key);
    }
    // An order that falls short has given all that it has.
    if (made.length < order.n) break;
  }
  return drawn;
}

/** Another puzzle like this one. */
export async function replacement(engine: Engine, { order }: Entry, set: Entry[]): Promise<Entry | undefined> {
  if (!order) return undefined;
  // The number of puzzles that a varied order asks for sets the size of its sums.
  const n = order.kind === "sticks" ? Math.max(order.n, CANDIDATES) : 1;
  const [other] = await draw(engine, { ...order, n, seed: randomSeed() }, set);
  return other;
}
