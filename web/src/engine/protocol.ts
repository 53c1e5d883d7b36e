// The messages between the page and its worker.

export interface Call {
  id: number;
  /** The name of the call and its arguments, as `crates/truesum-wasm` reads them. */
  request: { call: string } & Record<string, unknown>;
  font?: Uint8Array;
}

export interface Fault {
  message: string;
  line?: number;
  column?: number;
}

export type Reply = { id: number; result: unknown } | { id: number; fault: Fault };
