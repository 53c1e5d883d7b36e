// The licences that the page has to carry.

import assert from "node:assert/strict";
import { HOME, visit } from "./site";

visit("a link leads to the licences of the page, its libraries and its typefaces", async (page) => {
  const link = page.getByRole("link", { name: "Licences" });
  await link.waitFor();
  const response = await page.request.get(new URL((await link.getAttribute("href")) ?? "", HOME).href);
  const text = await response.text();
  for (const part of ["Permission is hereby granted", "Apache License", "num-bigint", "Bitstream Vera", "Noto Emoji", "Noto Sans SC", "fflate"]) {
    assert.ok(text.includes(part), part);
  }
});
