// Solve's form: the rules of examples, stale answers, suggestions, and what is typed in a rule.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { button, follow, puzzleBox, see, solve } from "./actions";
import { visit } from "./site";

const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

const rule = (page: Page, label: string) => page.getByRole("tabpanel").getByLabel(label, { exact: true });
const openRules = (page: Page) => page.locator("#rules summary").click();
const isMarkedStale = (page: Page) => page.getByText("are for the earlier one").isVisible();

visit("an example's rules go with its puzzle, after a reload too", async (page) => {
  await button(page, "Largest number").click();
  await see(page, "The largest number is 999");
  await page.reload();
  await see(page, "The largest number is 999");
  await puzzleBox(page).fill("5+7=2");
  await see(page, /The last puzzle’s rules are off again: .*“Sticks to move”/);
  await button(page, "Solve").click();
  await see(page, "A unique solution in 1 move");
});

visit("an example's rules stay if they are kept, and so do the visitor's own", async (page) => {
  await button(page, "Largest number").click();
  await puzzleBox(page).fill("50");
  await button(page, "Keep them on").click();
  await solve(page, "608");
  await see(page, "The largest number is");

  await button(page, "Roman").click();
  await openRules(page);
  await rule(page, "Sticks to move").fill("1");
  await puzzleBox(page).fill("VI=II");
  await see(page, "Rules (2 changed)");
});

visit("answers are marked while the form holds another puzzle or other rules", async (page) => {
  await follow(page, "solve", "5+7=2", { move: 1 });
  await see(page, "9-7=2");
  assert.equal(await isMarkedStale(page), false);
  await puzzleBox(page).fill("6+4=4");
  assert.equal(await isMarkedStale(page), true);
  await puzzleBox(page).fill("5+7=2");
  assert.equal(await isMarkedStale(page), false);
  await openRules(page);
  await button(page, "Reset the rules").click();
  await button(page, "Solve the new one").click();
  await see(page, "A unique solution in 1 move");
  assert.equal(await isMarkedStale(page), false);
});

visit("more answers are those of the puzzle that was solved", async (page) => {
  await solve(page, "A+B=C");
  await page.locator("#answers > li").nth(11).waitFor();
  await puzzleBox(page).fill("5+7=2");
  await button(page, "Show more answers").click();
  await page.locator("#answers > li").nth(23).waitFor();
  assert.equal(await isMarkedStale(page), true);
});

visit("a suggestion's button sets its rule and solves", async (page) => {
  for (const [puzzle, rules, setting, answer] of [
    ["5+7=2", { move: 0 }, "Sticks to move: 1", "9-7=2"],
    ["IV=XII-VI", {}, "Roman numerals", "VI=XII-VI"],
  ] as const) {
    await follow(page, "solve", puzzle, rules);
    await button(page, `Set “${setting}” and solve`).click();
    await page.locator("#answers").getByText(answer, { exact: true }).first().waitFor();
    await see(page, "Rules (1 changed)");
    assert.equal(await page.locator("#verdict h2:focus").count(), 1);
  }
});

visit("a suggestion that takes whole numbers rewrites the puzzle", async (page) => {
  await follow(page, "solve", "?+7=25", {});
  await see(page, "No solution if each unknown is a single digit");
  await button(page, "Solve it as ??+7=25").click();
  await page.locator("#answers").getByText("18+7=25", { exact: true }).first().waitFor();
  assert.equal(await page.locator("#puzzle").inputValue(), "??+7=25");
});

visit("a suggestion's rule goes with its puzzle, after a reload too, and the visitor's own stay", async (page) => {
  await follow(page, "solve", "IV=XII-VI", { leading_zeros: true });
  await button(page, "Set “Roman numerals” and solve").click();
  await see(page, "Rules (2 changed)");
  await page.reload();
  await see(page, "VI=XII-VI");
  await solve(page, "5+7=2");
  await see(page, "The last puzzle’s rules are off again: “Roman numerals”.");
  await see(page, "Rules (1 changed)");
  await see(page, "9-7=2");
});

visit("rules take full-width characters", async (page) => {
  await openRules(page);
  for (const [puzzle, label, typed, answer] of [
    ["5+7=2", "Sticks to move", "０。。１", "9-7=2"],
    ["A+A=BB", "Base", "３", "2+2=11"],
    ["TWO+TWO=FOUR", "Known letters", "Ｔ＝９，Ｗ＝３、Ｏ＝８", "938+938=1876"],
    ["2+3=6", "Signs allowed", "＋－×÷＝", "3+3=6"],
    ["A+B=C", "Only these digits", "２３５", "2+3=5"],
  ] as const) {
    await button(page, "Reset the rules").click();
    await rule(page, label).fill(typed);
    await solve(page, puzzle);
    await page.locator("#answers").getByText(answer, { exact: true }).first().waitFor();
  }
});

visit(
  "an error in a rule is in view at its control, in Chinese and by its label",
  async (page) => {
    await page.locator("#puzzle").fill("SEND+MORE=MONEY");
    await openRules(page);
    for (const [label, typed] of [["进制", "十"], ["已知字母", "M"], ["移动根数", "两根"], ["已知字母", "Q=1"], ["只用这些数字", "！"]] as const) {
      await button(page, "恢复默认规则").click();
      await rule(page, label).fill(typed);
      await openRules(page);
      await button(page, "求解").tap();
      const error = page.locator("#rules .error");
      assert.match(await error.innerText(), new RegExp(`“${label}”`));
      assert.doesNotMatch(await error.innerText(), /--|[a-z]{3}/);
      assert.equal(await rule(page, label).getAttribute("aria-invalid"), "true");
      await page.waitForFunction(() =>
        [...document.querySelectorAll("#rules :is(.error, [aria-invalid])")]
          .map((element) => element.getBoundingClientRect())
          .every(({ top, bottom }) => top >= 0 && bottom <= innerHeight),
      );
    }
    await button(page, "恢复默认规则").click();
    await button(page, "求解").tap();
    await see(page, "9567+1085=10652");
    assert.equal(await page.locator("[aria-invalid]").count(), 0);
  },
  { ...PHONE, locale: "zh-CN" },
);
