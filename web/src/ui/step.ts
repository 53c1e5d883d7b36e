// One step of an explanation, as an item of a list.

import type { Inference } from "../engine/types";
import { el } from "./dom";

/** The last cell is the outcome. Only those before it can be left out. */
function tableRow(row: string): HTMLElement {
  const cells = row.trim().split(/ {2,}/);
  const last = cells.pop();
  return el("tr", {}, el("td", {}, cells.join("\u2003")), el("td", {}, last));
}

export function stepItem({ text, depth, diagram, uses, table }: Inference): HTMLElement {
  const body = el(
    "div",
    { class: depth > 0 ? "nested" : undefined },
    text,
    uses.length > 0 ? el("span", { class: "quiet" }, (s) => s.restsOn(uses)) : undefined,
    table && el("div", { class: "cases", tabindex: 0 }, el("table", {}, ...table.map(tableRow))),
    // It may scroll, so the keyboard has to reach it.
    diagram && el("pre", { tabindex: 0, role: "img", "aria-label": (s) => s.diagram }, diagram),
  );
  body.style.setProperty("--depth", String(depth));
  return el("li", {}, body);
}
