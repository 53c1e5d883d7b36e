// What a report comes to, in the words of the command line.

import type { Report, Rules } from "../../engine/types";
import type { Strings } from "../strings/en";

/** The moves that a rule set allows. */
const MOVES_OF_SETS: Partial<Record<NonNullable<Rules["rules"]>, string>> = { noi2003: "1", mathsticks: "1..2" };

const movesAllowed = ({ move, rules }: Rules) => move ?? (rules && MOVES_OF_SETS[rules]);
const seeksFewest = (rules: Rules) => (movesAllowed(rules) ?? rules.add ?? rules.remove) === undefined;

function movesVary(rules: Rules): boolean {
  const [least, most = least] = String(movesAllowed(rules) ?? 0).split("..");
  return Number(least) !== Number(most);
}

/** The answer to the question, if one was asked, and then what is known of the solutions. */
export function headlines(report: Report, rules: Rules, s: Strings): string[] {
  const best = bestNumber(report, rules, s);
  return best ? [best] : [...answer(report, rules, s), verdict(report, rules, s)];
}

function bestNumber({ kind, status, solutions: [best] }: Report, { largest, smallest }: Rules, s: Strings) {
  if (kind !== "sticks" || status !== "solved" || !best || !(largest || smallest)) return undefined;
  const number = best.upside_down ? s.turned(best.equation) : best.equation;
  return largest ? s.largestNumber(number) : s.smallestNumber(number);
}

/** An unfinished search may have missed values. */
function answer({ kind, question, values = [], status }: Report, { largest, smallest }: Rules, s: Strings): string[] {
  const [first] = values;
  if (question === undefined || first === undefined) return [];
  if (largest || smallest) return kind === "sticks" ? [] : [(largest ? s.largestIs : s.smallestIs)(question, first)];
  if (status !== "solved") return [s.someValues(question, values)];
  return [values.length === 1 ? s.valueIs(question, first) : s.allValues(question, values)];
}

function verdict(report: Report, rules: Rules, s: Strings): string {
  const { kind, status, count, moves } = report;
  if (status === "unsolvable") return report.note_codes?.includes("one-digit-each") ? s.noSolutionInDigits : s.noSolution;
  if (count === 0) return s.undecided;
  if (isAlreadyTrue(report, rules)) return s.alreadyTrue;
  const counted = howMany(report, s);
  if (kind !== "sticks" || moves === undefined) return counted;
  if (seeksFewest(rules) || (movesVary(rules) && count === 1)) return s.inMoves(counted, moves);
  return movesVary(rules) ? s.shortestInMoves(counted, moves) : counted;
}

/** Only a complete search may claim "unique". */
function howMany({ status, complete, count }: Report, s: Strings): string {
  if (status !== "solved") return s.undecidedWith(count);
  if (!complete) return s.atLeast(count);
  return count === 1 ? s.unique : s.solutions(count);
}

/** Whether the puzzle as it lies is all that there is to show. */
function isAlreadyTrue({ status, moves, complete, count, solutions: [only] }: Report, rules: Rules): boolean {
  const isNoneTurned = !rules.upside_down || (complete && count === 1 && !only?.upside_down);
  return status === "solved" && moves === 0 && seeksFewest(rules) && isNoneTurned;
}
