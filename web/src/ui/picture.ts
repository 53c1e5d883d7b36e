// The engine's pictures. As an image, an SVG can neither run a script nor style the page.

import { EngineError } from "../engine/client";
import type { Kind } from "../engine/types";
import { el, fill } from "./dom";

/** A frame that shows `text` until it has a picture. */
export function frame(kind: Kind, text: string) {
  const element = el("div", { class: kind === "sticks" ? "picture" : "picture tall" }, el("pre", {}, text));
  async function show(drawing: Promise<string>): Promise<void> {
    try {
      const src = `data:image/svg+xml,${encodeURIComponent(await drawing)}`;
      fill(element, el("img", { src, alt: (s) => s.pictureOf(text) }));
    } catch (error) {
      // Some puzzles can be solved but not drawn. The text then stands in.
      if (!(error instanceof EngineError)) throw error;
    }
  }
  return { element, show };
}
