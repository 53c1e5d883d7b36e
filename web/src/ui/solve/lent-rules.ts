// The rules of an example last as long as its puzzle, unless the visitor takes them over.

import { RULE_OPTIONS, type Rules } from "../../engine/options";
import { button } from "../controls";
import { el, fill } from "../dom";
import type { Posed } from "../link";
import { message } from "../messages";
import { EXAMPLES } from "./examples";
import { isSamePosed } from "./posed";

export function exampleRules(write: (rules: Rules) => void) {
  const element = el("div", { id: "example-rules", class: "live", role: "status" });
  let lent: Rules = {};

  /** From now on the rules in the form are the visitor's own. */
  function forget(): void {
    lent = {};
    fill(element);
  }

  /** An example is known by its content, since a reload brings it back as a link. */
  function opened(posed: Posed): void {
    forget();
    if (EXAMPLES.some(([, example]) => isSamePosed(example, posed))) lent = posed.rules;
  }

  function takeBack(): void {
    const rules = lent;
    const labels = (Object.keys(rules) as (keyof Rules)[]).map((key) => RULE_OPTIONS[key].label);
    if (labels.length === 0) return;
    lent = {};
    write({});
    const keep = button((s) => s.keepExampleRules, () => {
      forget();
      write(rules);
    });
    fill(element, message("plain", (s) => s.exampleRulesOff(labels.map((label) => label[s.lang])), keep));
  }

  return { element, opened, forget, takeBack };
}
