// The engine as promises. It runs in a worker, so that no search freezes the page.

import { ENGINE_FAILED, type Call, type Fault, type Reply, type SheetCall } from "./protocol";
import type * as T from "./types";

/** Bad input. Tell one error from another by its code, never by its message. */
export class EngineError extends Error {
  override readonly name = "EngineError";
  readonly code: string;
  /** The line and column, from 1, are there if the fault has a place in the puzzle. */
  readonly line?: number;
  readonly column?: number;
  /** The puzzle of a worksheet that is at fault, from 0. */
  readonly puzzle?: number;
  /** The rule to change, if the fault lies in one. */
  readonly rule?: keyof T.Rules;

  constructor({ code, message, line, column, puzzle, rule }: Fault) {
    super(message);
    this.code = code;
    this.line = line;
    this.column = column;
    this.puzzle = puzzle;
    this.rule = rule;
  }
}

/** What a call is rejected with when `stop` ends it. */
export class Stopped extends Error {
  override readonly name = "Stopped";
}

/** A board as `truesum-draw` gives it. */
interface DrawnBoard extends Omit<T.Board, "places"> {
  places: (Omit<T.BoardPlace, "x1" | "y1" | "x2" | "y2"> & Record<"tail" | "head", [number, number]>)[];
}

interface Waiting {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** One worker, which takes its calls in turn. Make two for work that must not wait for each other. */
export class Engine {
  #worker?: Worker;
  #calls = 0;
  readonly #waiting = new Map<number, Waiting>();

  /** Each call is answered in the language that `language` gives when it is made. */
  constructor(private readonly language: () => T.Lang) {}

  /** Lists at most `limit` solutions. */
  solve(puzzle: string, rules: T.Rules, limit: number): Promise<T.Report> {
    return this.#send("solve", { puzzle, rules, limit });
  }

  explain(puzzle: string, rules: T.Rules, guidance: T.Guidance = {}): Promise<T.Explanation> {
    return this.#send("explain", { puzzle, rules, ...guidance });
  }

  /** What to show of the solutions that `solve` lists with the same `limit`, in its order. */
  illustrations(puzzle: string, rules: T.Rules, limit: number): Promise<T.Illustration[]> {
    return this.#send("illustrations", { puzzle, rules, limit });
  }

  check(puzzle: string, answer: string, rules: T.Rules): Promise<T.Verdict> {
    return this.#send("check", { puzzle, answer, rules });
  }

  /** The list is shorter than `order.n` if no more were found. */
  generate(order: T.Order): Promise<T.Generated[]> {
    return this.#send("generate", { order });
  }

  appraise(puzzle: string, rules: T.Rules): Promise<T.Appraisal> {
    return this.#send("appraise", { puzzle, rules });
  }

  /** SVG text. */
  picture(puzzle: string, rules: T.Rules): Promise<string> {
    return this.#send("picture", { puzzle, rules });
  }

  async board(puzzle: string, rules: T.Rules): Promise<T.Board> {
    const board = await this.#send<DrawnBoard>("board", { puzzle, rules });
    const places = board.places.map(({ tail: [x1, y1], head: [x2, y2], ...place }) => ({ ...place, x1, y1, x2, y2 }));
    return { ...board, places };
  }

  /** What the board shows with sticks in just these places: an answer for `check`, or else an error. */
  readBoard(puzzle: string, rules: T.Rules, filled: number[]): Promise<string> {
    return this.#send("read_board", { puzzle, rules, filled });
  }

  /** The cells that show no symbol, with sticks in just these places. */
  strayCells(puzzle: string, rules: T.Rules, filled: number[]): Promise<Pick<T.BoardPlace, "cell" | "beside">[]> {
    return this.#send("stray_cells", { puzzle, rules, filled });
  }

  grid(puzzle: string, rules: T.Rules): Promise<T.Grid> {
    return this.#send("grid", { puzzle, rules });
  }

  /** A page of a worksheet, from 0, or its last if it has fewer. */
  sheetPage({ font, ...sheet }: T.Sheet, page: number): Promise<T.SheetPage> {
    return this.#send("sheet", sheet, { wanted: page, font });
  }

  sheetPdf({ font, ...sheet }: T.Sheet, part: T.SheetPart): Promise<Uint8Array<ArrayBuffer>> {
    return this.#send("sheet", sheet, { wanted: part, font });
  }

  /** Rejects every open call with `Stopped`. The next call starts a new worker. */
  stop(): void {
    this.#end(new Stopped("stopped"));
  }

  #send<Result>(name: string, args: object, sheet?: SheetCall): Promise<Result> {
    return new Promise((resolve, reject) => {
      const id = this.#calls++;
      const request = { lang: this.language(), call: { [name]: args } };
      this.#waiting.set(id, { resolve, reject });
      this.#worker ??= this.#start();
      this.#worker.postMessage({ id, request, sheet } satisfies Call);
    });
  }

  #start(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const waiting = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if ("fault" in data) waiting?.reject(new EngineError(data.fault));
      else waiting?.resolve(data.result);
    };
    worker.onerror = () => this.#end(new EngineError({ code: ENGINE_FAILED, message: "" }));
    return worker;
  }

  #end(reason: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const waiting of this.#waiting.values()) waiting.reject(reason);
    this.#waiting.clear();
  }
}
