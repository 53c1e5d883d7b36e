// Builds elements. Text only ever becomes a text node or an attribute's value, never markup.

import { bind, type Words } from "./language";

export type Child = Node | Words | false | null | undefined;
export type Attributes = Record<string, Words | number | undefined>;

export function el<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes: Attributes = {}, ...children: Child[]) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(tag: Tag, attributes: Attributes = {}, ...children: Child[]) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/** Sets attributes, and removes those that are `undefined`. */
export function set<E extends Element>(element: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (typeof value === "function") element.setAttributeNode(bind(document.createAttribute(name), value));
    else element.setAttribute(name, String(value));
  }
  return element;
}

/** Replaces all that an element holds. */
export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren();
  for (const child of children) {
    if (child) element.append(child instanceof Node ? child : bind(new Text(), child));
  }
  return element;
}
