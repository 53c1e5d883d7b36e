// Turns drags, taps and keys on a board into what the player means.

import type { BoardPlace as Place } from "../../engine/types";
import type { BoardView } from "./board";

/** A press that travels fewer pixels than this is a tap. */
const SLACK = 6;

export interface Hand {
  isFilled(place: Place): boolean;
  isHolding(): boolean;
  /** A tap or Enter: lifts, lays or puts back, as the case may be. */
  touch(place: Place): void;
  lift(place: Place): void;
  /** The end of a drag, at a place or away from any. */
  drop(place?: Place): void;
  putBack(): void;
}

export function listenToPointer(view: BoardView, hand: Hand): void {
  const board = view.element;
  let press: { from: Place; start: PointerEvent } | undefined;
  let hasDragged = false;
  const targetOf = (event: PointerEvent, from: Place) =>
    view.nearest(view.pointOf(event), (place) => place === from || !hand.isFilled(place));

  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const from = view.nearest(view.pointOf(event), (place) => hand.isFilled(place));
    press = from && { from, start: event };
    hasDragged = false;
    if (press) board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointermove", (event) => {
    if (press?.start.pointerId !== event.pointerId) return;
    const { from, start } = press;
    if (!hasDragged) {
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < SLACK) return;
      hasDragged = true;
      hand.lift(from);
    }
    view.carry({ from, at: view.pointOf(event), target: targetOf(event, from) });
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    board.addEventListener(type, (event) => {
      if (press?.start.pointerId !== event.pointerId) return;
      view.carry();
      if (hasDragged && type === "pointerup") hand.drop(targetOf(event, press.from));
      else if (hasDragged) hand.putBack();
      press = undefined;
    });
  }
  // A finger on a match drags it. Anywhere else it still scrolls the page.
  board.addEventListener("touchmove", (event) => press && event.cancelable && event.preventDefault(), { passive: false });

  board.addEventListener("click", (event) => {
    // A click made by assistive software has a target but no position.
    const isVirtual = event.detail === 0;
    if (hasDragged && !isVirtual) return;
    const place = isVirtual
      ? [...view.nodes].find(([, node]) => node.contains(event.target as Node))?.[0]
      : view.nearest(view.pointOf(event), (near) => hand.isHolding() || hand.isFilled(near));
    if (place) hand.touch(place);
    else hand.putBack();
  });
}

export function listenToKeys(view: BoardView, hand: Hand): void {
  const places = [...view.nodes.keys()];
  const focus = (place?: Place) => place && view.nodes.get(place)?.focus();
  places.forEach((place, index) => {
    const isElsewhere = (other: Place) => other.cell !== place.cell || other.beside !== place.beside;
    const actions: Record<string, () => void> = {
      Enter: () => hand.touch(place),
      " ": () => hand.touch(place),
      Escape: () => hand.putBack(),
      ArrowUp: () => focus(places[index - 1]),
      ArrowDown: () => focus(places[index + 1]),
      ArrowLeft: () => focus(places.slice(0, index).findLast(isElsewhere)),
      ArrowRight: () => focus(places.slice(index).find(isElsewhere)),
    };
    view.nodes.get(place)?.addEventListener("keydown", (event) => {
      const action = actions[event.key];
      if (!action || event.altKey) return;
      event.preventDefault();
      action();
    });
  });
}
