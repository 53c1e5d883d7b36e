// The controls for how a worksheet looks.

import { field, select, tick } from "../controls";
import { el } from "../dom";
import type { SheetChoices } from "../shared-set";

export function sheetChoices() {
  const title = el("input", { id: "sheet-title", autocomplete: "off" });
  const paper = select("sheet-paper", [["a4", "A4"], ["letter", "Letter"]]);
  const box = (name: string) => el("input", { id: `sheet-${name}`, type: "checkbox" });
  const [worked, stars, apart] = [box("worked"), box("stars"), box("key-apart")];

  const read = (): SheetChoices => ({
    title: title.value.trim() || undefined,
    paper: paper.value === "letter" ? "letter" : undefined,
    worked: worked.checked || undefined,
    stars: stars.checked || undefined,
    key_apart: apart.checked || undefined,
  });

  function write(choices: SheetChoices): void {
    title.value = choices.title ?? "";
    paper.value = choices.paper === "letter" ? "letter" : "a4";
    [worked.checked, stars.checked, apart.checked] = [choices.worked === true, choices.stars === true, choices.key_apart === true];
  }

  const fields = [
    el("div", { class: "pairs" }, field((s) => s.title, title), field((s) => s.paper, paper)),
    el("div", {}, tick((s) => s.stars, stars), tick((s) => s.worked, worked), tick((s) => s.keyApart, apart)),
  ];
  return { fields, read, write };
}
