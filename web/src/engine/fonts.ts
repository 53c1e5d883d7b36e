// Noto Sans SC, as `build-fonts.js` ships it: one file of common characters, and small ones for the rest.

import { COMMON_FONT } from "./protocol";

/** The first and last code points of each range that a file has, by its address. */
type Index = Record<string, [number, number][]>;

async function fetched(address: string): Promise<Response> {
  const response = await fetch(new URL(address, import.meta.url));
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

async function rareFontFor(character: string, tried: string[]): Promise<string | undefined> {
  const code = character.codePointAt(0) ?? 0;
  const index = (await (await fetched("fonts/index.json")).json()) as Index;
  return Object.keys(index).find((address) => !tried.includes(address) && index[address]?.some(([first, last]) => first <= code && code <= last));
}

/** A font that may have the character, other than those that were `tried`. */
export async function chineseFontFor(character: string, tried: string[]) {
  const address = tried.includes(COMMON_FONT) ? await rareFontFor(character, tried) : COMMON_FONT;
  return address && { address, file: new Uint8Array(await (await fetched(address)).arrayBuffer()) };
}
