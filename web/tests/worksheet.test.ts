// A teacher looks at her sheet, prints it, and makes it again.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { addOwn, button, download, makeSet, pagesOf, puzzlesInSet, see } from "./actions";
import { assertAcross, PHONE } from "./playing";
import { served, visit, visitInBoth } from "./site";

const title = (page: Page) => page.getByRole("textbox", { name: "Title" });
const fontsServed = () => [...served.keys()].filter((file) => file.endsWith(".ttf"));

visit(
  "the pages and their count are shown before the download, and are those of the file",
  async (page) => {
    await makeSet(page, "division", 6, 7);
    await page.getByLabel("Worked solutions").tap();
    await title(page).fill("Week 3");
    await page.locator('#preview[aria-busy="false"]').waitFor();
    const [all, questions = 0] = (await page.locator("#page-count").innerText()).match(/\d+/g)?.map(Number) ?? [];
    for (let turn = 0; turn < questions; turn++) await button(page, "Next page").tap();
    const shown = page.getByRole("img", { name: "Page 1 of the answer key" });
    await shown.evaluate((image: HTMLImageElement) => image.decode());
    await assertAcross(shown);

    const { name, pdf } = await download(page);
    const pages = pagesOf(pdf);
    assert.deepEqual([name, pages.length, pages.findIndex((text) => text.includes("Answer key"))], ["Week 3.pdf", all, questions]);
    assert.match(pages.join(), /Worked solution/);
    assert.deepEqual(fontsServed(), []);
  },
  PHONE,
);

visit("the key can be a file of its own", async (page) => {
  await makeSet(page, "sticks", 2, 7);
  await title(page).fill("Week 3");
  await page.getByLabel("The answer key in a file of its own").check();
  const files = [await download(page), await download(page, "Download the key")];
  assert.deepEqual(
    files.map(({ name, pdf }) => [name, pagesOf(pdf).map((text) => text.includes("Answer key"))]),
    [["Week 3.pdf", [false]], ["Week 3 - answer key.pdf", [true]]],
  );
});

visitInBoth(
  "Chinese prints with no font of hers, and a rare character fetches a little more",
  async (page) => {
    await page.getByRole("tab", { name: "出题" }).click();
    await page.getByRole("textbox", { name: "你的题目" }).fill("数学+学=好好");
    assert.deepEqual(fontsServed(), []);
    await button(page, "加入").click();
    await page.getByRole("img", { name: "题目第 1 页" }).waitFor();
    assert.deepEqual(fontsServed(), ["fonts/common.ttf"]);
    await page.getByRole("textbox", { name: "标题" }).fill("三年级：萏驕");
    const [questions, key] = pagesOf((await download(page, "下载 PDF")).pdf);
    assert.match(questions ?? "", /三年级：萏驕.*姓名/);
    assert.match(key ?? "", /参考答案.*好\s*=\s*\d/);
    assert.ok(fontsServed().length <= 3);
  },
  { locale: "zh-CN" },
);

visit("the key gives the settings of a set, and a link that holds it even when it was edited", async (page) => {
  await makeSet(page, "roman", 3, 7);
  assert.match(pagesOf((await download(page)).pdf).join(), /Kind: Roman[^;]*; Difficulty: any; How many: 3; Seed: 7\./);

  await addOwn(page, "SEND+MORE=MONEY");
  await button(page, "Move 4 earlier").click();
  await title(page).fill("Week 3");
  await page.getByLabel("Stars").check();
  const { pdf } = await download(page);
  assert.doesNotMatch(pagesOf(pdf).join(), /Seed/);
  const puzzles = await puzzlesInSet(page);

  await button(page, "Remove 1").click();
  await title(page).fill("Week 4");
  await page.goto(/\/URI ?\(([^)]+)\)/.exec(pdf.toString("latin1"))?.[1] ?? "");
  await see(page, "4 puzzles");
  assert.deepEqual(await puzzlesInSet(page), puzzles);
  assert.ok((await download(page)).pdf.equals(pdf), "the link makes another file");
});
