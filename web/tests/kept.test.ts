// Nothing is lost to a reload, to Back and Forward, or to a change of tab.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { button, follow, makeSet, openTab, play, puzzleBox, puzzlesInSet, see, solve } from "./actions";
import { letterBox, PHONE, place, tapKeys } from "./playing";
import { HOME, visit, visitInBoth } from "./site";

const step = (page: Page, number: number) => page.locator(`#steps > li:nth-child(${number})[aria-current]`);
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Each leaves the tab in its own way, and comes back to it. */
const detours = (page: Page, tab: string) => [
  () => page.reload(),
  async () => {
    await openTab(page, tab === "Make" ? "Solve" : "Make");
    await page.reload();
    await openTab(page, tab);
  },
  async () => {
    await page.goto(`${HOME}icon.svg`);
    await page.goBack();
  },
];

visitInBoth("Solve keeps its place in the steps, and text that was never solved", async (page) => {
  await solve(page, "SEND+MORE=MONEY");
  await step(page, 1).waitFor();
  for (let click = 0; click < 3; click++) await button(page, "Next step").click();
  await page.getByText("Rules", { exact: true }).click();
  await page.locator("#rule-given").fill("M=");
  await puzzleBox(page).fill("TWO+TW");
  for (const detour of detours(page, "Solve")) {
    await detour();
    await step(page, 4).waitFor();
    await button(page, "Solve the new one").waitFor();
    assert.deepEqual([await puzzleBox(page).inputValue(), await page.locator("#rule-given").inputValue()], ["TWO+TW", "M="]);
  }
});

visitInBoth("a game of matches keeps its moves and their undo", async (page) => {
  await play(page, "5+7=2");
  await place(page, 2, "upright").dragTo(place(page, 1, "lower left"));
  for (const detour of detours(page, "Play")) {
    await detour();
    await see(page, "6-7=2");
  }
  await button(page, "Undo").click();
  await place(page, 2, "upright").dragTo(place(page, 1, "upper right"));
  await see(page, "Solved!");
});

visit(
  "Back and Forward find each game and explanation as it was left",
  async (page) => {
    await solve(page, "I+BB=ILL");
    await step(page, 1).waitFor();
    await button(page, "Next step").tap();
    await button(page, "Play it").tap();
    await letterBox(page, "I").tap();
    await tapKeys(page, "19");
    await play(page, "5+7=2");
    await place(page, 2, "upright").waitFor();
    await follow(page, "solve", "6+4=4");
    await see(page, "8-4=4");

    for (let entry = 0; entry < 3; entry++) await page.goBack();
    await step(page, 2).waitFor();
    assert.equal(await puzzleBox(page).inputValue(), "I+BB=ILL");
    await page.goForward();
    const digits = () => Promise.all(["I", "B"].map((letter) => letterBox(page, letter).inputValue()));
    assert.deepEqual(await digits(), ["1", "9"]);
    await button(page, "Undo").tap();
    assert.deepEqual(await digits(), ["1", ""]);
  },
  PHONE,
);

visit("a win counts once, however often the page is reloaded", async (page) => {
  await play(page, "5+7=2");
  await place(page, 2, "upright").dragTo(place(page, 1, "upper right"));
  await see(page, "Solved!");
  await page.reload();
  await see(page, "Solved!");
  assert.equal(await page.locator("#play-difficulty").inputValue(), "1");
  await play(page, "3+3=8");
  await place(page, 3, "upper right").dragTo(place(page, 3, "upper left"));
  await see(page, "You move up to difficulty 2!");
});

visitInBoth("Back returns from a new puzzle to the last game, and from a tab to the one before", async (page) => {
  await puzzleBox(page).fill("TWO+TW");
  await play(page, "5+7=2");
  await place(page, 2, "upright").dragTo(place(page, 1, "lower left"));
  await see(page, "6-7=2");
  await button(page, "New puzzle").click();
  await page.waitForURL(/puzzle=(?!5%2B7%3D2)/);
  await openTab(page, "Make");
  await page.goBack();
  await button(page, "New puzzle").waitFor();
  await page.goBack();
  await see(page, "6-7=2");
  await page.goBack();
  assert.equal(await puzzleBox(page).inputValue(), "TWO+TW");
});

visitInBoth("a set keeps its edits, their undo and its forms, even for the next visit", async (page) => {
  await makeSet(page, "letters", 3, 7);
  const made = await puzzlesInSet(page);
  await button(page, "Remove 1").click();
  await page.locator("#sheet-title").fill("Week 3");
  await page.locator("#make-words").fill("red green");
  const playAndReturn = async () => {
    await button(page, "Play 1").click();
    await page.goBack();
  };
  const visitAgain = async () => {
    await page.goto(`${HOME}icon.svg`);
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(HOME);
    await openTab(page, "Make");
  };
  for (const detour of [...detours(page, "Make"), playAndReturn, visitAgain]) {
    await detour();
    await see(page, "2 puzzles");
    assert.deepEqual(await puzzlesInSet(page), made.slice(1));
    assert.equal(await page.locator("#sheet-title").inputValue(), "Week 3");
    assert.ok(await page.locator("#make-words").isVisible());
  }
  await button(page, "Undo").click();
  assert.deepEqual(await puzzlesInSet(page), made);
});

visit(
  "a copied link holds the set, and Undo brings back the set that it replaced",
  async (page) => {
    await makeSet(page, "sticks", 3, 7);
    const linked = await puzzlesInSet(page);
    await button(page, "Copy link").click();
    await page.getByText("The link is copied.").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await makeSet(page, "letters", 2, 7);
    await see(page, "2 puzzles");

    const other = await page.context().newPage();
    await other.goto(link);
    await see(other, "3 puzzles");
    await see(other, "Undo brings back the set that was here before.");
    assert.deepEqual(await puzzlesInSet(other), linked);
    await button(other, "Undo").click();
    assert.deepEqual(await puzzlesInSet(other), await puzzlesInSet(page));
    await other.goto(link.slice(0, -8));
    await other.getByText("This link is damaged or cut short").waitFor();
  },
  CLIPBOARD,
);

visit(
  "no link is copied that would not open what is shown",
  async (page) => {
    const refuses = async (reason: RegExp) => {
      await button(page, "Copy link").click();
      assert.match(await page.locator("#link-status").innerText(), reason);
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "untouched");
    };
    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
    await puzzleBox(page).fill("SEND+MORE=MONEY");
    await page.getByText("Rules", { exact: true }).click();
    await page.locator("#rule-given").fill("M=");
    await refuses(/No link was copied[^]*M=1/);
    await openTab(page, "Make");
    await refuses(/no set to link to/);
  },
  CLIPBOARD,
);

visit("the page works where storage is refused", async (page) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("refused", "SecurityError");
        },
      });
    }
  });
  await follow(page, "solve", "5+7=2");
  await page.reload();
  await see(page, "9-7=2");
});

visit("Back to a game of another kind goes on with that kind", async (page) => {
  const kind = page.getByRole("combobox", { name: "Kind" });
  await openTab(page, "Play");
  for (const topic of ["shapes", "division"]) {
    await page.locator("#check:not([aria-disabled])").waitFor();
    await kind.selectOption(topic);
    await button(page, "New puzzle").click();
  }
  await page.locator("#keys").waitFor();
  await page.goBack();
  await see(page, "The same shape");
  assert.equal(await kind.inputValue(), "shapes");
});
