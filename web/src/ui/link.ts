// A link's fragment: `#v=1&tab=play&puzzle=6%2B4%3D4&rules=%7B%22move%22%3A1%7D`.

import type { Rules } from "../engine/types";
import { isObject, pack, unpack, type SharedSet } from "./shared-set";

const VERSION = 1;

export const TABS = ["solve", "play", "make"] as const;
export type Tab = (typeof TABS)[number];

export interface Posed {
  puzzle: string;
  rules: Rules;
}

/** Solve and Play take a puzzle, and Make a set. */
export interface Content {
  posed?: Posed;
  set?: SharedSet;
}

export interface Link {
  tab: Tab;
  content?: Content;
}

/** It throws a `Refusal` if the content is too large for a link. */
export function writeLink(tab: Tab, { posed, set }: Content = {}): string {
  const fields = new URLSearchParams({ v: String(VERSION), tab });
  if (posed) {
    fields.set("puzzle", posed.puzzle);
    if (Object.keys(posed.rules).length > 0) fields.set("rules", JSON.stringify(posed.rules));
  }
  if (set) fields.set("set", pack(set));
  // Chat programs take a bare `*` for emphasis, and a bare `+` would look like the sign.
  return `#${fields.toString().replaceAll("*", "%2A").replaceAll("+", "%20")}`;
}

/** The link, or the name of the message that says why not. The engine judges each rule. */
export function readLink(fragment: string): Link | "badLink" | "laterLink" {
  const text = fragment.replace(/^#/, "");
  if (text === "") return { tab: "solve" };
  // A `+` that somebody typed into a link is the sign, not a space.
  const fields = new URLSearchParams(text.replaceAll("+", "%2B"));
  const version = Number(fields.get("v"));
  if (version > VERSION) return "laterLink";
  const tab = TABS.find((name) => name === (fields.get("tab") ?? "solve"));
  if (version !== VERSION || !tab) return "badLink";
  try {
    // This throws on a broken escape, which `URLSearchParams` lets through.
    decodeURIComponent(text);
    const rules: unknown = JSON.parse(fields.get("rules") ?? "{}");
    if (!isObject(rules)) return "badLink";
    const [puzzle, set] = [fields.get("puzzle"), fields.get("set")];
    if (tab === "make") return set === null ? { tab } : { tab, content: { set: unpack(set) } };
    return puzzle ? { tab, content: { posed: { puzzle, rules } } } : { tab };
  } catch {
    return "badLink";
  }
}
