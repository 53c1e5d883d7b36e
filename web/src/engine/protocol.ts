// The messages between the page and its worker.

import type { Lang, Rules, SheetPart } from "./types";

export interface Call {
  id: number;
  /** As `crates/truesum-wasm` reads it. `call` has one key, the call's name, for its arguments. */
  request: { lang: Lang; call: Record<string, object> };
  sheet?: SheetCall;
}

export interface SheetCall {
  /** A page to show, from 0, or a part to write. */
  wanted: number | SheetPart;
  font?: File;
}

/** The font that a worksheet in Chinese needs. */
export const COMMON_FONT = "fonts/common.ttf";

export interface Fault {
  /** What is wrong, by a name that is the same in every language. */
  code: string;
  /** One that no font has. */
  character?: string;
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
