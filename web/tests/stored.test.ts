// Work as a release kept it in the browser, which has to open in every later one.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { button, openTab, puzzlesInSet, see, solve } from "./actions";
import { HOME, visit } from "./site";
import version1 from "./stored-work-1.json";

async function visitWith(page: Page, stored: object): Promise<void> {
  await page.goto(`${HOME}icon.svg`);
  await page.evaluate((stored) => {
    sessionStorage.clear();
    for (const [name, value] of Object.entries(stored)) localStorage.setItem(name, JSON.stringify(value));
  }, stored);
  await page.goto(HOME);
}

visit("work of version 1 opens in each tab", async (page) => {
  await visitWith(page, version1);
  await see(page, "9567+1085=10652");
  await page.locator("#steps > li:nth-child(2)[aria-current]").waitFor();
  await openTab(page, "Play");
  await see(page, "6-7=2");
  await openTab(page, "Make");
  assert.deepEqual(await puzzlesInSet(page), ["2+0=8", "SEND+MOST=MONEY"]);
  await button(page, "Undo").click();
  assert.deepEqual(await puzzlesInSet(page), ["2+0=8"]);
});

visit("work that is damaged, or of an unknown version, leaves the page usable", async (page) => {
  await visitWith(page, { "truesum.work.solve": { v: 1, id: "solve-1", work: {} }, "truesum.work.make": { ...version1["truesum.work.make"], v: 2 } });
  await solve(page, "5+7=2");
  await see(page, "9-7=2");
  await openTab(page, "Make");
  await see(page, "Generate a set to see it here");
});
