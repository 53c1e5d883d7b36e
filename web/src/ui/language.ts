// The current language. Labels are bound to it, so a switch loses no typed text and no game.

import type { Label, Lang } from "../engine/options";
import { recall, remember } from "./storage";
import { en, type Strings } from "./strings/en";
import { zh } from "./strings/zh";

export type Language = Lang;
const STRINGS: Record<Language, Strings> = { en, zh };

/** Text as it is, or a way to say it in any language. */
export type Words = string | ((strings: Strings) => string);

let current: Language = (recall("language") ?? navigator.language).startsWith("zh") ? "zh" : "en";
const bound = new WeakMap<Node, Words>();
const listeners: (() => void)[] = [];

export const language = (): Language => current;

/** A label that the engine declares. */
export const said = (label: Label) => (s: Strings): string => label[s.lang];

export const inWords = (words: Words): string => (typeof words === "string" ? words : words(STRINGS[current]));

/** Makes a text or attribute node say `words`, now and after each switch. */
export function bind<N extends Text | Attr>(node: N, words: Words): N {
  bound.set(node, words);
  node.nodeValue = inWords(words);
  return node;
}

export function onLanguage(listener: () => void): void {
  listeners.push(listener);
}

export function setLanguage(next: Language): void {
  current = next;
  remember("language", next);
  relabel(document.documentElement);
  for (const listener of listeners) listener();
}

function relabel(node: Node): void {
  const words = bound.get(node);
  if (words !== undefined) bind(node as Text | Attr, words);
  if (node instanceof Element) for (const attribute of node.attributes) relabel(attribute);
  for (const child of node.childNodes) relabel(child);
}
