// A set as cards that can be moved, replaced and removed.

import { Engine } from "../../engine/client";
import { button, enable } from "../controls";
import { el, fill } from "../dom";
import { language } from "../language";
import { drawn, frame, type Frame } from "../picture";
import { printed } from "../notation";
import type { Entry } from "./entries";

interface Actions {
  play(entry: Entry): void;
  replace(entry: Entry): void;
  /** The reader has moved or removed a card. */
  edited(entries: Entry[]): void;
}

export function setList(actions: Actions) {
  const element = el("ol", { id: "set", class: "gallery", hidden: "", tabindex: -1 });
  const pictures = new WeakMap<Entry, Frame>();
  const engine = new Engine(language);
  let entries: Entry[] = [];

  function pictureOf(entry: Entry): Frame {
    const known = pictures.get(entry);
    if (known) return known;
    const picture = frame(entry.kind, entry.puzzle);
    pictures.set(entry, picture);
    void drawn(engine.picture(entry.puzzle, entry.rules)).then(picture.show);
    return picture;
  }

  function move(entry: Entry, to: number): void {
    const others = entries.filter((other) => other !== entry);
    actions.edited([...others.slice(0, to), entry, ...others.slice(to)]);
  }

  function card(entry: Entry, index: number): HTMLElement {
    const number = index + 1;
    const control = (name: "earlier" | "later" | "replace" | "remove", act: () => void, isEnabled = true) => {
      const control = button((s) => s.edits[name], act, {
        class: "plain",
        "data-edit": name,
        "aria-label": (s) => s.editNumber[name](number),
      });
      enable(control, isEnabled);
      return control;
    };
    const play = button((s) => s.play, () => actions.play(entry), { class: "plain", "aria-label": (s) => s.playNumber(number) });
    const caption = el("span", { class: "quiet" }, el("b", {}, `${number}. `), (s) => s.graded(entry.difficulty));
    const { question, rules, hasSeveralAnswers } = entry;
    return el(
      "li",
      { "data-puzzle": entry.puzzle },
      pictureOf(entry).element,
      question && el("p", {}, (s) => s.asks[rules.largest ? "largest" : rules.smallest ? "smallest" : "value"](question.replace(/[-*/?]/g, printed))),
      hasSeveralAnswers && el("p", { class: "quiet" }, (s) => s.severalAnswers),
      el("div", { class: "row" }, caption, play),
      el(
        "div",
        { class: "row edits" },
        control("earlier", () => move(entry, index - 1), index > 0),
        control("later", () => move(entry, index + 1), number < entries.length),
        control("replace", () => actions.replace(entry), entry.order !== undefined),
        control("remove", () => actions.edited(entries.filter((other) => other !== entry))),
      ),
    );
  }

  /** The keyboard's focus follows its card, or else stays at its place in the list. */
  function show(next: Entry[]): void {
    const focused = document.activeElement;
    const place = [...element.children].findIndex((card) => card.contains(focused));
    const followed = next.findIndex((entry) => entry === entries[place]);
    entries = next;
    fill(element, ...entries.map(card)).hidden = entries.length === 0;
    if (place < 0) return;
    const target = element.children[followed < 0 ? Math.min(place, entries.length - 1) : followed];
    target?.querySelector<HTMLElement>(`[data-edit="${focused?.getAttribute("data-edit")}"]`)?.focus();
  }

  return { element, show };
}
