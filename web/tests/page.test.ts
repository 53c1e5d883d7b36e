// The page, as a visitor uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { button, downloadQuestions, follow, makeSet, play, puzzleBox, see, solve } from "./actions";
import { questions, records } from "./command";
import { place } from "./playing";
import { served, visit, visitInBoth } from "./site";

const SCRIPT = "<script>alert(1)</script><img src=x onerror=alert(2)>";
/** It has 10^18 candidates, and the remainder hides their digits from every method. */
const LONG_SEARCH = "(?????????^3+?????????^3)%1000000000000000003=4";

for (const [kind, puzzle, answer] of [
  ["matches", "5+7=2", "9-7=2"],
  ["letters", "SEND+MORE=MONEY", "9567+1085=10652"],
  ["a layout", readFileSync("../docs/layouts/lonely-eight.txt", "utf8"), /10020316.124=80809/],
] as const) {
  visitInBoth(`it solves, draws and explains ${kind}`, async (page) => {
    await solve(page, puzzle);
    await see(page, "A unique solution");
    await see(page, answer);
    const picture = page.getByRole("img", { name: /^Picture of/ });
    await picture.evaluate((image: HTMLImageElement) => image.decode());
    await see(page, /Difficulty \d of 5/);
  });
}

for (const [puzzle, rules, answer] of [
  ["SEND+MOST=MONEY", { largest: true }, "The largest value of MONEY is 10876"],
  ["AA+BB+CC=ABC", { ask: "A+B+C" }, "A+B+C is 18"],
  ["5 5 5 5 5=10", { kind: "signs" }, "5*5-5-5-5=10"],
  ["A+B=C", { sticks: 14 }, "0+1=1"],
  ["7+11=1", { move: 1, new_signs: true }, "1+1-1=1"],
] as const) {
  visit(`it answers ${puzzle} under ${JSON.stringify(rules)}`, async (page) => {
    await follow(page, "solve", puzzle, rules);
    await see(page, answer);
    await page.getByRole("img", { name: /^Picture of/ }).first().waitFor();
    await see(page, /Difficulty \d of 5/);
  });
}

visit("it needs at most 1 MB, compressed, to solve", async (page) => {
  // The explanation follows the answer, and never comes here.
  await page.context().route("**/generator*", () => undefined);
  await solve(page, "5+7=2");
  await see(page, "9-7=2");
  assert.ok(served.has("wasm/engine_bg.wasm"));
  const bytes = [...served.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  assert.ok(bytes <= 1_000_000, `it needs ${bytes} bytes`);
});

visitInBoth("a long search can be stopped, and the next one works", async (page) => {
  await solve(page, "5+7=2");
  await see(page, "9-7=2");
  await solve(page, LONG_SEARCH);
  await button(page, "Stop").click();
  await see(page, /^Stopped/);
  await solve(page, "SEND+MORE=MONEY");
  await see(page, "9567+1085=10652");
});

visitInBoth("dragging a match wins a game, after a wrong try is undone", async (page) => {
  await play(page, "5+7=2");
  await place(page, 2, "upright").dragTo(place(page, 1, "lower left"));
  await see(page, "Not yet.");
  await button(page, "Undo").click();
  await place(page, 2, "upright").dragTo(place(page, 1, "upper right"));
  await see(page, "Solved!");
  await see(page, "9-7=2");
});

visit("filling in the letters wins a game", async (page) => {
  await play(page, "I+BB=ILL");
  for (const [letter, digit] of Object.entries({ I: "1", B: "9", L: "0" })) {
    await page.getByRole("textbox", { name: `Letter ${letter},` }).first().fill(digit);
  }
  await see(page, "Solved!");
});

visitInBoth("a layout is won with digits and arrow keys alone", async (page) => {
  await play(page, readFileSync("../docs/layouts/lonely-eight.txt", "utf8"));
  await page.getByRole("textbox", { name: "Blank, row 2, column 8" }).press("ArrowUp");
  await page.keyboard.type(["8009", "124", "10020316", "992", "1003", "992", "1116", "1116"].join(""));
  await see(page, "Solved!");
});

visitInBoth("it downloads the worksheet of the command line", async (page) => {
  await makeSet(page, "sticks", 4, 7);
  const pdf = await downloadQuestions(page, "Week 3");
  assert.match(pdf.toString("latin1"), /^%PDF-[^]*%%EOF\s*$/);
  const printed = questions(records("generate", "sticks", "-n4", "--seed=7"), "Week 3");
  assert.ok(pdf.equals(printed), "the command line writes another file");
});

visit(
  "a copied link opens the puzzle with its rules",
  async (page) => {
    await page.getByText("Rules", { exact: true }).click();
    await page.getByLabel("Base", { exact: true }).fill("3");
    await solve(page, "A+A=BB");
    await button(page, "Copy link").click();
    await page.getByText("The link is copied.").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());

    const other = await page.context().newPage();
    await other.goto(link);
    await see(other, "2+2=11");
    assert.equal(await puzzleBox(other).inputValue(), "A+A=BB");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

visit("markup in a puzzle, a link or a title stays text", async (page) => {
  const assertNoMarkup = async () => assert.equal(await page.locator("body script, img[onerror]").count(), 0);
  await solve(page, SCRIPT);
  await see(page, "</script><img");
  await assertNoMarkup();

  await play(page, "6+4=4", { signs: SCRIPT });
  await see(page, "<script>");
  await assertNoMarkup();

  await makeSet(page, "sticks", 1, 7);
  const printed = questions(records("generate", "sticks", "-n1", "--seed=7"), SCRIPT);
  assert.ok((await downloadQuestions(page, SCRIPT)).equals(printed));
  await assertNoMarkup();
});
