// A teacher builds a sheet.

import assert from "node:assert/strict";
import { addOwn, button, makeSet, openTab, puzzlesInSet as puzzles, see } from "./actions";
import { records } from "./command";
import { visit, visitInBoth } from "./site";

visitInBoth("a set mixes kinds, and its puzzles can be moved, replaced, removed and had back", async (page) => {
  await makeSet(page, "sticks", 2, 7);
  await page.getByRole("combobox", { name: "Kind" }).selectOption("letters");
  await button(page, "Add to the set").click();
  await see(page, "4 puzzles");
  const [first, second, third, fourth] = await puzzles(page);
  assert.match(third ?? "", /^[A-Z+=]+$/);

  await button(page, "Move 3 earlier").click();
  await page.keyboard.press("Enter");
  assert.deepEqual(await puzzles(page), [third, first, second, fourth]);
  await button(page, "Remove 2").click();
  await button(page, "Replace 2").click();
  await page.locator(`[data-puzzle="${second}"]`).waitFor({ state: "detached" });
  const [one, replaced, three] = await puzzles(page);
  assert.deepEqual([one, three], [third, fourth]);
  assert.match(replaced ?? "", /^\d[+-]\d=\d$/);
  for (let edit = 0; edit < 4; edit++) await button(page, "Undo").click();
  assert.deepEqual(await puzzles(page), [first, second, third, fourth]);
});

visit("no two puzzles hide one equation, though an order is placed twice", async (page) => {
  await makeSet(page, "sticks", 8, 7);
  await button(page, "Add to the set").click();
  await see(page, "16 puzzles");
  const census = records("generate", "sticks", "--all") as { puzzle: string; key: string }[];
  const keys = (await puzzles(page)).map((own) => census.find(({ puzzle }) => puzzle === own)?.key);
  assert.equal(new Set(keys).size, 16);
});

visit("her own words make the sums", async (page) => {
  await openTab(page, "Make");
  await page.getByRole("combobox", { name: "Kind" }).selectOption("letters");
  await page.getByRole("textbox", { name: "Your own words" }).fill("send, more，money");
  await button(page, "Generate").click();
  await see(page, "could be found and added");
  assert.deepEqual(await puzzles(page), ["MORE+SEND=MONEY"]);
});

visit("her own puzzle joins with its question, unless it is unsolvable or given away", async (page) => {
  await openTab(page, "Make");
  await addOwn(page, "SEND+MORE=MONEY");
  await see(page, "Added as puzzle 1.");
  await addOwn(page, "MONEY-MORE=SEND");
  await see(page, "the same equation as puzzle 1");
  await addOwn(page, "AB+AB=AB");
  await see(page, "has no solution");
  await page.getByRole("combobox", { name: "What to find" }).selectOption("largest");
  await addOwn(page, "SEND+MOST=MONEY");
  await see(page, "How large can MONEY be?");

  const ask = page.getByRole("textbox", { name: "Expression" });
  await page.getByRole("combobox", { name: "What to find" }).selectOption("value");
  await ask.fill("△*○");
  await addOwn(page, "△+△=8;△+○=7");
  await see(page, "What is △×○?");
  assert.equal(await ask.inputValue(), "");
  await addOwn(page, "☆+☆=6");
  await see(page, "Type the expression");
  await ask.fill("☆");
  assert.equal(await page.locator("#own-status").innerText(), "");
});
