// A control for each kind of rule. A value of `undefined` is the rule's default.

import { RULE_OPTIONS, type Rules } from "../../engine/options";
import { choicesOf, field, select, tick, VERBATIM } from "../controls";
import { el } from "../dom";
import { said, type Words } from "../language";
import { Refusal } from "../messages";

type Key = keyof Rules;

export const RULE_KEYS = Object.keys(RULE_OPTIONS) as Key[];

/** What an empty box shows. An option needs none. */
const PLACEHOLDERS: Partial<Record<Key, Words>> = {
  move: (s) => s.fewest,
  add: "0",
  remove: "0",
  signs: "+-=",
  base: "10",
  digits: "0123456789",
  given: "M=1, O=0",
};

export interface RuleControl {
  key: Key;
  element: HTMLElement;
  input: HTMLInputElement | HTMLSelectElement;
  isSet(): boolean;
  read(): unknown;
  write(value: unknown): void;
}

/** A rule that the page cannot read. */
export class BadRule extends Refusal {
  constructor(readonly key: Key, words: Words) {
    super(words);
  }
}

/** What a Chinese keyboard types for ASCII. NFKC would go too far, and turn `A²` into `A2`. */
const narrow = (text: string): string =>
  text.replace(/[！-～\u3000]/g, (wide) => wide.normalize("NFKC")).replaceAll("。。", "..");

const asText = (value: unknown): string => (typeof value === "string" ? value : value == null ? "" : JSON.stringify(value));
const label = (key: Key): Words => said(RULE_OPTIONS[key].label);

export function ruleControl(key: Key): RuleControl {
  switch (RULE_OPTIONS[key].takes) {
    case "switch":
      return flag(key);
    case "choice":
      return choice(key);
    case "text":
      return typed(key, key === "signs" ? parseSigns : undefined);
    case "number":
      return typed(key, parseNumber);
    case "digits":
      return typed(key, (text) => parseGiven(key, text), printGiven);
  }
}

function flag(key: Key): RuleControl {
  const box = el("input", { id: `rule-${key}`, type: "checkbox" });
  // A link may switch off what its rule set switches on, which an empty box alone cannot say.
  let off: false | undefined;
  return {
    key,
    element: tick(label(key), box),
    input: box,
    isSet: () => box.checked,
    read: () => box.checked || off,
    write(value) {
      box.checked = value === true;
      off = value === false ? false : undefined;
    },
  };
}

function choice(key: Key): RuleControl {
  const declared = RULE_OPTIONS[key];
  const list = select(`rule-${key}`, [["", (s) => (declared.usual ? s.usual : s.automatic)], ...choicesOf(declared)]);
  return {
    key,
    element: field(label(key), list),
    input: list,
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

function typed(key: Key, parse = (text: string): unknown => text, print = asText): RuleControl {
  const input = el("input", { id: `rule-${key}`, placeholder: PLACEHOLDERS[key], ...VERBATIM });
  const text = () => narrow(input.value).trim();
  return {
    key,
    element: field(label(key), input),
    input,
    isSet: () => text() !== "",
    read: () => (text() ? parse(text()) : undefined),
    write: (value) => void (input.value = print(value)),
  };
}

/** Any other text goes to the engine, which says what the option takes. */
function parseNumber(text: string): unknown {
  return /^\+?\d{1,15}$/.test(text) ? Number(text) : text;
}

const parseSigns = (text: string): string => text.replaceAll("×", "*").replaceAll("÷", "/").replaceAll("−", "-");

function parseGiven(key: Key, text: string): Record<string, number> {
  const given = new Map<string, number>();
  for (const pair of text.split(/[,;、]/).filter((pair) => pair.trim())) {
    const [, letter, digit] = /^\s*(\S+?)\s*=\s*(\d{1,2})\s*$/.exec(pair) ?? [];
    if (!letter || given.has(letter)) throw new BadRule(key, (s) => s.badGiven(RULE_OPTIONS[key].label[s.lang]));
    given.set(letter, Number(digit));
  }
  return Object.fromEntries(given);
}

export function printGiven(value: unknown): string {
  if (typeof value !== "object" || value === null) return asText(value);
  return Object.entries(value).map(([letter, digit]) => `${letter}=${asText(digit)}`).join(", ");
}
