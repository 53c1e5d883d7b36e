// The built site on a loopback server, and tests that visit it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { browser, type BrowserName } from "./browsers";

/** The site is served from a folder, as GitHub Pages does, so an absolute URL would fail. */
const FOLDER = "/truesum/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The files that were served during the current test, by their paths. */
export const served = new Map<string, Buffer>();

/** While `isDown`, the server answers nothing. A browser's own switch for that misses service workers. */
export const network = { isDown: false };

const server = createServer((request, response) => {
  if (network.isDown) return void request.socket.destroy();
  const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
  if (!pathname.startsWith(FOLDER)) return void response.writeHead(404).end();
  const file = pathname.slice(FOLDER.length) || "index.html";
  readFile(join("dist", file)).then(
    (bytes) => {
      served.set(file, bytes);
      response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain" }).end(bytes);
    },
    () => response.writeHead(404).end(),
  );
});

assert.ok(existsSync("dist/index.html"), "build the page first: cargo xtask web");
await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
after(() => void server.close());

export const HOME = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;

type Body = (page: Page) => Promise<void>;

/**
 * A test that starts on a fresh page in Chromium. Whatever it does, it fails on a request to the
 * outside, an uncaught error, a dialog, a missing file or a breach of the content security policy.
 */
export function visit(name: string, body: Body, options: BrowserContextOptions = {}): void {
  visitIn("Chromium", name, body, options);
}

/** As `visit`, and in Firefox too. */
export function visitInBoth(name: string, body: Body, options: BrowserContextOptions = {}): void {
  visit(name, body, options);
  visitIn("Firefox", `${name} (Firefox)`, body, options);
}

function visitIn(which: BrowserName, name: string, body: Body, options: BrowserContextOptions): void {
  test(name, async () => {
    const context = await (await browser(which)).newContext({ locale: "en-GB", serviceWorkers: "block", ...options });
    const troubles: string[] = [];
    await context.route(
      (url) => !url.href.startsWith(HOME),
      (route) => {
        troubles.push(`a request to ${route.request().url()}`);
        return route.abort();
      },
    );
    context.on("weberror", (error) => troubles.push(String(error.error())));
    context.on("console", (line) => line.type() === "error" && troubles.push(line.text()));
    context.on("dialog", (dialog) => {
      troubles.push(`a dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
    served.clear();
    network.isDown = false;
    try {
      const page = await context.newPage();
      await page.goto(HOME);
      await body(page);
    } finally {
      await context.close();
      assert.deepEqual(troubles, []);
    }
  });
}
