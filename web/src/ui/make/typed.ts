// The form for a puzzle of the teacher's own, with its question.

import type { Rules } from "../../engine/types";
import { field, form, select, VERBATIM } from "../controls";
import { el } from "../dom";
import type { Posed } from "../link";
import { Refusal } from "../messages";

const AIMS = ["digits", "value", "largest", "smallest", "signs"] as const;

export function typedForm(submit: () => void, status: HTMLElement) {
  const text = el("textarea", { id: "own-puzzle", rows: 2, wrap: "off", placeholder: "SEND+MORE=MONEY", ...VERBATIM });
  const aim = select("own-aim", AIMS.map((name) => [name, (s) => s.aims[name]]));
  const ask = el("input", { id: "own-ask", placeholder: "A+B", ...VERBATIM });
  const askField = field((s) => s.ownAsk, ask);
  const add = el("button", { id: "add-own" }, (s) => s.addOwn);
  const showAsk = () => void (askField.hidden = ["digits", "signs"].includes(aim.value));
  aim.addEventListener("change", showAsk);
  showAsk();

  function read(): Posed {
    // Leading spaces line up a layout's columns.
    const puzzle = text.value.trimEnd();
    const asked = askField.hidden ? "" : ask.value.trim();
    if (!puzzle) throw new Refusal((s) => s.noOwnPuzzle);
    if (aim.value === "value" && !asked) throw new Refusal((s) => s.noOwnAsk);
    const rules: Rules = asked ? { ask: asked } : {};
    if (aim.value === "largest" || aim.value === "smallest") rules[aim.value] = true;
    if (aim.value === "signs") rules.kind = "signs";
    return { puzzle, rules };
  }

  function clear(): void {
    text.value = ask.value = "";
  }

  const element = form(
    submit,
    { class: "card" },
    el("h2", {}, (s) => s.own),
    field((s) => s.ownPuzzle, text),
    field((s) => s.ownAim, aim),
    askField,
    el("div", { class: "row" }, add),
    status,
  );
  return { element, add, read, clear, text };
}
