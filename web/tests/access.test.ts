// Accessibility, as far as axe-core can judge it: each tab with something on it, in light and dark.

import assert from "node:assert/strict";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { button, makeSet, play, see, solve } from "./actions";
import { visit } from "./site";

async function audit(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate<axe.AxeResults>("axe.run()");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.flatMap(({ help, nodes }) => nodes.map(({ html }) => `${help}: ${html}`)), []);
  assert.ok(passes.some(({ id }) => id === "color-contrast"), "colours were not checked");
}

const SCENES: Record<string, (page: Page) => Promise<void>> = {
  async Solve(page) {
    await page.getByText("Rules", { exact: true }).click();
    await solve(page, "SEND+MORE=MONEY");
    await button(page, "Show all steps").click();
  },
  async "Play with matches"(page) {
    await play(page, "5+7=2");
    await page.getByRole("group", { name: "The sticks" }).waitFor();
    await button(page, "Check").click();
    await see(page, "Not yet.");
  },
  async "Play with letters"(page) {
    await play(page, "I+BB=ILL");
    await page.getByRole("group", { name: "The boxes to fill in" }).waitFor();
    await page.locator("#cells input").first().pressSequentially("11");
    await button(page, "Hint").click();
    await page.locator(".cell.hinted").first().waitFor();
  },
  async "Play with signs"(page) {
    await play(page, "4 4 4 4=5", { kind: "signs", brackets: true });
    await button(page, "+").click();
  },
  Make: (page) => makeSet(page, "sticks", 2, 7),
};

for (const colorScheme of ["light", "dark"] as const) {
  for (const [name, arrange] of Object.entries(SCENES)) {
    visit(
      `axe-core finds nothing serious: ${name}, ${colorScheme}`,
      async (page) => {
        await arrange(page);
        await audit(page);
      },
      { colorScheme, reducedMotion: "reduce" },
    );
  }
}
