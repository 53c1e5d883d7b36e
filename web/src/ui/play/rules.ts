// The rules that a player has to know, beyond the aim of the game, as sentences.

import { RULE_OPTIONS, type Kind, type Rules } from "../../engine/options";
import { printGiven, RULE_KEYS } from "../solve/rule-controls";
import type { Strings } from "../strings/en";
import type { Game } from "./game";
import { gapSigns, namedSigns } from "../notation";

/** The aim or the usual sentences say these, or they only tell how the puzzle is typed. */
const SAID_ELSEWHERE: (keyof Rules)[] = [
  "rules", "kind", "move", "add", "remove", "largest", "smallest", "sticks", "signs", "leading_zeros", "shared_digits", "blanks", "join",
];

/** What the named sets change, as far as a player is told. */
const RULE_SETS: Record<string, Rules> = {
  noi2003: { signs: "none", leading_zeros: true },
  mathsticks: { signs: "+-", leading_zeros: true },
};

function usual(kind: Kind, rules: Rules, { unknowns }: Game, s: Strings): (string | false | undefined)[] {
  if (kind === "signs") return [s.ruleGaps(gapSigns(rules)), rules.join && s.ruleJoin, s.rulePrecedence];
  const zeros = !rules.roman && (rules.leading_zeros ? s.ruleZeros : s.ruleNoZeros);
  if (rules.sticks) return [s.rulePattern, zeros];
  if (!unknowns) {
    const signs = rules.signs === undefined ? undefined : namedSigns(rules.signs);
    return [!rules.largest && !rules.smallest && (signs?.length === 0 ? s.ruleFixedSigns : s.ruleSigns(signs)), zeros];
  }
  const { letters, hasBlanks, isGrid } = unknowns;
  const areShapes = !letters.some((letter) => /\p{L}/u.test(letter));
  return [
    isGrid && s.ruleGrid,
    letters.length > 0 && s.ruleLetters(areShapes, !rules.shared_digits),
    hasBlanks && s.ruleBlanks(!rules.distinct_blanks && !rules.each_digit),
    zeros,
  ];
}

function further(key: keyof Rules, rules: Rules, s: Strings): string {
  const { label, choices } = RULE_OPTIONS[key];
  const value = printGiven(rules[key]);
  // A font may be given as a whole file.
  const named = choices?.[value]?.[s.lang] ?? (value.includes("\n") ? s.custom : value);
  return s.ruleWith[key]?.(named) ?? s.ruleNamed(label[s.lang], rules[key] === true ? undefined : named);
}

export function rulesInWords(kind: Kind, given: Rules, game: Game, s: Strings): string {
  const rules = { ...RULE_SETS[given.rules ?? ""], ...given };
  const keys = RULE_KEYS.filter((key) => rules[key] && !SAID_ELSEWHERE.includes(key) && RULE_OPTIONS[key].kinds.includes(kind));
  return s.sentences([...usual(kind, rules, game, s).filter((sentence) => typeof sentence === "string"), ...keys.map((key) => further(key, rules, s))]);
}
