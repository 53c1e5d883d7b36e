// What the Play tab needs of a game, whatever it is played with.

import type { Words } from "../language";
import type { History } from "./history";

export interface Attempt {
  /** An answer for `check`, if the position makes one. */
  answer?: string;
  /** What the position shows, in words. */
  reading?: Words;
  /** Why it makes no answer. */
  lack?: Words;
  /** Whether the player seems to have finished, and so wants a verdict without asking. */
  isFinished: boolean;
}

export interface Game {
  element: HTMLElement;
  aim: Words;
  help: Words;
  history: Pick<History<unknown>, "canUndo" | "undo" | "restart">;
  attempt(): Promise<Attempt>;
}
