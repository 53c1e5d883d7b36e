// Puts the page together, and keeps the tab and the address in step.

import { keepOffline } from "./offline/register";
import { el, fill, set } from "./ui/dom";
import { header } from "./ui/header";
import { language, onLanguage } from "./ui/language";
import { readLink, writeLink, type Content, type Tab } from "./ui/link";
import { makePanel } from "./ui/make/panel";
import { message, unlessRefusal } from "./ui/messages";
import type { Page } from "./ui/panel";
import { playPanel } from "./ui/play/panel";
import { share } from "./ui/share";
import { solvePanel } from "./ui/solve/panel";
import { tabs } from "./ui/tabs";
import { workKeeper } from "./ui/work";

let current: Tab = "solve";

const page: Page = {
  go(tab, given) {
    if (given || tab !== current) {
      page.changed();
      history.pushState(null, "", writeLink(tab, given));
    }
    show(tab, given);
    document.getElementById(`tab-${tab}`)?.focus();
  },
  startEntry() {
    page.changed();
    work.renew(current);
    history.pushState(work.idOf(current), "", writeLink(current));
  },
  changed() {
    history.replaceState(work.idOf(current), "", unlessRefusal(linkToTab) ?? writeLink(current));
    work.keep();
    links.say(null);
  },
};

const panels = { solve: solvePanel(page), play: playPanel(page), make: makePanel(page) };
const elements = { solve: panels.solve.element, play: panels.play.element, make: panels.make.element };
const work = workKeeper(panels);
const tabList = tabs(elements, (tab) => page.go(tab));
const links = share(() => {
  page.changed();
  return new URL(linkToTab(), location.href).href;
});

function linkToTab(): string {
  return writeLink(current, panels[current].content());
}

function show(tab: Tab, given?: Content, id?: string): void {
  current = tab;
  tabList.show(tab);
  work.open(tab, given, id);
  page.changed();
}

function followLink(): void {
  const link = readLink(location.hash);
  if (typeof link === "string") {
    show("solve");
    links.say(message("error", (s) => s[link]));
  } else {
    show(link.tab, link.content, typeof history.state === "string" ? history.state : undefined);
  }
}

set(document.documentElement, { lang: (s) => s.tag });
fill(document.querySelector("title") ?? el("title"), (s) => s.pageTitle);
const offline = el("span", { id: "offline", hidden: "" }, (s) => s.worksOffline, " ");
const bar = el("div", { class: "row bar" }, tabList.element, links.button);
fill(
  document.body,
  header(),
  el("main", { class: "stack" }, bar, links.status, ...Object.values(elements)),
  el("footer", { class: "quiet" }, (s) => s.footer, " ", offline, el("a", { href: "licences.txt" }, (s) => s.licences)),
);
addEventListener("hashchange", followLink);
followLink();
onLanguage(keepOffline(() => language() === "zh", (isKept) => (offline.hidden = !isKept)));
