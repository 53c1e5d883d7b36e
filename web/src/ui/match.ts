// The shape of a match: level, centred on the origin, with its head to the right.

import { svg } from "./dom";

export function bar(name: string, length: number, width: number): SVGElement {
  return svg("rect", { class: name, x: -length / 2, y: -width / 2, width: length, height: width, rx: width / 3 });
}

export function match(length: number, width: number): SVGElement {
  const head = svg("ellipse", { class: "head", cx: length / 2 - width, rx: width * 1.1, ry: width * 0.8 });
  return svg("g", { class: "match" }, bar("wood", length, width), head);
}
