// The command line, which the page is compared with.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const BINARY = process.env.TRUESUM ?? "../target/debug/truesum";

export function records(...args: string[]): unknown[] {
  const lines = execFileSync(BINARY, [...args, "--json"], { encoding: "utf8" });
  return lines.trimEnd().split("\n").map((line): unknown => JSON.parse(line));
}

export function questions(puzzles: unknown[], title: string): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "truesum-"));
  const file = join(folder, "sheet.pdf");
  const input = puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n");
  try {
    execFileSync(BINARY, ["sheet", "--file=-", "--no-key", `--title=${title}`, `--output=${file}`], { input });
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
