// The engine's pictures. As an image, an SVG can neither run a script nor style the page.

import { EngineError } from "../engine/client";
import type { Kind } from "../engine/types";
import { el, fill } from "./dom";

export interface Frame {
  element: HTMLElement;
  show: (picture: string | undefined) => void;
}

export const sourceOf = (picture: string): string => `data:image/svg+xml,${encodeURIComponent(picture)}`;

/** A frame that shows `text` until it has a picture. */
export function frame(kind: Kind, text: string): Frame {
  const element = el("div", { class: kind === "sticks" ? "picture" : "picture tall" }, el("pre", {}, text));
  function show(picture: string | undefined): void {
    if (!picture) return;
    fill(element, el("img", { src: sourceOf(picture), alt: (s) => s.pictureOf(text) }));
  }
  return { element, show };
}

/** Some puzzles can be solved but not drawn. That is no error: their text stands in. */
export async function drawn<Drawing>(drawing: Promise<Drawing>): Promise<Drawing | undefined> {
  try {
    return await drawing;
  } catch (error) {
    if (error instanceof EngineError) return undefined;
    throw error;
  }
}
