// The form that orders new puzzles.

import { ORDER_LABELS } from "../../engine/options";
import type { Order } from "../../engine/types";
import { button, field, form, VERBATIM } from "../controls";
import { el } from "../dom";
import { said } from "../language";
import { Refusal } from "../messages";
import { orderFields, randomSeed } from "../order-fields";
import type { Task } from "../task";

const LARGEST_SEED = 2n ** 64n - 1n;

/** `generate` is told whether the puzzles are to join the set, or to start a new one. */
export function orderForm(generate: (isAdded: boolean) => void, task: Task) {
  const choices = orderFields("make");
  const number = el("input", { id: "make-number", type: "number", min: 1, max: 200, value: 6, required: "" });
  const seed = el("input", { id: "make-seed", inputmode: "numeric", placeholder: (s) => s.random, ...VERBATIM });
  const words = el("textarea", { id: "make-words", rows: 3, ...VERBATIM });
  const wordsField = field((s) => s.ownWords, words, (s) => s.ownWordsHelp);
  const submit = el("button", { id: "generate", class: "primary" }, (s) => s.generate);
  const add = button((s) => s.addMore, () => void (element.reportValidity() && generate(true)), { id: "add-more" });

  function read(): Order {
    const text = seed.value.normalize("NFKC").trim() || String(randomSeed());
    if (!/^\d+$/.test(text) || BigInt(text) > LARGEST_SEED) throw new Refusal((s) => s.badSeed);
    const asked = choices.order(number.valueAsNumber, text);
    const own = wordsField.hidden ? "" : words.value.replace(/[\s,;，、；]+/g, "\n").trim();
    return own ? { ...asked, words: own } : asked;
  }

  const element: HTMLFormElement = form(
    () => generate(false),
    { class: "card" },
    el("h2", {}, (s) => s.set),
    el("div", { class: "pairs" }, ...choices.fields, field(said(ORDER_LABELS.n), number), field(said(ORDER_LABELS.seed), seed)),
    wordsField,
    el("div", { class: "row" }, submit, add, task.stopButton),
    task.status,
  );
  const showWords = () => void (wordsField.hidden = choices.kind.value !== "letters");
  choices.kind.addEventListener("change", showWords);
  showWords();
  return { element, submit, add, read };
}
