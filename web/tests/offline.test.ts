// The page as an installed app.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { button, download, makeSet, pagesOf, see, solve } from "./actions";
import { HOME, network, served, visit } from "./site";

visit(
  "after one visit it solves, explains and prints with no network, and in Chinese once that has been chosen",
  async (page) => {
    await page.evaluate(() => navigator.serviceWorker.ready);
    const bytes = [...served.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
    assert.ok(bytes <= 1_000_000, `it fetches ${bytes} bytes at first`);
    await page.getByText("The page now works offline too.").waitFor();

    network.isDown = true;
    const later = await page.context().newPage();
    await later.goto(`${HOME}index.html`);
    await solve(later, "SEND+MORE=MONEY");
    await see(later, "9567+1085=10652");
    await see(later, /Difficulty \d of 5/);
    await makeSet(later, "sticks", 2, 7);
    assert.match(pagesOf((await download(later)).pdf).join(), /Answer key/);
    assert.ok(!served.has("fonts/common.ttf"));

    network.isDown = false;
    await button(page, "中文").click();
    await page.getByText("现在不联网也能使用本页。").waitFor();
    network.isDown = true;
    await button(later, "中文").click();
    assert.match(pagesOf((await download(later, "下载 PDF")).pdf).join(), /参考答案/);
  },
  { serviceWorkers: "allow" },
);

visit("its manifest is one that a browser installs", async (page) => {
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { display, icons } = JSON.parse(data ?? "") as { display: string; icons: { src: string }[] };
  assert.equal(display, "standalone");
  for (const { src } of icons) assert.ok((await page.request.get(HOME + src)).ok());
});
