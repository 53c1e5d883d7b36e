// The client, its worker and the WebAssembly, held to the command line.

import assert from "node:assert/strict";
import { build } from "esbuild";
import type { JSHandle, Page } from "playwright-core";
import type { Engine, EngineError } from "../src/engine/client";
import type { Lang, Order, Rules } from "../src/engine/types";
import { records } from "./command";
import { HOME, visit } from "./site";

const client = await build({
  entryPoints: ["src/engine/client.ts"],
  bundle: true,
  format: "esm",
  write: false,
});

async function engineOn(page: Page, lang: Lang = "en"): Promise<JSHandle<Engine>> {
  const address = `${HOME}client.js`;
  const script = { contentType: "text/javascript", body: client.outputFiles[0]?.text };
  await page.route(address, (route) => route.fulfill(script));
  return page.evaluateHandle(async ({ address, lang }) => {
    const client = (await import(address)) as { Engine: typeof Engine };
    return new client.Engine(() => lang);
  }, { address, lang });
}

const ORDERS: Order[] = [
  { kind: "sticks", n: 8, seed: 7 },
  { kind: "sticks", n: 3, seed: "18446744073709551615", move: 2 },
  { kind: "letters", n: 4, seed: 7 },
  { kind: "letters", n: 3, seed: 8, theme: "animals" },
  { kind: "skeleton", n: 3, seed: 7 },
];

for (const order of ORDERS) {
  const { kind, n, ...options } = order;
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value as string}`);
  visit(`the command line makes the same ${kind} from ${flags.join(" ")}`, async (page) => {
    const engine = await engineOn(page);
    const puzzles = await engine.evaluate((engine, order) => engine.generate(order), order);
    assert.equal(puzzles.length, n);
    assert.deepEqual(puzzles, records("generate", kind, `-n${n}`, ...flags));
  });
}

visit("reports, explanations and verdicts are those of the command line", async (page) => {
  const engine = await engineOn(page, "zh");
  const results = await engine.evaluate((engine) =>
    Promise.all([
      engine.solve("6+4=4", { move: "1..2" }, 10),
      engine.explain("SEND+MORE=MONEY", {}),
      engine.check("A+A=BB", "2+2=11", { base: 3 }),
    ]),
  );
  assert.deepEqual(results, [
    ...records("solve", "6+4=4", "--move=1..2"),
    ...records("explain", "SEND+MORE=MONEY", "--lang=zh"),
    ...records("check", "A+A=BB", "2+2=11", "--base=3", "--lang=zh"),
  ]);
});

visit("an error in a rule has the rule's key", async (page) => {
  const engine = await engineOn(page);
  const cases: [string, Rules, keyof Rules | undefined][] = [
    ["6+4=4", { move: "many" }, "move"],
    ["A+A=B", { base: 99 }, "base"],
    ["508", { largest: true }, "move"],
    ["A+A=B", { given: { Q: 1 } }, "given"],
    ["A+A=B", { digits: "!" }, "digits"],
    ["A+A=B", { ask: "Q" }, "ask"],
    ["A+A=B", { odd: "A", even: "A" }, "odd"],
    ["1 2=3", { kind: "signs", signs: "+=" }, "signs"],
    ["01+A=B", {}, undefined],
  ];
  const blamed = await engine.evaluate(
    (engine, cases) => Promise.all(cases.map(([puzzle, rules]) => engine.solve(puzzle, rules, 1).then(() => "none", (error: EngineError) => error.rule))),
    cases,
  );
  assert.deepEqual(blamed, cases.map(([, , rule]) => rule));
});

visit("an error has a code, a cause and a place, and the engine goes on", async (page) => {
  const engine = await engineOn(page);
  const [faults, count] = await engine.evaluate(async (engine) => {
    const fault = (call: Promise<unknown>) =>
      call.then(() => undefined, (error: EngineError) => ({ ...error, message: error.message }));
    const good = { puzzle: "6+4=4", rules: {} };
    const faults = await Promise.all([
      fault(engine.solve("12+$=4", {}, 1)),
      fault(engine.solve("6+4=4", { move: "many" }, 1)),
      fault(engine.generate({ kind: "sticks", n: 1, seed: 1, difficulty: 9 })),
      fault(engine.readBoard("6+4=4", {}, [0])),
      fault(engine.sheetPage({ puzzles: [good, { puzzle: "12+$=4", rules: {} }], options: {} }, 0)),
      fault(engine.sheetPdf({ puzzles: [good, { ...good, rules: { base: 99 } }], options: {} }, "whole")),
      fault(engine.sheetPage({ puzzles: [good], options: {}, font: new File(["none"], "none.ttf") }, 0)),
    ]);
    return [faults, (await engine.solve("SEND+MORE=MONEY", {}, 2)).count] as const;
  });
  const _ = undefined;
  assert.deepEqual(faults.map((fault) => [fault?.code, fault?.line, fault?.column, fault?.puzzle]), [
    ["unknown-character", 1, 4, _],
    ["bad-budget", _, _, _],
    ["bad-value", _, _, _],
    ["no-symbol", _, _, _],
    ["unknown-character", 1, 4, 1],
    ["bad-base", _, _, 1],
    ["not-a-typeface", _, _, _],
  ]);
  assert.match(faults[1]?.message ?? "", /^“Sticks to move”: "many"/);
  assert.match(faults[2]?.message ?? "", /^“Difficulty” takes/);
  assert.equal(count, 1);
});

visit("a board is read from the side that is right, where the rules allow both", async (page) => {
  const engine = await engineOn(page);
  const readings = await engine.evaluate((engine) => {
    const readings = [false, true].map(async (upside_down) => {
      const rules = { roman: true, upside_down };
      const { places } = await engine.board("XI+I=X", rules);
      return engine.readBoard("XI+I=X", rules, places.filter((place) => place.filled).map((place) => place.id));
    });
    return Promise.all(readings);
  });
  assert.deepEqual(readings, ["XI+I=X", "X=I+IX"]);
});
