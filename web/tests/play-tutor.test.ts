// Play as a tutor: marks, hints, the table of digits, undoing and moving up.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { button, play, see } from "./actions";
import { records } from "./command";
import { boundsOf, inView, key, letterBox, PHONE, place, tapKeys } from "./playing";
import { visit } from "./site";

const hints = (page: Page) => page.locator("#hints > li");
const attributes = (page: Page, selector: string, name: string) =>
  page.locator(selector).evaluateAll((all, name) => [...new Set(all.map((element) => element.getAttribute(name)))], name);

async function hint(page: Page, count: number): Promise<void> {
  for (let index = 0; index < count; index++) {
    await button(page, "Hint").click();
    await hints(page).nth(index).waitFor();
  }
}

visit("a shape that is no symbol is marked, until Ctrl+Z takes the move back", async (page) => {
  await play(page, "5+7=2");
  await place(page, 5, "top").dragTo(place(page, 1, "upper right"));
  await see(page, "They have a red frame.");
  assert.deepEqual(await attributes(page, ".place.stray", "data-cell"), ["5"]);
  assert.equal(await page.locator(".frame.stray").count(), 1);
  await page.keyboard.press("Control+z");
  await see(page, "The board reads 5+7=2.");
  assert.equal(await page.locator(".stray").count(), 0);
});

visit(
  "a hint starts from the digits so far, highlights its cells and is in view",
  async (page) => {
    await play(page, "SEND+MORE=MONEY");
    await letterBox(page, "M").tap();
    await tapKeys(page, "10");
    await hint(page, 2);
    await see(page, "so S is 9");
    assert.deepEqual(await attributes(page, ".cell.hinted input", "data-letter"), ["S", "M", "O"]);
    await inView(hints(page).last());
    await inView(page.locator("#cells"));
    await button(page, "Hint").tap();
    await see(page, "Fill in what these hints show");

    await letterBox(page, "S").tap();
    await tapKeys(page, "8");
    await button(page, "Hint").tap();
    await see(page, "There is a mistake: S cannot be 8");
    await button(page, "中文").tap();
    await hints(page).getByText(/S 不/).waitFor();
  },
  PHONE,
);

visit("a hint for a layout knows the blanks that are filled, and highlights the rows that clash", async (page) => {
  await play(page, readFileSync("../docs/layouts/lonely-eight.txt", "utf8"));
  await page.getByRole("textbox", { name: "Blank, row 2, column 1", exact: true }).press("7");
  await hint(page, 1);
  await see(page, /mistake: the first digit of the divisor cannot be 7/);
  const [divisor, product] = [[1, 2, 3].map((column) => `row 2, column ${column}`), [8, 9, 10].map((column) => `row 5, column ${column}`)];
  assert.deepEqual(await attributes(page, ".cell.hinted input", "aria-label"), [...divisor, ...product].map((box) => `Blank, ${box}`));
});

visit("a digit of the quotient that has no row is a mistake", async (page) => {
  await play(page, readFileSync("../docs/layouts/lonely-eight.txt", "utf8"));
  await page.locator("#cells input").nth(1).press("3");
  await hint(page, 1);
  await see(page, /mistake: the second digit of the quotient cannot be 3. That digit would need a row/);
});

visit("hints for matches go on from a good move, and say so after a bad one", async (page) => {
  await play(page, "5+7=3", { move: 2 });
  await hint(page, 1);
  await see(page, "The left side is 5+7");
  assert.equal(await page.locator(".frame.hinted").count(), 5);
  await place(page, 5, "lower right").dragTo(place(page, 5, "lower left"));
  await see(page, "The board reads 5+7=2.");
  await button(page, "Hint").click();
  await see(page, "The right side is 2.");

  await button(page, "Restart").click();
  await place(page, 3, "lower right").dragTo(place(page, 5, "lower left"));
  await button(page, "Hint").click();
  await see(page, "as they lay at the start");
  await see(page, "The right side is 3.");
});

visit(
  "Check points out a repeated digit halfway, and the table shows who has it",
  async (page) => {
    await play(page, "SEND+MORE=MONEY");
    await tapKeys(page, "959");
    await button(page, "Check").tap();
    await see(page, "S and N have the same digit, 9.");
    assert.deepEqual(await attributes(page, "[aria-invalid]", "data-letter"), ["S", "N"]);
    await button(page, "9 S N, used").waitFor();
    await button(page, "5 E, used").waitFor();
  },
  PHONE,
);

for (const [puzzle, rules, told] of [
  ["AB+CD=EF", { shared_digits: true }, "Some boxes are still empty."],
  ["??+??=??", {}, "Some boxes are still empty."],
  ["??+??=??", { distinct_blanks: true }, "The digit 1 stands more often"],
] as const) {
  visit(`a digit twice in ${puzzle} under ${JSON.stringify(rules)} gets “${told}”`, async (page) => {
    await play(page, puzzle, rules);
    await page.locator("#cells input").first().click();
    await page.keyboard.type("11");
    await button(page, "Check").click();
    await see(page, told);
  });
}

visit("typing moves on past known letters, Backspace goes back, and Ctrl+Z undoes", async (page) => {
  await play(page, "SEND+MORE=MONEY");
  await letterBox(page, "S").click();
  await page.keyboard.type("9561");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("7108");
  await page.keyboard.press("Control+z");
  assert.equal(await letterBox(page, "R").inputValue(), "");
  await letterBox(page, "R").click();
  await page.keyboard.type("８2");
  await see(page, "Solved!");
});

visit(
  "pencil marks are noted, struck out and undone, and are no answer",
  async (page) => {
    await play(page, "I+BB=ILL");
    const marks = () => page.locator(".cell:has([data-letter=B]) .marks").allTextContents();
    await letterBox(page, "B").tap();
    await button(page, "Pencil").tap();
    await tapKeys(page, "9787");
    assert.deepEqual(await marks(), ["89", "89"]);
    await button(page, "Undo").tap();
    assert.deepEqual(await marks(), ["789", "789"]);
    assert.equal(await letterBox(page, "B").inputValue(), "");
    await button(page, "Pencil").tap();
    await key(page, "9").tap();
    assert.deepEqual(await marks(), ["", ""]);
    assert.equal(await letterBox(page, "B").inputValue(), "9");
  },
  PHONE,
);

visit(
  "Hint stays under the finger, and each hint is in view",
  async (page) => {
    await play(page, "SEND+MORE=MONEY");
    await letterBox(page, "S").waitFor();
    await hint(page, 1);
    await inView(hints(page).last());
    const first = await boundsOf(button(page, "Hint"));
    await page.touchscreen.tap(first.x + 10, first.y + 10);
    await see(page, "Fill in what these hints show");
    assert.equal((await boundsOf(button(page, "Hint"))).y, first.y);

    await play(page, "5+7=3", { move: 2 });
    await place(page, 1, "top").waitFor();
    await hint(page, 1);
    await inView(hints(page).last());
    const { x, y } = await boundsOf(button(page, "Hint"));
    for (const index of [1, 2]) {
      await page.touchscreen.tap(x + 10, y + 10);
      await hints(page).nth(index).waitFor();
    }
    assert.equal((await boundsOf(button(page, "Hint"))).y, y);
  },
  { ...PHONE, viewport: { width: 390, height: 560 } },
);

visit("the hints about a mistake go with it, and Restart goes back to the first box", async (page) => {
  await play(page, "SEND+MORE=MONEY");
  await letterBox(page, "S").press("7");
  await hint(page, 1);
  await see(page, "There is a mistake");
  await letterBox(page, "S").press("9");
  await hints(page).first().waitFor({ state: "detached" });
  await hint(page, 1);
  await button(page, "Restart").click();
  assert.equal(await page.locator("#hints > li, .cell.hinted").count(), 0);
  assert.deepEqual(await attributes(page, "input.current", "data-letter"), ["S"]);
});

const grade = (page: Page) => page.locator("#play-difficulty").inputValue();

async function win(page: Page, puzzle: string, keys: string, hintCount = 0): Promise<void> {
  await play(page, puzzle);
  await letterBox(page, puzzle.charAt(0)).waitFor();
  await hint(page, hintCount);
  await tapKeys(page, keys);
  await see(page, "Solved!");
}

visit(
  "after a win the next puzzle is in view, and after two it is a grade harder; a win counts once",
  async (page) => {
    await win(page, "I+BB=ILL", "190");
    await inView(button(page, "Next puzzle"));
    await button(page, "Undo").tap();
    await tapKeys(page, "0");
    await see(page, "Solved!");
    assert.equal(await grade(page), "1");
    await win(page, "TO+GO=OUT", "2180");
    await see(page, "You move up to difficulty 2!");
    await button(page, "Next puzzle").tap();
    await page.locator("#cells").waitFor();
    const dealt = new URLSearchParams(page.url().split("#")[1]).get("puzzle") ?? "";
    assert.equal((records("explain", dealt)[0] as { difficulty: number }).difficulty, 2);

    await page.locator("#play-kind").selectOption("division");
    assert.equal(await grade(page), "1", "each kind has its own grade");
    await page.locator("#play-kind").selectOption("letters");
    assert.equal(await grade(page), "2");
  },
  { ...PHONE, viewport: { width: 390, height: 560 } },
);

visit(
  "a win with hints is worth half, and a player may stay at a grade",
  async (page) => {
    await win(page, "○+○=8", "4", 1);
    await win(page, "△+△=6", "3");
    assert.equal(await grade(page), "1");
    await win(page, "☆+☆=4", "2", 1);
    assert.equal(await grade(page), "2");
    await button(page, "One more at this difficulty").tap();
    assert.equal(await grade(page), "1");
  },
  PHONE,
);
