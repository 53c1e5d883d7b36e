// The page's name, and the switches for language and theme.

import { button } from "./controls";
import { el, fill, set, svg } from "./dom";
import { language, setLanguage } from "./language";
import { match } from "./match";
import { recall, remember } from "./storage";

export function header(): HTMLElement {
  const logo = svg(
    "svg",
    { viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("g", { transform: "translate(0 -18)" }, match(96, 14)),
    svg("g", { transform: "translate(0 18) rotate(180)" }, match(96, 14)),
  );
  return el(
    "header",
    {},
    el("h1", {}, logo, "truesum"),
    el("div", {}, languageSwitch(), themeSwitch()),
    el("p", { class: "quiet" }, (s) => s.tagline),
  );
}

/** It names the other language in that language, for those who cannot read this one. */
function languageSwitch(): HTMLElement {
  const english = () => language() === "en";
  return button(
    () => (english() ? "中文" : "English"),
    () => {
      setLanguage(english() ? "zh" : "en");
    },
    { id: "language", class: "plain", lang: () => (english() ? "zh-Hans" : "en") },
  );
}

function themeSwitch(): HTMLElement {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = recall("theme");
  const dark = () => (chosen === null ? system.matches : chosen === "dark");
  const element = button(
    "",
    () => {
      chosen = dark() ? "light" : "dark";
      remember("theme", chosen);
      show();
    },
    { id: "theme", class: "plain" },
  );
  function show(): void {
    set(document.documentElement, { "data-theme": chosen ?? undefined });
    fill(element, (s) => (dark() ? s.toLight : s.toDark));
  }
  system.addEventListener("change", show);
  show();
  return element;
}
