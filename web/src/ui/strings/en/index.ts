import type { Lang } from "../../../engine/types";
import { capital } from "./grammar";
import { make } from "./make";
import { play } from "./play";
import { solve } from "./solve";

/** The page's words in English, apart from the labels of options. Other languages have the same keys. */
export const en = {
  lang: "en" as Lang,
  tag: "en",
  pageTitle: "truesum: matchstick equations and cryptarithms",
  tagline: "Matchstick equations and cryptarithms, solved exactly.",
  footer: "Everything is worked out in your browser. Nothing is sent anywhere.",
  worksOffline: "The page now works offline too.",
  licences: "Licences",
  toDark: "Dark",
  toLight: "Light",
  tabs: "What to do",
  solve: "Solve",
  play: "Play",
  make: "Make",
  stop: "Stop",
  working: "Working…",
  stopped: "Stopped before it was finished.",
  failed: (cause: string) => capital(cause),
  failedAt: (line: number, column: number, cause: string) => `Line ${line}, column ${column}: ${cause}`,
  failedIn: (puzzle: number) => `Puzzle ${puzzle} is at fault.`,
  engineFailed: "The engine could not start, or has crashed. Try again.",

  copyLink: "Copy link",
  copied: "The link is copied.",
  notCopied: "No link was copied.",
  noGame: "There is no puzzle to link to yet.",
  copyByHand: "The browser would not copy it. Here is the link:",
  badLink: "This link is damaged or cut short, so it could not be opened. Ask for it again, or type the puzzle in.",
  laterLink: "This link was made by a later version of truesum. Reload the page, or open the link where it was made.",

  ...solve,
  ...play,
  ...make,
};

export type Strings = typeof en;
