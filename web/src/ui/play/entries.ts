// Boxes that take digits or signs, from the keyboard or from keys on the page.

import { VERBATIM } from "../controls";
import { el, type Attributes } from "../dom";
import { History } from "../history";

export interface Slot {
  /** Boxes with one key hold the same. */
  key: string;
  /** The symbols that it takes. */
  takes: string;
  /** A new symbol joins those that it has, instead of replacing them. */
  grows?: boolean;
}

interface Entry {
  text: string;
  /** What the player has pencilled in as possible. */
  marks: string;
}

const EMPTY: Entry = { text: "", marks: "" };
/** What a keyboard has for the signs that are shown. */
const TYPED: Record<string, string> = { "-": "−", "*": "×", x: "×", X: "×", "/": "÷", ":": "÷" };

export class Entries {
  readonly history: History<Readonly<Record<string, Entry>>>;
  readonly boxes = new Map<HTMLInputElement, Slot>();
  isPencilling = false;
  /** The box that the page's keys write in. It outlasts the keyboard's focus. */
  #current?: HTMLInputElement;
  readonly #watchers: (() => void)[] = [];

  constructor(changed: () => void) {
    this.history = new History({}, () => {
      if (Object.keys(this.history.now).length === 0) this.#current = this.#first();
      this.#show();
      changed();
    });
  }

  get slot(): Slot | undefined {
    return this.#current && this.boxes.get(this.#current);
  }

  at(key: string): Entry {
    return this.history.now[key] ?? EMPTY;
  }

  /** Calls `watcher` now, and whenever an entry or the current box changes. */
  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
    this.#show();
  }

  /** Typing goes through the boxes in the order in which they are made. */
  box(slot: Slot, attributes: Attributes): HTMLInputElement {
    // The page has its own keys, and those of a phone would cover the puzzle.
    const box = el("input", { inputmode: "none", ...VERBATIM, ...attributes });
    this.boxes.set(box, slot);
    this.#current = this.#first();
    box.addEventListener("input", (event) => {
      const { data, isComposing, inputType } = event as InputEvent;
      if (isComposing) return;
      this.#current = box;
      // Some browsers report composed text again after `compositionend`.
      if (/Composition/.test(inputType)) this.#show();
      else if (data ?? box.value) this.type(data ?? box.value);
      else this.erase();
    });
    box.addEventListener("compositionend", ({ data }) => this.type(data));
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Backspace" || event.isComposing) return;
      event.preventDefault();
      this.erase();
    });
    box.addEventListener("focus", () => {
      this.#current = box;
      this.#show();
    });
    return box;
  }

  /** Writes each symbol and moves on. What a box does not take is ignored. */
  type(text: string): void {
    for (const typed of text.normalize("NFKC")) {
      const { slot } = this;
      const symbol = [typed, typed.toUpperCase(), TYPED[typed]].find((form) => form && slot?.takes.includes(form));
      if (slot && symbol) this.#write(slot, symbol);
    }
    this.#show();
    this.#current?.focus();
  }

  /** Empties the current box, or if it is empty the last one before it that is not. */
  erase(): void {
    const boxes = [...this.boxes];
    const reached = boxes.slice(0, boxes.findIndex(([box]) => box === this.#current) + 1);
    const [box, slot] = reached.findLast(([, { key }]) => this.at(key).text || (key === this.slot?.key && this.at(key).marks)) ?? [];
    if (box && slot) {
      const { text, marks } = this.at(slot.key);
      this.#current = box;
      this.#put(slot, { text: text.slice(0, -1), marks: text ? marks : "" });
    }
    this.#current?.focus();
  }

  #write(slot: Slot, symbol: string): void {
    const { text, marks } = this.at(slot.key);
    if (this.isPencilling) {
      const toggled = [...slot.takes].filter((mark) => marks.includes(mark) !== (mark === symbol));
      this.#put(slot, { text: "", marks: toggled.join("") });
    } else if (slot.grows) {
      this.#put(slot, { text: text + symbol, marks });
    } else {
      if (symbol !== text) this.#put(slot, { text: symbol, marks });
      this.#current = this.#next() ?? this.#current;
    }
  }

  #first(): HTMLInputElement | undefined {
    for (const [box, { grows }] of this.boxes) if (!grows) return box;
    return [...this.boxes.keys()][0];
  }

  /** The next box, past those that were filled along with an earlier one. */
  #next(): HTMLInputElement | undefined {
    const boxes = [...this.boxes];
    const isFirst = (key: string, index: number) => boxes.findIndex(([, slot]) => slot.key === key) === index;
    const from = boxes.findIndex(([box]) => box === this.#current);
    const isDue = (key: string, index: number) => !this.at(key).text || (isFirst(key, index) && key !== this.slot?.key);
    return boxes.find(([, { key, grows }], index) => index > from && !grows && isDue(key, index))?.[0];
  }

  #put({ key }: Slot, entry: Entry): void {
    this.history.push({ ...this.history.now, [key]: entry });
  }

  #show(): void {
    for (const [box, { key }] of this.boxes) {
      box.value = this.at(key).text;
      box.classList.toggle("empty", box.value === "");
      box.classList.toggle("current", box === this.#current);
      box.classList.toggle("twin", key === this.slot?.key);
      box.style.setProperty("--symbols", String(box.value.length));
    }
    for (const watcher of this.#watchers) watcher();
  }
}
