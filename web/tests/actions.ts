// What a visitor does on the page.

import { execFileSync } from "node:child_process";
import type { Locator, Page } from "playwright-core";
import { nextPdf } from "./browsers";
import { HOME } from "./site";

export const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
export const puzzleBox = (page: Page): Locator => page.getByRole("textbox", { name: "Puzzle", exact: true });
export const openTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();

/** Waits until the open tab shows this text. */
export const see = (page: Page, text: string | RegExp) =>
  page.getByRole("tabpanel").getByText(text).first().waitFor();

export async function solve(page: Page, puzzle: string): Promise<void> {
  await puzzleBox(page).fill(puzzle);
  await button(page, "Solve").click();
}

export async function follow(page: Page, tab: string, puzzle: string, rules = {}): Promise<void> {
  const fields = `puzzle=${encodeURIComponent(puzzle)}&rules=${encodeURIComponent(JSON.stringify(rules))}`;
  await page.goto(`${HOME}#v=1&tab=${tab}&${fields}`);
}

export const play = (page: Page, puzzle: string, rules = {}) => follow(page, "play", puzzle, rules);

export async function makeSet(page: Page, kind: string, count: number, seed: number): Promise<void> {
  await openTab(page, "Make");
  await page.getByRole("combobox", { name: "Kind" }).selectOption(kind);
  // In Firefox, `fill` alone would add to the number that is there.
  for (const text of ["", String(count)]) await page.getByRole("spinbutton", { name: "How many" }).fill(text);
  await page.getByRole("textbox", { name: "Seed" }).fill(String(seed));
  await button(page, "Generate").click();
  await page.getByRole("tabpanel").getByRole("img", { name: /^Picture of/ }).nth(count - 1).waitFor();
}

export const puzzlesInSet = (page: Page) =>
  page.locator("#set > li").evaluateAll((cards) => cards.map((card) => card.getAttribute("data-puzzle") ?? ""));

export async function addOwn(page: Page, puzzle: string): Promise<void> {
  await page.getByRole("textbox", { name: "Your puzzle" }).fill(puzzle);
  await button(page, "Add it").click();
}

export async function download(page: Page, label = "Download PDF") {
  const [file] = await Promise.all([nextPdf(page), button(page, label).click()]);
  return file;
}

/** The pages for the class, which have no link in them. */
export async function downloadQuestions(page: Page, title: string): Promise<Buffer> {
  await page.getByRole("textbox", { name: "Title" }).fill(title);
  await page.getByLabel("The answer key in a file of its own").check();
  return (await download(page)).pdf;
}

/** The text of each page, as Poppler reads it. */
export const pagesOf = (pdf: Buffer): string[] =>
  execFileSync("pdftotext", ["-raw", "-", "-"], { input: pdf, encoding: "utf8" }).split("\f").slice(0, -1).map((text) => text.replaceAll("\n", " "));
