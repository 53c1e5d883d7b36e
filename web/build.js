// Bundles the page into dist/, with the WebAssembly that `cargo xtask web` has left in wasm/.

import { cp, rm } from "node:fs/promises";
import { build } from "esbuild";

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
await cp("index.html", "dist/index.html");
await cp("wasm", "dist/wasm", { recursive: true });
await cp("../crates/truesum-draw/LICENSE-DEJAVU", "dist/LICENSE-DEJAVU.txt");
