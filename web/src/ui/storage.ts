// A browser may refuse storage, or have no room. The page then works as usual, and forgets.

/** `sessionStorage` is one browser tab's own, and ends with it. */
type Area = "localStorage" | "sessionStorage";

export function recall(name: string, area: Area = "localStorage"): string | null {
  try {
    return window[area].getItem(`truesum.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string, area: Area = "localStorage"): void {
  try {
    window[area].setItem(`truesum.${name}`, value);
  } catch {
    // It still holds while the page is open.
  }
}
