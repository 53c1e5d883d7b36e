// Every kind of puzzle can be played, and its task states the rules.

import assert from "node:assert/strict";
import { button, openTab, play, see } from "./actions";
import { assertAcross, PHONE, tapKeys } from "./playing";
import { visit } from "./site";

visit(
  "every kind on offer deals a game that fits, and has a hint",
  async (page) => {
    await openTab(page, "Play");
    const kind = page.getByRole("combobox", { name: "Kind" });
    const names = await kind.locator("option").allTextContents();
    assert.ok(names.includes("Long division") && names.includes("Missing signs"));
    for (const label of names) {
      await kind.selectOption({ label });
      await button(page, "New puzzle").tap();
      await page.locator("#board, #cells").waitFor();
      await assertAcross(page.locator("#board, .sheet"));
      await button(page, "Hint").tap();
      await page.locator("#hints > li").waitFor();
    }
  },
  PHONE,
);

visit("a kind offers only the grades that it has", async (page) => {
  await openTab(page, "Play");
  const grade = page.getByRole("combobox", { name: "Difficulty" });
  await grade.selectOption("5");
  await page.getByRole("combobox", { name: "Kind" }).selectOption({ label: "Column addition" });
  assert.equal(await grade.inputValue(), "3");
  assert.equal(await grade.locator("option:disabled").count(), 2);
});

visit(
  "signs are tapped in, and hints go on from them",
  async (page) => {
    await play(page, "5 7 2=70", { kind: "signs" });
    await see(page, "Each box takes +, −, × or ÷.");
    await tapKeys(page, "+");
    await button(page, "Hint").tap();
    await see(page, "It cannot come true with the signs that you have put in");
    await button(page, "Erase").tap();
    await tapKeys(page, "×");
    await button(page, "Hint").tap();
    await see(page, "The rules leave 4 ways");
    await tapKeys(page, "×");
    await see(page, "Solved!");
  },
  PHONE,
);

visit("signs are typed, with brackets", async (page) => {
  await play(page, "4 4 4 4=5", { kind: "signs", brackets: true });
  await page.getByRole("textbox", { name: "Sign 1" }).click();
  await page.keyboard.type("*+/");
  await page.getByRole("textbox", { name: "Brackets before number 1" }).press("(");
  await page.getByRole("textbox", { name: "Brackets after number 3" }).press(")");
  await see(page, "Solved!");
});

visit("an empty gap joins two numbers where the rules allow it", async (page) => {
  await play(page, "1 2 3=15", { kind: "signs", join: true, signs: "+-" });
  await see(page, "Each box takes + or −. Leave a box empty");
  await page.getByRole("textbox", { name: "Sign 2" }).press("+");
  await see(page, "Solved!");
});

visit("a pattern is filled in, and laid in matches", async (page) => {
  await play(page, "A+B=C", { sticks: 14 });
  await see(page, "Use exactly 14 sticks to make it true");
  for (const [letter, number] of Object.entries({ A: "1", B: "1", C: "2" })) {
    await page.getByRole("textbox", { name: `Number ${letter}` }).press(number);
  }
  await page.getByRole("img", { name: "Picture of 1+1=2" }).waitFor();
  await button(page, "Check").click();
  await see(page, "That leaves 1 stick over.");
  for (const [letter, number] of Object.entries({ A: "0", C: "1" })) {
    await page.getByRole("textbox", { name: `Number ${letter}` }).press("Backspace");
    await page.keyboard.press(number);
  }
  await see(page, "Solved!");
});

for (const [name, puzzle, digits, topic] of [
  ["shapes", "○+○=8;△-○=3", "47", "shapes"],
  ["a grid", "TT / 44 =  2\n /   -     *\n T + V3 = 2V\n =   =    =\nVV + 3V = 42", "81", "grid"],
  ["a column sum", "   7429\n+  ***3\n-------\n  *237*", "49412", "addition"],
] as const) {
  visit(
    `${name} can be won, and the next puzzle is of that kind`,
    async (page) => {
      await play(page, puzzle);
      await tapKeys(page, digits);
      await see(page, "Solved!");
      assert.equal(await page.locator("#play-kind").inputValue(), topic);
    },
    PHONE,
  );
}

visit("the task states the rules in words, in either language", async (page) => {
  await play(page, "SEND+MOST=MONEY", { largest: true, given: { M: 1 } });
  await see(page, "Make MONEY as large as you can");
  await see(page, "different letters are different digits. No number of several digits starts with 0. You are told that M=1.");
  await play(page, "???+???=???", { digits: "123456789", each_digit: 1 });
  await see(page, "Use only the digits 123456789. Each digit stands exactly once");
  await play(page, "6+4=4", { rules: "noi2003" });
  await see(page, "The signs stay as they are. A number may start with 0.");
  await button(page, "中文").click();
  await see(page, "符号不能改变。多位数可以以 0 开头。");
});
