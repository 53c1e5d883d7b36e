// Bundles the page into dist/, with the WebAssembly that `cargo xtask web` has left in wasm/.

import { createHash } from "node:crypto";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { buildFonts, FONT_PACKAGE } from "./build-fonts.js";

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: { main: "src/main.ts", worker: "src/engine/worker.ts", style: "style.css" },
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  logLevel: "warning",
});
for (const name of ["index.html", "icon.svg", "manifest.webmanifest"]) await cp(name, `dist/${name}`);
await cp("wasm", "dist/wasm", { recursive: true });
await cp("../crates/truesum-draw/LICENSE-DEJAVU", "dist/LICENSE-DEJAVU.txt");

await buildFonts();

const read = (path) => readFile(path, "utf8");
const texts = [
  ...(await Promise.all(["LICENSE-MIT", "LICENSE-APACHE", "THIRD-PARTY-NOTICES.txt"].map((name) => read(`../${name}`)))),
  `Noto Sans SC\n\n${await read(`${FONT_PACKAGE}/LICENSE`)}`,
  `fflate\n\n${await read("node_modules/fflate/LICENSE")}`,
];
// The byte-order mark tells a browser the encoding where the server does not.
const head = "\uFEFFtruesum is under the MIT licence or the Apache License 2.0, as you prefer.\n";
await writeFile("dist/licences.txt", [head, ...texts].join(`\n${"#".repeat(80)}\n\n`));

// The service worker names every file, and changes whenever one of them does.
const paths = (await readdir("dist", { recursive: true })).map((path) => path.replaceAll("\\", "/"));
const files = paths.filter((path) => path.includes(".") && !path.endsWith(".d.ts")).sort();
const hash = createHash("sha256");
for (const file of files) hash.update(await readFile(`dist/${file}`));
// Fonts are kept only once they are needed.
const addresses = files.filter((file) => !file.startsWith("fonts/")).map((file) => (file === "index.html" ? "./" : file));
const isLater = (address) => /^wasm\/(?!engine)|\.txt$/.test(address);
await build({
  entryPoints: { offline: "src/offline/worker.ts" },
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "warning",
  define: {
    VERSION: JSON.stringify(hash.digest("hex").slice(0, 16)),
    FIRST_FILES: JSON.stringify(addresses.filter((address) => !isLater(address))),
    LATER_FILES: JSON.stringify(addresses.filter(isLater)),
  },
});
