// Signs as a schoolbook prints them.

import type { Report, Rules } from "../engine/types";

const PRINTED: Record<string, string> = { "-": "−", "*": "×", x: "×", "/": "÷", "?": "□" };

export const printed = (sign: string): string => PRINTED[sign] ?? sign;

/** Those of `all` that the rules name. */
export function namedSigns(signs: string, all = "+−×÷="): string[] {
  const named = [...signs.normalize("NFKC")].map(printed);
  return [...all].filter((sign) => named.includes(sign));
}

export const gapSigns = ({ signs = "+-*/" }: Rules): string[] => namedSigns(signs, "+−×÷");

/** Equations across and down are the only letters that the engine writes on several lines. */
export const isGrid = ({ kind, puzzle }: Report): boolean => kind === "letters" && puzzle.includes("\n");
