// The service worker. The network comes first, so that a visitor who is online always has the latest page.

/** `build.js` fills these in. The first files are all that it takes to solve. */
declare const VERSION: string;
declare const FIRST_FILES: string[];
declare const LATER_FILES: string[];

interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

/** The page's code is checked against the types of a window, which lack these. */
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: LastingEvent) => void): void;
  addEventListener(type: "message", listener: (event: LastingEvent & { data: string[]; source: { postMessage(kept: string[]): void } }) => void): void;
  addEventListener(type: "fetch", listener: (event: { request: Request; respondWith(answer: Promise<Response>): void }) => void): void;
};

/** Other sites on the same host share its caches. */
const PREFIX = `truesum ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function keep(files: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const file of files) {
    if (!(await cache.match(file))) await cache.add(new Request(file, { cache: "no-cache" }));
  }
}

async function dropEarlierVersions(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  try {
    const response = await fetch(request);
    // A font is kept only once a sheet has needed it.
    if (response.ok && request.url.startsWith(`${self.registration.scope}fonts/`)) {
      await (await caches.open(CACHE)).put(request, response.clone()).catch(() => undefined);
    }
    return response;
  } catch (error) {
    const address = request.url.replace(/index\.html(?=$|[?#])/, "");
    const kept = await caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
    if (kept) return kept;
    throw error;
  }
}

self.addEventListener("install", (event) => event.waitUntil(keep(FIRST_FILES).then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(dropEarlierVersions().then(() => self.clients.claim())));
self.addEventListener("message", (event) => event.waitUntil(keep([...LATER_FILES, ...event.data]).then(() => event.source.postMessage(event.data))));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
