// One step of an explanation, as an item of a list.

import type { Inference } from "../engine/types";
import { el } from "./dom";

export function stepItem({ text, depth, diagram }: Inference): HTMLElement {
  const body = el(
    "div",
    { class: depth > 0 ? "nested" : undefined },
    text,
    // It may scroll, so the keyboard has to reach it.
    diagram && el("pre", { tabindex: 0, role: "img", "aria-label": (s) => s.diagram }, diagram),
  );
  body.style.setProperty("--depth", String(depth));
  return el("li", {}, body);
}
