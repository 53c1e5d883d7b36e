// Errors, notes and suggestions: in the page's language, and with the page's names for options.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { RULE_OPTIONS } from "../src/engine/options";
import { button, follow, makeSet, play, puzzleBox, see, solve } from "./actions";
import { visit } from "./site";

const CHINESE = { locale: "zh-CN" };

const openRules = (page: Page) => page.locator("#rules summary").click();

visit("every declared rule has a control with its label", async (page) => {
  await openRules(page);
  for (const { label } of Object.values(RULE_OPTIONS)) {
    await page.getByRole("tabpanel").getByLabel(label.en, { exact: true }).waitFor();
  }
});

visit(
  "a Chinese error names an option by its label, and that control mends it",
  async (page) => {
    await follow(page, "solve", "01+A=B");
    await see(page, /第 1 行第 1 列有误：这个数以 0 开头.*“多位数可以以 0 开头”/);
    await openRules(page);
    await page.getByLabel("多位数可以以 0 开头").check();
    await button(page, "求解").click();
    await see(page, "01+2=3");
  },
  CHINESE,
);

visit(
  "an error names a value as its control does, and both of two options that clash",
  async (page) => {
    await follow(page, "solve", "1+1=10", { base: 2 });
    await see(page, "“题型：字母”");
    await openRules(page);
    await page.getByRole("combobox", { name: "题型" }).selectOption({ label: "字母" });

    await follow(page, "solve", "508", { largest: true, smallest: true, move: 1 });
    await see(page, /求最大值.*求最小值/);
  },
  CHINESE,
);

visit("an error follows a change of language, on Solve and on Play", async (page) => {
  await openRules(page);
  await page.getByLabel("Base", { exact: true }).fill("ten");
  await solve(page, "A+A=BB");
  await see(page, "“Base”: the base must be from 2 to 64, not ten");
  await button(page, "中文").click();
  await see(page, "“进制”：进制必须在 2 到 64 之间");

  await play(page, "6+4=4", { move: "many" });
  await see(page, "“移动根数”");
  await button(page, "English").click();
  await see(page, /“Sticks to move”: "many"/);
});

visit("an ignored option gets a note, which follows a change of language", async (page) => {
  await follow(page, "solve", "SEND+MORE=MONEY", { move: 2 });
  await see(page, /^Note: “Sticks to move” means nothing for .*, and was ignored\.$/);
  // The note is about what was solved, not about what has been typed since.
  await puzzleBox(page).fill("6+4=4");
  await button(page, "中文").click();
  await see(page, "“移动根数” 对字母题不起作用，已忽略");
  await see(page, "9567+1085=10652");
});

visit("a suggestion says which control to set", async (page) => {
  await follow(page, "solve", "5+7=2", { move: 0 });
  await see(page, "There is one if you allow one more move: 9-7=2");
  await button(page, "Set “Sticks to move: 1” and solve").waitFor();
  await button(page, "中文").click();
  await see(page, "多移动一根");
  await see(page, "“移动根数：1”");
  assert.doesNotMatch(await page.locator("#verdict").innerText(), /--[a-z]/);
});

visit("a character that no font of the page has is named, and a font is asked for", async (page) => {
  await makeSet(page, "sticks", 1, 7);
  assert.ok(await page.getByLabel("Font file").isHidden());
  await page.getByRole("textbox", { name: "Title" }).fill("ก");
  await see(page, "U+0E01");
  await see(page, "choose a font file that has it");
  await button(page, "中文").click();
  await see(page, "没有哪种字体包含字符");
  await page.getByLabel("字体文件").setInputFiles({ name: "empty.ttf", mimeType: "font/ttf", buffer: Buffer.alloc(8) });
  await see(page, "这不是 TrueType 或 OpenType 字体");
});
