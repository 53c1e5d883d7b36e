// The worker's side of worksheets. It keeps the last one, since laying it out solves every puzzle.

import { chineseFontFor } from "./fonts";
import type { Fault, SheetCall } from "./protocol";
import type { SheetPage } from "./types";

interface Sheet {
  questions(): number;
  key(): number;
  svg(page: number): string | undefined;
  pdf(part: string): Uint8Array;
  free(): void;
}

interface FontFiles {
  add(file: Uint8Array): void;
}

/** As in `crates/truesum-wasm/src/sheet.rs`. */
export interface SheetModule {
  FontFiles: { new: () => FontFiles };
  Sheet: { new: (request: string, files: FontFiles) => Sheet };
}

/** The page's own fonts that sheets have needed so far, by their addresses. */
const fetched = new Map<string, Uint8Array>();
let last: { identity: string; sheet: Sheet } | undefined;

export const forgetSheet = (): void => (last = undefined);

async function laidOut(module: SheetModule, request: string, font?: File): Promise<Sheet> {
  const identity = JSON.stringify([request, fetched.size, font?.name, font?.size, font?.lastModified]);
  if (last?.identity === identity) return last.sheet;
  const own = font ? [new Uint8Array(await font.arrayBuffer())] : [];
  const files = module.FontFiles.new();
  for (const file of [...own, ...fetched.values()]) files.add(file);
  const sheet = module.Sheet.new(request, files);
  last?.sheet.free();
  last = { identity, sheet };
  return sheet;
}

function pageOf(sheet: Sheet, wanted: number): SheetPage {
  const [questions, key] = [sheet.questions(), sheet.key()];
  const index = Math.min(wanted, questions + key - 1);
  return { questions, key, index, picture: sheet.svg(index) ?? "" };
}

/** Whenever a character is missing, fetches a font that has it and tries again. */
export async function answerSheet(module: SheetModule, request: string, { wanted, font }: SheetCall): Promise<SheetPage | Uint8Array> {
  for (;;) {
    try {
      const sheet = await laidOut(module, request, font);
      return typeof wanted === "number" ? pageOf(sheet, wanted) : sheet.pdf(JSON.stringify(wanted));
    } catch (thrown) {
      const { character } = typeof thrown === "string" ? (JSON.parse(thrown) as Fault) : {};
      const found = character && (await chineseFontFor(character, [...fetched.keys()]));
      if (!found) throw thrown;
      fetched.set(found.address, found.file);
    }
  }
}
