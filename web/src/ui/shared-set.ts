// A set as a link holds it: JSON, deflated, in base64url (docs/web.md).

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Order, SheetOptions, SheetPuzzle } from "../engine/types";
import { Refusal } from "./messages";

/** In characters. It bounds the time that a link takes to inflate. */
const LONGEST = 60_000;

export interface SheetChoices extends SheetOptions {
  key_apart?: boolean;
}

export interface SharedSet {
  /** An `order` is what made a puzzle, and can make its replacement. */
  puzzles: (SheetPuzzle & { order?: Order })[];
  /** What makes the whole set, unless it has been edited. */
  orders?: Order[];
  sheet: SheetChoices;
}

export const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null && !Array.isArray(value);

export function pack(set: SharedSet): string {
  const bytes = deflateSync(strToU8(JSON.stringify(set)), { level: 9 });
  const text = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (text.length > LONGEST) throw new Refusal((s) => s.setTooLarge);
  return text;
}

/** It throws if the text is damaged. The engine judges each puzzle and order. */
export function unpack(text: string): SharedSet {
  if (text.length > LONGEST) throw new RangeError("too long for a set");
  const bytes = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
  const set: unknown = JSON.parse(strFromU8(inflateSync(bytes)));
  if (!isSet(set)) throw new TypeError("not a set");
  return set;
}

function isSet(value: unknown): value is SharedSet {
  if (!isObject(value)) return false;
  const { puzzles, orders = [], sheet } = value;
  const isPuzzle = (one: unknown) => isObject(one) && typeof one.puzzle === "string" && isObject(one.rules);
  return Array.isArray(puzzles) && puzzles.every(isPuzzle) && Array.isArray(orders) && orders.every(isObject) && isObject(sheet);
}
