// Writes Noto Sans SC into dist/fonts. Its package has WOFF2, and a PDF takes TrueType.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import decompress from "woff2-encoder/decompress";

export const FONT_PACKAGE = "node_modules/@fontsource/noto-sans-sc";

async function convert(subset, address) {
  const packed = await readFile(`${FONT_PACKAGE}/files/noto-sans-sc-${subset}-400-normal.woff2`);
  await writeFile(`dist/${address}`, await decompress(packed));
}

/** Such as `U+4e00-4e05,U+4e07`. */
function rangesOf(list) {
  const ends = list.split(",").map((range) => range.slice("U+".length).split("-"));
  return ends.map(([first, last = first]) => [parseInt(first, 16), parseInt(last, 16)]);
}

/** One file has the commonest 8,000 characters. The package's numbered slices have the rest. */
export async function buildFonts() {
  await mkdir("dist/fonts");
  await convert("chinese-simplified", "fonts/common.ttf");
  const index = {};
  for (const [name, list] of Object.entries(JSON.parse(await readFile(`${FONT_PACKAGE}/unicode.json`, "utf8")))) {
    const slice = /^\[(\d+)]$/.exec(name)?.[1];
    if (!slice) continue;
    await convert(slice, `fonts/${slice}.ttf`);
    index[`fonts/${slice}.ttf`] = rangesOf(list);
  }
  await writeFile("dist/fonts/index.json", JSON.stringify(index));
}
