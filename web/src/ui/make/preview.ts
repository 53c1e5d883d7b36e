// The pages of a worksheet, one at a time, with their count.

import type { SheetPage } from "../../engine/types";
import { button, enable } from "../controls";
import { el, fill, set } from "../dom";
import { sourceOf } from "../picture";

/** `turned` is called when another page is wanted. */
export function preview(turned: () => void) {
  let wanted = 0;
  let pages = 0;
  const count = el("p", { id: "page-count", role: "status" });
  const image = el("img");
  const number = el("span", { class: "quiet" });
  const previous = button("‹", () => turn(-1), { "aria-label": (s) => s.previousPage });
  const next = button("›", () => turn(1), { "aria-label": (s) => s.nextPage });
  const element = el("div", { id: "preview", class: "stack", hidden: "" }, el("div", { class: "row spread" }, count, el("div", { class: "row" }, previous, number, next)), image);

  function turn(by: number): void {
    wanted = Math.max(0, Math.min(wanted + by, pages - 1));
    turned();
  }

  /** With no page it goes away, and starts at the first when it comes back. */
  function show(page?: SheetPage): void {
    element.hidden = !page;
    if (!page) return void (wanted = 0);
    const { questions, key, index, picture } = page;
    pages = questions + key;
    wanted = Math.min(wanted, pages - 1);
    fill(count, (s) => s.pageCount(questions, key));
    fill(number, `${index + 1} / ${pages}`);
    set(image, { src: sourceOf(picture), alt: (s) => (index < questions ? s.sheetPage(index + 1) : s.keyPage(index + 1 - questions)) });
    enable(previous, index > 0);
    enable(next, index + 1 < pages);
  }

  return { element, show, wanted: () => wanted };
}
