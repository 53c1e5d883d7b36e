// What a tab and the page around it know of each other.

import type { Content, Tab } from "./link";

export interface Panel<Work = unknown> {
  element: HTMLElement;
  /** Called whenever the tab is shown, with a link's content if it is to take that. */
  open(given?: Content): void;
  /** What a link to the tab should hold. It throws a `Refusal` if no link would open what the tab shows. */
  content(): Content;
  /** All that a reload must keep, as plain JSON. Later releases have to read it. */
  save(): Work;
  /** Takes back what was saved. The engine is left alone until `open`. */
  restore(work: Work): void;
}

export interface Page {
  go(tab: Tab, given?: Content): void;
  /** What the tab shows from now on is new work, and Back returns to the old. */
  startEntry(): void;
  /** Brings the address up to date with the tab. */
  changed(): void;
}
