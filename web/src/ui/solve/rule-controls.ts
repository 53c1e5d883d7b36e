// A control for each kind of rule. A value of `undefined` is the rule's default.

import { field, select, tick, VERBATIM, type Choice } from "../controls";
import { el } from "../dom";
import type { Words } from "../language";
import { Refusal } from "../messages";
import type { Strings } from "../strings/en";

type Key = keyof Strings["rule"];

export interface RuleControl {
  key: Key;
  element: HTMLElement;
  isSet(): boolean;
  read(): unknown;
  write(value: unknown): void;
}

const asText = (value: unknown): string => (typeof value === "string" ? value : value == null ? "" : JSON.stringify(value));

export function flag(key: Key): RuleControl {
  const box = el("input", { id: `rule-${key}`, type: "checkbox" });
  // A link may switch off what its rule set switches on, which an empty box alone cannot say.
  let off: false | undefined;
  return {
    key,
    element: tick((s) => s.rule[key], box),
    isSet: () => box.checked,
    read: () => box.checked || off,
    write(value) {
      box.checked = value === true;
      off = value === false ? false : undefined;
    },
  };
}

export function choice(key: Key, choices: Choice[]): RuleControl {
  const list = select(`rule-${key}`, choices);
  return {
    key,
    element: field((s) => s.rule[key], list),
    isSet: () => list.value !== "",
    read: () => list.value || undefined,
    write(value) {
      const text = asText(value);
      if (![...list.options].some((option) => option.value === text)) {
        list.append(el("option", { value: text }, (s) => s.custom));
      }
      list.value = text;
    },
  };
}

export function typed(key: Key, placeholder: Words, parse = (text: string): unknown => text, print = asText): RuleControl {
  const input = el("input", { id: `rule-${key}`, placeholder, ...VERBATIM });
  const text = () => input.value.trim();
  return {
    key,
    element: field((s) => s.rule[key], input),
    isSet: () => text() !== "",
    read: () => (text() ? parse(text()) : undefined),
    write: (value) => void (input.value = print(value)),
  };
}

export function parseBase(text: string): number {
  if (!/^\d{1,2}$/.test(text)) throw new Refusal((s) => s.badBase);
  return Number(text);
}

export function parseGiven(text: string): Record<string, number> {
  const given = new Map<string, number>();
  for (const pair of text.split(/[,，]/)) {
    const [, letter, digit] = /^\s*(\S+?)\s*[=＝]\s*(\d{1,2})\s*$/.exec(pair) ?? [];
    if (!letter || given.has(letter)) throw new Refusal((s) => s.badGiven);
    given.set(letter, Number(digit));
  }
  return Object.fromEntries(given);
}

export function printGiven(value: unknown): string {
  if (typeof value !== "object" || value === null) return asText(value);
  return Object.entries(value).map(([letter, digit]) => `${letter}=${asText(digit)}`).join(", ");
}
