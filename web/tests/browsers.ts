// The browsers that are installed on this machine. Each starts when a test first needs it.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { type Browser, chromium, firefox, type Page } from "playwright-core";

const DOWNLOADS = mkdtempSync(join(tmpdir(), "truesum-"));

function find(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? paths.find(existsSync);
  assert.ok(found, `${names[0]} is not on PATH: install it, or set ${variable} to its path`);
  return found;
}

const LAUNCHERS = {
  // The shell takes a third less time than the whole browser.
  Chromium: () => chromium.launch({ executablePath: find("CHROMIUM", ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]), args: ["--disable-quic"] }),
  // This channel speaks WebDriver BiDi to a stock Firefox. The default one needs Playwright's own build.
  // From 1.65 on, Playwright sends a command that Debian's Firefox lacks, so package.json pins an earlier one.
  Firefox: () =>
    firefox.launch({
      executablePath: find("FIREFOX", ["firefox", "firefox-esr"]),
      channel: "moz-firefox",
      downloadsPath: DOWNLOADS,
      // Playwright waits in vain for a page that Back takes from memory, and a PDF would open a tab.
      firefoxUserPrefs: { "browser.sessionhistory.max_total_viewers": 0, "pdfjs.disabled": true },
    }),
};

export type BrowserName = keyof typeof LAUNCHERS;

const running: Partial<Record<BrowserName, Promise<Browser>>> = {};

export const browser = (name: BrowserName): Promise<Browser> => (running[name] ??= LAUNCHERS[name]());

/** The next PDF that a page saves. Playwright hears of none in Firefox, so its folder is watched. */
export async function nextPdf(page: Page): Promise<{ name: string; pdf: Buffer }> {
  if (page.context().browser()?.browserType() !== firefox) {
    const file = await page.waitForEvent("download");
    return { name: file.suggestedFilename(), pdf: readFileSync(await file.path()) };
  }
  for (let tries = 0; tries < 300; tries++) {
    await setTimeout(100);
    const name = readdirSync(DOWNLOADS).find((name) => name.endsWith(".pdf"));
    const pdf = name && readFileSync(join(DOWNLOADS, name));
    if (!name || !pdf || !pdf.includes("%%EOF")) continue;
    rmSync(join(DOWNLOADS, name));
    return { name, pdf };
  }
  throw new Error("no PDF was saved");
}

after(async () => {
  for (const launched of Object.values(running)) await (await launched).close();
  rmSync(DOWNLOADS, { recursive: true, force: true });
});
