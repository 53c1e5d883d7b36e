// Runs the calls of `client.ts`. Each WebAssembly module is fetched when it is first needed.

import { ENGINE_FAILED, type Call, type Fault, type Reply } from "./protocol";
import { answerSheet, forgetSheet, type SheetModule } from "./sheet";

/** What `wasm-bindgen` makes of `crates/truesum-wasm`. A fault is thrown as JSON text. */
interface Module extends SheetModule {
  default(): Promise<unknown>;
  call(request: string): string;
  generate(request: string): string;
}

type Name = "engine" | "generator" | "pdf";

/** Any other call is the engine's. */
const MODULE_OF_CALL: Record<string, Name | undefined> = { sheet: "pdf", generate: "generator", appraise: "generator", explain: "generator" };

const modules = new Map<Name, Promise<Module>>();
let loads = 0;

async function load(name: Name): Promise<Module> {
  // A browser keeps a module under its address, even a broken one; the fragment makes a new one.
  const address = new URL(`wasm/${name}.js#${loads++}`, import.meta.url);
  const module = (await import(address.href)) as Module;
  await module.default();
  return module;
}

/** `JSON.parse` would round a large count. In a string its quotes would be escaped, so this finds no text. */
function parse(json: string): unknown {
  const quoted = json.replace(/(?<=[{,]"count":)\d{16,}/g, '"$&"');
  return JSON.parse(quoted, (key, value: unknown) => (key === "count" && typeof value === "string" ? BigInt(value) : value));
}

async function answer({ id, request, sheet }: Call): Promise<Reply> {
  const name = MODULE_OF_CALL[Object.keys(request.call).join()] ?? "engine";
  const loading = modules.get(name) ?? load(name);
  modules.set(name, loading);
  try {
    const module = await loading;
    const json = JSON.stringify(request);
    const result: unknown = sheet ? await answerSheet(module, json, sheet) : parse(name === "engine" ? module.call(json) : module.generate(json));
    return { id, result };
  } catch (thrown) {
    if (typeof thrown === "string") return { id, fault: JSON.parse(thrown) as Fault };
    // A failed download, or a trap such as running out of memory: start afresh at the next call.
    modules.delete(name);
    forgetSheet();
    return { id, fault: { code: ENGINE_FAILED, message: String(thrown) } };
  }
}

self.onmessage = async ({ data }: MessageEvent<Call>) => self.postMessage(await answer(data));
