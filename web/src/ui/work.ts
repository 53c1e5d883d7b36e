// Keeps each tab's work through a reload, Back and Forward, and for the next visit.
//
// A piece of work lasts until a link hands its tab something else, and an entry of the browser's
// history holds only its id. So Back finds it as it was left, however much it has changed since.

import type { Content, Tab } from "./link";
import type { Panel } from "./panel";
import { recall, remember } from "./storage";

const VERSION = 1;

interface Stored {
  v: number;
  id: string;
  work: unknown;
}

export function workKeeper(panels: Record<Tab, Panel>) {
  /** Of the tabs that have been opened. */
  const ids = new Map<Tab, string>();
  const written = new Map<Tab, string>();

  function keep(): void {
    for (const [tab, id] of ids) {
      const json = JSON.stringify({ v: VERSION, id, work: panels[tab].save() } satisfies Stored);
      for (const name of [tab, id]) remember(`work.${name}`, json, "sessionStorage");
      // A window that has lain idle must not overwrite what another has done.
      if (json !== written.get(tab)) remember(`work.${tab}`, json);
      written.set(tab, json);
    }
  }

  function restore(tab: Tab, json: string | null): boolean {
    if (json === null) return false;
    try {
      const { v, id, work } = JSON.parse(json) as Stored;
      if (v !== VERSION) return false;
      panels[tab].restore(work);
      ids.set(tab, id);
      written.set(tab, json);
      return true;
    } catch {
      // Damaged storage must not lock the visitor out of the tab.
      return false;
    }
  }

  function renew(tab: Tab): void {
    ids.set(tab, `${tab}-${Math.random().toString(36).slice(2)}`);
  }

  /** Opens the work with this id if it is still kept, or else `given`, or else the tab's latest. */
  function open(tab: Tab, given?: Content, id?: string): void {
    keep();
    if (id && id !== ids.get(tab)) restore(tab, recall(`work.${id}`, "sessionStorage"));
    if (!ids.has(tab)) restore(tab, recall(`work.${tab}`, "sessionStorage") ?? recall(`work.${tab}`));
    const isResumed = ids.has(tab) && (!given || id === ids.get(tab));
    if (!isResumed) renew(tab);
    panels[tab].open(isResumed ? undefined : given);
  }

  // A phone may end a page that is out of sight without any further event.
  document.addEventListener("visibilitychange", keep);
  addEventListener("pagehide", keep);
  return { open, keep, renew, idOf: (tab: Tab) => ids.get(tab) };
}
