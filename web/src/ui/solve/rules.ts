// The form for the rules object (docs/records.md).

import type { Rules } from "../../engine/types";
import { button } from "../controls";
import { el, fill } from "../dom";
import type { Words } from "../language";
import { KINDS } from "../order-fields";
import { choice, flag, parseBase, parseGiven, printGiven, typed, type RuleControl } from "./rule-controls";

export function rulesForm() {
  const controls: RuleControl[] = [];

  function group(legend: Words | undefined, fields: RuleControl[], flags: RuleControl[]): HTMLElement {
    controls.push(...fields, ...flags);
    return el(
      legend ? "fieldset" : "div",
      { class: "stack" },
      legend && el("legend", {}, legend),
      el("div", { class: "pairs" }, ...fields.map((control) => control.element)),
      ...flags.map((control) => control.element),
    );
  }

  const general = group(
    undefined,
    [
      choice("rules", [["", (s) => s.usual], ["noi2003", "NOI 2003"], ["mathsticks", "MathSticks"]]),
      choice("kind", [["", (s) => s.automatic], ...KINDS]),
    ],
    [flag("leading_zeros")],
  );
  const sticks = group(
    (s) => s.sticks,
    [
      typed("move", (s) => s.fewest),
      typed("signs", "+-="),
      typed("add", "0"),
      typed("remove", "0"),
      choice("font", [["", (s) => s.usual], ["either-one", (s) => s.fontEitherOne], ["loose", (s) => s.fontLoose]]),
    ],
    (["new_digits", "roman", "leading_plus", "upside_down", "largest", "smallest"] as const).map(flag),
  );
  const letters = group(
    (s) => s.letters,
    [typed("base", "10", parseBase), typed("digits", "0123456789"), typed("given", "M=1, O=0", parseGiven, printGiven)],
    (["case_sensitive", "no_zero_words", "exclude_given", "exclude_letters"] as const).map(flag),
  );

  const summary = el("summary");
  const reset = button((s) => s.resetRules, () => write({}));
  const element = el("details", { id: "rules" }, summary, el("div", { class: "stack" }, general, sticks, letters, reset));
  /** Keys of a link that have no control. They go to the engine, which names them as errors. */
  let strangers: [string, unknown][] = [];

  function count(): void {
    const changed = controls.filter((control) => control.isSet()).length + strangers.length;
    fill(summary, (s) => (changed > 0 ? s.rulesChanged(changed) : s.rules));
  }

  function write(rules: Rules): void {
    for (const control of controls) control.write(rules[control.key]);
    strangers = Object.entries(rules).filter(([key]) => !controls.some((control) => control.key === key));
    count();
  }

  function read(): Rules {
    const entries = controls.map((control): [string, unknown] => [control.key, control.read()]);
    return Object.fromEntries([...entries, ...strangers].filter(([, value]) => value !== undefined));
  }

  element.addEventListener("input", count);
  count();
  return { element, read, write };
}
