// The messages between the page and its worker.

import type { Lang, Rules } from "./types";

export interface Call {
  id: number;
  /** As `crates/truesum-wasm` reads it. `call` has one key, the call's name, for its arguments. */
  request: { lang: Lang; call: Record<string, object> };
  font?: Uint8Array;
}

export interface Fault {
  /** What is wrong, by a name that is the same in every language. */
  code: string;
  /** The cause without its place, in the language of the request. */
  message: string;
  line?: number;
  column?: number;
  puzzle?: number;
  rule?: keyof Rules;
}

/** The code for an engine that did not load, or crashed. The message is then the browser's. */
export const ENGINE_FAILED = "engine-failed";

export type Reply = { id: number; result: unknown } | { id: number; fault: Fault };
