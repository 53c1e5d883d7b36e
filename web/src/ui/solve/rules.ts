// The form for the rules object (docs/records.md).

import { EngineError } from "../../engine/client";
import { RULE_OPTIONS, type Kind, type Rules } from "../../engine/options";
import { button } from "../controls";
import { el, fill, set } from "../dom";
import { unlessRefusal } from "../messages";
import { BadRule, RULE_KEYS, ruleControl, type RuleControl } from "./rule-controls";

const KIND_LABELS = RULE_OPTIONS.kind.choices ?? {};

/** One group for each set of kinds that some options are for, in the order of their declarations. */
function groups(controls: RuleControl[]): HTMLElement[] {
  const byKinds = new Map<string, { kinds: Kind[]; fields: HTMLElement[]; flags: HTMLElement[] }>();
  for (const { key, element } of controls) {
    const { kinds, takes } = RULE_OPTIONS[key];
    const group = byKinds.get(kinds.join()) ?? { kinds, fields: [], flags: [] };
    byKinds.set(kinds.join(), group);
    (takes === "switch" ? group.flags : group.fields).push(element);
  }
  return [...byKinds.values()].map(({ kinds, fields, flags }) => {
    const isGeneral = kinds.length === Object.keys(KIND_LABELS).length;
    return el(
      isGeneral ? "div" : "fieldset",
      { class: "stack" },
      !isGeneral && el("legend", {}, (s) => kinds.map((kind) => KIND_LABELS[kind]?.[s.lang]).join(" · ")),
      fields.length > 0 && el("div", { class: "pairs" }, ...fields),
      ...flags,
    );
  });
}

/** `edited` is called when the visitor changes a rule. */
export function rulesForm(edited: () => void) {
  const controls = RULE_KEYS.map(ruleControl);
  const summary = el("summary");
  const reset = button((s) => s.resetRules, () => {
    write({});
    edited();
  });
  const element = el("details", { id: "rules" }, summary, el("div", { class: "stack" }, ...groups(controls), reset));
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

  function gather(valueOf: (control: RuleControl) => unknown): Rules {
    const entries = controls.map((control): [string, unknown] => [control.key, valueOf(control)]);
    return Object.fromEntries([...entries, ...strangers].filter(([, value]) => value !== undefined));
  }

  const read = () => gather((control) => control.read());
  /** For `write` alone: a rule that cannot be read stays as it was typed. */
  const draft = () => gather((control) => unlessRefusal(() => control.read()) ?? (control.isSet() ? control.input.value : undefined));

  /** If the error is about one rule, marks its control and moves `status`, which shows it, under that. */
  function blame(error: unknown, status: HTMLElement): void {
    const key = error instanceof BadRule ? error.key : error instanceof EngineError ? error.rule : undefined;
    const culprit = controls.find((control) => control.key === key);
    if (!culprit) return;
    element.open = true;
    culprit.element.after(status);
    set(culprit.input, { "aria-invalid": "true", "aria-describedby": status.id }).focus();
  }

  function acquit(): void {
    for (const { input } of controls) set(input, { "aria-invalid": undefined, "aria-describedby": undefined });
  }

  element.addEventListener("input", () => {
    count();
    edited();
  });
  count();
  return { element, read, draft, write, blame, acquit };
}
