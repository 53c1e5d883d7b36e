// A tab list with the usual keys: arrows, Home and End.

import { button } from "./controls";
import { el, set } from "./dom";
import { TABS, type Tab } from "./link";

export function tabs(panels: Record<Tab, HTMLElement>, choose: (tab: Tab) => void) {
  const buttons = TABS.map((tab, index) => {
    set(panels[tab], { id: `panel-${tab}`, role: "tabpanel", "aria-labelledby": `tab-${tab}` });
    const element = button((s) => s[tab], choose.bind(null, tab), {
      id: `tab-${tab}`,
      role: "tab",
      "aria-controls": `panel-${tab}`,
    });
    element.addEventListener("keydown", (event) => {
      const targets: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
      const target = targets[event.key];
      if (target === undefined || event.altKey) return;
      event.preventDefault();
      const next = buttons.at(target % TABS.length);
      next?.focus();
      next?.click();
    });
    return element;
  });

  function show(chosen: Tab): void {
    TABS.forEach((tab, index) => {
      const element = buttons[index];
      if (element) set(element, { "aria-selected": String(tab === chosen), tabindex: tab === chosen ? 0 : -1 });
      panels[tab].hidden = tab !== chosen;
    });
  }

  return { element: el("div", { role: "tablist", "aria-label": (s) => s.tabs }, ...buttons), show };
}
