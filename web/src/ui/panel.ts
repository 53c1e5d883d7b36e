// What a tab and the page around it know of each other.

import type { Posed, Tab } from "./link";

export interface Panel {
  element: HTMLElement;
  /** Called whenever the tab is shown, with a puzzle if it is to take a new one. */
  open(posed?: Posed): void;
  /** What a link to the tab should hold. */
  posed(): Posed | undefined;
}

export interface Page {
  go(tab: Tab, posed?: Posed): void;
  /** Brings the address up to date with the tab's puzzle. */
  changed(): void;
}
