// The form that shows a set as pages, and downloads them.

import { EngineError, Stopped, type Engine } from "../../engine/client";
import type { Sheet, SheetPart } from "../../engine/types";
import { button, field, form } from "../controls";
import { el, set, type Child } from "../dom";
import { inWords } from "../language";
import { failure, message } from "../messages";
import type { SharedSet } from "../shared-set";
import { Task } from "../task";
import { originOf } from "./origin";
import { preview } from "./preview";
import { sheetChoices } from "./sheet-choices";

/** How long a browser gets to start the download, in milliseconds. */
const DOWNLOAD_TIME = 60_000;

export function worksheetForm(current: () => SharedSet) {
  /** Whether the page in view is out of date, and the files that are yet to be written. */
  let isStale = false;
  const due = new Set<SheetPart>();
  let isWorking = false;

  const choices = sheetChoices();
  const pages = preview(refresh);
  const font = el("input", { id: "sheet-font", type: "file", accept: ".ttf,.otf,.ttc" });
  const fontField = field((s) => s.fontFile, font, (s) => s.fontHelp);
  const submit = el("button", { id: "download", class: "primary" }, (s) => s.download);
  const keyButton = button((s) => s.downloadKey, () => download("key"), { id: "download-key" });
  const task = new Task("sheet", () => submit);
  const heading = el("h2", { tabindex: -1 }, (s) => s.worksheet);
  fontField.hidden = true;

  function sheet(): Sheet {
    const shared = current();
    const { title, paper, worked, stars } = shared.sheet;
    const puzzles = shared.puzzles.map(({ puzzle, rules }) => ({ puzzle, rules }));
    return { puzzles, options: { title, paper, worked, stars }, origin: originOf(shared), font: font.files?.[0] };
  }

  async function write(engine: Engine, part: SheetPart): Promise<Child> {
    const title = choices.read().title ?? inWords((s) => s.worksheet);
    save(await engine.sheetPdf(sheet(), part), part === "key" ? inWords((s) => s.keyFile(title)) : title);
    return message("good", (s) => (part === "key" ? s.keyDownloaded : s.downloaded));
  }

  /** Stopping the engine would lose its fonts and its layout, so changes made meanwhile wait their turn. */
  async function catchUp(engine: Engine): Promise<Child> {
    let news: Child;
    while (!element.hidden && (isStale || due.size > 0)) {
      try {
        const [part] = due;
        if (isStale) {
          isStale = false;
          pages.show(await engine.sheetPage(sheet(), pages.wanted()));
        } else if (part) {
          news = await write(engine, part);
          due.delete(part);
        }
      } catch (error) {
        if (isStale && !(error instanceof Stopped)) continue;
        pages.show();
        due.clear();
        if (!(error instanceof EngineError) || error.code !== "missing-character") throw error;
        fontField.hidden = false;
        return el("div", { class: "stack" }, failure(error), message("plain", (s) => s.needsFont));
      }
    }
    return news;
  }

  function setWorking(value: boolean): void {
    isWorking = value;
    set(pages.element, { "aria-busy": String(value) });
  }

  function refresh(): void {
    element.hidden = current().puzzles.length === 0;
    keyButton.hidden = !choices.read().key_apart;
    if (element.hidden) return pages.show();
    isStale = true;
    if (isWorking) return;
    setWorking(true);
    task.run((engine) => catchUp(engine).finally(() => setWorking(false)));
  }

  function download(part: SheetPart): void {
    due.add(part);
    refresh();
  }

  function reveal(): void {
    heading.focus({ preventScroll: true });
    element.scrollIntoView();
  }

  const element: HTMLFormElement = form(
    () => download(choices.read().key_apart ? "questions" : "whole"),
    { class: "card", hidden: "" },
    heading,
    ...choices.fields,
    fontField,
    el("div", { class: "row" }, submit, keyButton, task.stopButton),
    pages.element,
    task.status,
  );
  element.addEventListener("input", refresh);
  return { element, choices, refresh, reveal };
}

/** The browser replaces what a file's name cannot hold. */
function save(pdf: Uint8Array<ArrayBuffer>, name: string): void {
  const href = URL.createObjectURL(new Blob([pdf], { type: "application/pdf" }));
  el("a", { href, download: `${name}.pdf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}
