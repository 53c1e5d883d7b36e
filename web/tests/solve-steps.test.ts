// The picture that follows the steps of an explanation.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import type { Rules } from "../src/engine/options";
import { button, follow, see } from "./actions";
import { HOME, visit } from "./site";

const layout = (name: string) => readFileSync(`../docs/layouts/${name}.txt`, "utf8");

async function explain(page: Page, puzzle: string, rules: Rules = {}): Promise<void> {
  await page.goto(HOME);
  await follow(page, "solve", puzzle, rules);
  await page.getByRole("img", { name: "The puzzle after step 1" }).waitFor();
}

async function advance(page: Page, steps: number): Promise<void> {
  for (let step = 0; step < steps; step++) await button(page, "Next step").click();
}

/** What the cells that match the selector show, with `_` for an empty one. */
async function cells(page: Page, selector = "g:not(.is-sign)"): Promise<string> {
  const symbols = await page.locator(`#step-picture ${selector} .symbol`).allTextContents();
  return symbols.map((symbol) => symbol || "_").join("");
}

const cellNumbers = (page: Page, selector: string) =>
  page.locator(`#step-picture ${selector}`).evaluateAll((all) => all.map((one) => one.getAttribute("data-cell")).join());

visit("a step highlights its letters, which fill in and empty again", async (page) => {
  await explain(page, "send + more = money");
  assert.equal(await cells(page), "SEND1ORE1ONEY");
  assert.equal(await cells(page, ".lit"), "11");
  await advance(page, 4);
  assert.equal(await cells(page), "9END10RE10NEY");
  assert.equal(await cells(page, ".lit"), "910");
  await button(page, "Back").click();
  assert.equal(await cells(page), "SEND10RE10NEY");
  assert.deepEqual(await page.locator("#step-picture .marks").allTextContents(), ["8,9"]);
  await button(page, "Show all steps").click();
  assert.equal(await cells(page), "9567108510652");
  await page.locator("#steps > li").first().click();
  assert.equal(await cells(page), "SEND1ORE1ONEY");
});

visit("a layout's steps highlight its blanks", async (page) => {
  await explain(page, layout("lonely-eight"));
  assert.match(await cells(page), /^_080__+0$/);
  assert.equal(await cells(page, ".lit"), "00");
  await advance(page, 1);
  assert.equal(await cells(page, ".lit"), "81_____");
  await advance(page, 4);
  assert.match(await cells(page), /^_0809124/);
});

visit("every form of letters and blanks ends filled in", async (page) => {
  for (const [puzzle, digits] of [
    ["4?+?7=?00", "4357100"],
    ["🍎+🍌🍌=🍎🍇🍇", "199100"],
    ["prime(A);A*A=4?", "77749"],
    ["  好*\nx  9\n----\n 8好1", "999891"],
    [layout("grid"), "126183264312"],
    [layout("lonely-eight"), "80809124100203169921003992111611160"],
  ] as const) {
    await explain(page, puzzle);
    await button(page, "Show all steps").click();
    assert.equal(await cells(page), digits);
  }
});

visit("a step highlights its numbers and its gap, and the answer fills the gaps", async (page) => {
  await explain(page, "2 3 4=14", { kind: "signs" });
  assert.equal(await cells(page, ".lit"), "__");
  await advance(page, 2);
  assert.equal(await cells(page, ".lit"), "3_4");
  await advance(page, 1);
  assert.equal(await cells(page), "2+3×414");
});

visit("digits under an assumption are marked, and go when it fails", async (page) => {
  await explain(page, "SEND+MOST=MONEY", { largest: true });
  await advance(page, 1);
  assert.equal(await cells(page, ".assumed"), "11");
  await advance(page, 1);
  assert.equal(await cells(page), "SENDMOSTMONEY");
});

visit("a step highlights its symbols of matches, and the move is made when it is told", async (page) => {
  await explain(page, "5+7=2");
  await advance(page, 7);
  assert.equal(await cellNumbers(page, ".lit"), "1,2");
  assert.equal(await cellNumbers(page, ":is(.put, g:has(> .taken))"), "");
  await advance(page, 2);
  assert.equal(await cellNumbers(page, "g:has(> .taken)"), "2");
  assert.equal(await cellNumbers(page, ".put"), "");
  await advance(page, 1);
  assert.equal(await cellNumbers(page, ".put"), "1");
});

visit("every form of matches ends with the moves of the answer that is explained", async (page) => {
  for (const [puzzle, rules, taken, put] of [
    ["IV=XII-VI", { roman: true }, "6", "9"],
    ["508", { largest: true, move: 2 }, "2,3", "1,2"],
    ["1+8=9", {}, "", ""],
  ] as const) {
    await explain(page, puzzle, rules);
    await button(page, "Show all steps").click();
    assert.deepEqual([await cellNumbers(page, "g:has(> .taken)"), await cellNumbers(page, ".put")], [taken, put]);
  }
});

visit("after a fork, each solution can be worked out", async (page) => {
  await explain(page, "AB*C=DDD");
  await button(page, "Show all steps").click();
  await button(page, "Work out each solution").click();
  await page.getByRole("img", { name: "The puzzle after step 1" }).waitFor();
  await button(page, "Show all steps").click();
  await see(page, "so there are 3 solutions");
});

visit(
  "on a phone the picture, the step and the buttons stay in view together",
  async (page) => {
    await explain(page, "SEND+MORE=MONEY");
    for (let step = 0; step < 10; step++) {
      await button(page, "Next step").tap();
      const edges = await page.locator("#step-picture, #steps > [aria-current], #step-buttons").evaluateAll((all) =>
        all.map((one) => one.getBoundingClientRect()).flatMap(({ top, bottom }) => [Math.round(top), Math.round(bottom)]),
      );
      const bounded = [0, ...edges, 700];
      assert.deepEqual(bounded, [...bounded].sort((one, other) => one - other));
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  },
  { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true },
);
