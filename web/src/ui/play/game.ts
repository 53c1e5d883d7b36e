// What the Play tab needs of a game, whatever it is played with.

import type { Guidance, Inference } from "../../engine/types";
import type { Words } from "../language";
import type { Posed } from "../link";
import type { History } from "../history";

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

/** What to explain to a player in this position. */
export interface Standpoint extends Posed {
  guidance?: Guidance;
  /** Why the hints do not start from the position. */
  caveat?: Words;
  /** Whether the board shows all that the diagram of a step would. */
  isDrawn?: boolean;
  /** Shows on the board the cells of a step, and no others. */
  highlight(cells: Inference["cells"]): void;
}

export interface Game {
  element: HTMLElement;
  aim: Words;
  help: Words;
  /** What hides the digits, in letters and layouts. */
  unknowns?: { letters: string[]; hasBlanks: boolean; isGrid: boolean };
  history: Pick<History<unknown>, "canUndo" | "positions" | "restore" | "undo" | "restart">;
  attempt(): Promise<Attempt>;
  standpoint(): Promise<Standpoint>;
}
