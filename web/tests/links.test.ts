// Links as releases wrote them, which have to open in every later one.

import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import type { Page } from "playwright-core";
import { button, puzzleBox, puzzlesInSet, see } from "./actions";
import { HOME, visit } from "./site";

async function open(page: Page, fragment: string, tab: string): Promise<void> {
  // From another document, so that the page loads with the link, as it does for a visitor.
  await page.goto("about:blank");
  await page.goto(HOME + fragment);
  await page.getByRole("tab", { name: tab, selected: true }).waitFor();
}

visit("a stored link solves a puzzle under its rules", async (page) => {
  await open(page, "#v=1&tab=solve&puzzle=A%2BA%3DBB&rules=%7B%22base%22%3A3%7D", "Solve");
  await see(page, "2+2=11");
  assert.equal(await puzzleBox(page).inputValue(), "A+A=BB");
});

visit("a stored link keeps the rows and spaces of a layout", async (page) => {
  await open(page, "#v=1&tab=solve&puzzle=%20%201%2A%0Ax%20%203%0A----%0A%20%20%2A6", "Solve");
  await see(page, /12.3=36/);
  assert.equal(await puzzleBox(page).inputValue(), "  1*\nx  3\n----\n  *6");
});

visit("a typed link needs no tab and no escapes, and may have other fields", async (page) => {
  await open(page, "#v=1&puzzle=5+7=2&from=class", "Solve");
  await see(page, "9-7=2");
});

visit("a stored link starts a game", async (page) => {
  await open(page, "#v=1&tab=play&puzzle=6%2B4%3D4&rules=%7B%22move%22%3A1%7D", "Play");
  const place = (name: string) => page.getByRole("button", { name });
  await place("Symbol 2, upright:").dragTo(place("Symbol 1, upper right:"));
  await see(page, "Solved!");
  await see(page, "8-4=4");
});

visit("a stored link opens the tab for worksheets", async (page) => {
  await open(page, "#v=1&tab=make", "Make");
  await button(page, "Generate").waitFor();
});

visit("a stored link opens a set, with its question and its title", async (page) => {
  await open(page, "#v=1&tab=make&set=q1YqKK2qykktVrKKhrGVrJSMtA1sLZR0lIpKwVLVSrn5ZSBxQ6VaHaX8opTUIpBgdmZeClCwuCQzObsYqDpPycpQR6k4NRUkaq5UW6uDZGSwq5-Ltq9_cIitr7-faySy4TmJRempxSVKViVFpam1tbFAMzJSU4H8aqWSzBKw7udr1jzZ0fl04gqgvuzUyvjEgsQiuAYA", "Make");
  await see(page, "How large can MONEY be?");
  assert.deepEqual(await puzzlesInSet(page), ["2+0=8", "SEND+MOST=MONEY"]);
  assert.equal(await page.locator("#sheet-title").inputValue(), "第三周");
  await button(page, "Download the key").waitFor();
});

visit("a set's puzzles that have no answer are left out, and named", async (page) => {
  const puzzles = ["AB+AB=AB", "5+7=2", "12+$=4"].map((puzzle) => ({ puzzle, rules: {} }));
  await open(page, `#v=1&tab=make&set=${deflateRawSync(JSON.stringify({ puzzles, sheet: {} })).toString("base64url")}`, "Make");
  await see(page, "were left out: 1, 3.");
  assert.deepEqual(await puzzlesInSet(page), ["5+7=2"]);
});
