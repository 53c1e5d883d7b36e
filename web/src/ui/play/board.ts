// The drawing of a board of matches, and where its places are.

import type { Board, BoardPlace as Place } from "../../engine/types";
import { set, svg } from "../dom";
import { bar, match } from "../match";

export interface Point {
  x: number;
  y: number;
}

const lengthOf = ({ x1, y1, x2, y2 }: Place) => Math.hypot(x2 - x1, y2 - y1);
const middleOf = ({ x1, y1, x2, y2 }: Place): Point => ({ x: (x1 + x2) / 2, y: (y1 + y2) / 2 });

function laid({ x1, y1, x2, y2 }: Place, at: Point): string {
  return `translate(${at.x} ${at.y}) rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`;
}

/** The distance to a place, leaving out its ends, where it meets its neighbours. */
function distance(place: Place, { x, y }: Point): number {
  const [dx, dy] = [place.x2 - place.x1, place.y2 - place.y1];
  const along = ((x - place.x1) * dx + (y - place.y1) * dy) / (dx * dx + dy * dy);
  const share = Math.min(Math.max(along, 0.15), 0.85);
  return Math.hypot(place.x1 + share * dx - x, place.y1 + share * dy - y);
}

export class BoardView {
  readonly element: SVGSVGElement;
  readonly nodes = new Map<Place, SVGGElement>();
  /** The length of a match. Every other size is a share of it. */
  readonly #unit: number;
  readonly #carried = svg("g", { class: "carried" });

  constructor(board: Board) {
    const { places } = board;
    this.#unit = places.reduce((sum, place) => sum + lengthOf(place), 0) / places.length;
    const width = this.#unit / 9;
    for (const place of places) {
      const length = lengthOf(place);
      const node = svg(
        "g",
        { class: "place", role: "button", tabindex: 0, transform: laid(place, middleOf(place)) },
        bar("reach", length, width * 3),
        bar("slot", length, width),
        match(length, width),
        bar("ring", length + width, width * 2.6),
      );
      this.nodes.set(place, set(node, { "data-cell": place.cell, "data-stick": place.stick }));
    }
    const viewBox = `0 0 ${board.width} ${board.height}`;
    this.element = svg("svg", { id: "board", viewBox, role: "group", "aria-label": (s) => s.board });
    this.element.style.setProperty("--lengths", String(board.width / this.#unit));
    this.element.append(...this.nodes.values(), this.#carried);
  }

  show(filled: ReadonlySet<number>, lifted: Place | undefined, isHolding: boolean): void {
    this.element.classList.toggle("holding", isHolding);
    for (const [place, node] of this.nodes) {
      const isFilled = filled.has(place.id);
      node.classList.toggle("filled", isFilled);
      node.classList.toggle("moved", isFilled && !place.filled);
      node.classList.toggle("lifted", place === lifted);
      set(node, {
        "aria-label": (s) => s.place(s.symbol(place.cell, place.beside), s.stick(place.stick), isFilled),
        "aria-pressed": isFilled ? String(place === lifted) : undefined,
      });
    }
  }

  /** Draws a match under the pointer, turned like the place it would land in; or, with none, no match. */
  carry(drag?: { from: Place; at: Point; target?: Place }): void {
    this.element.classList.toggle("dragging", drag !== undefined);
    for (const [place, node] of this.nodes) node.classList.toggle("target", place === drag?.target);
    this.#carried.replaceChildren(...(drag ? [match(this.#unit, this.#unit / 9)] : []));
    if (drag) set(this.#carried, { transform: laid(drag.target ?? drag.from, drag.at) });
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    return new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
  }

  /** A finger is wider than a match, so the nearest place within reach counts as hit. */
  nearest(point: Point, wanted: (place: Place) => boolean): Place | undefined {
    let best: Place | undefined;
    let least = this.#unit * 0.55;
    // Where two cross, the later one lies on top, so it wins a near tie.
    const tie = this.#unit / 20;
    for (const place of this.nodes.keys()) {
      const away = distance(place, point);
      if (wanted(place) && away <= least + tie) [best, least] = [place, away];
    }
    return best;
  }
}
