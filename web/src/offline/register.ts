// Has the browser keep the page, for visits with no network.

import { COMMON_FONT } from "../engine/protocol";

/** So many milliseconds are left to the visitor's first puzzle before the larger files are fetched. */
const HEAD_START = 5000;

/**
 * Tells `report` whether every file is kept, and returns what to call when `needsFont` changes.
 * A browser that keeps none still has the page online.
 */
export function keepOffline(needsFont: () => boolean, report: (isKept: boolean) => void): () => void {
  if (!("serviceWorker" in navigator)) return () => undefined;
  const workers = navigator.serviceWorker;
  const fonts = () => (needsFont() ? [COMMON_FONT] : []);

  function fetchTheRest(): void {
    report(false);
    setTimeout(() => void workers.ready.then(({ active }) => active?.postMessage(fonts())), HEAD_START);
  }

  workers.onmessage = ({ data }: MessageEvent<string[]>) => report(fonts().every((font) => data.includes(font)));
  // A new version starts with an empty store.
  workers.oncontrollerchange = fetchTheRest;
  if (workers.controller) fetchTheRest();
  void workers.register("offline.js").catch(() => undefined);
  return fetchTheRest;
}
