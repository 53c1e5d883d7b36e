// The rules of an example or a suggestion last as long as its puzzle, unless the visitor takes them over.

import { RULE_OPTIONS, type Rules } from "../../engine/options";
import { button } from "../controls";
import { el, fill } from "../dom";
import type { Posed } from "../link";
import { message } from "../messages";
import { EXAMPLES } from "./examples";
import { isSamePosed } from "./posed";

export interface Loan {
  /** The visitor's, which come back. */
  own: Rules;
  all: Rules;
}

export function lentRules(write: (rules: Rules) => void) {
  const element = el("div", { id: "lent-rules", class: "live", role: "status" });
  let loan: Loan | undefined;

  /** Without a loan, the rules in the form are the visitor's own. */
  function set(given?: Loan): void {
    loan = given;
    fill(element);
  }

  /** An example is known by its content, since it may come as a link. */
  function opened(posed: Posed): void {
    set(EXAMPLES.some(([, example]) => isSamePosed(example, posed)) ? { own: {}, all: posed.rules } : undefined);
  }

  function takeBack(): void {
    if (!loan) return;
    const { own, all } = loan;
    const labels = (Object.keys(all) as (keyof Rules)[]).filter((key) => all[key] !== own[key]).map((key) => RULE_OPTIONS[key].label);
    loan = undefined;
    if (labels.length === 0) return;
    write(own);
    const keep = button((s) => s.keepLentRules, () => {
      set();
      write(all);
    });
    fill(element, message("plain", (s) => s.lentRulesOff(labels.map((label) => label[s.lang])), keep));
  }

  const suggested = (before: Rules, all: Rules) => set({ own: loan?.own ?? before, all });
  return { element, opened, suggested, set, save: () => loan, takeBack };
}
