// A browser may refuse storage. The page then works as usual, and forgets.

type Preference = "language" | "theme";

export function recall(name: Preference): string | null {
  try {
    return localStorage.getItem(`truesum.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Preference, value: string): void {
  try {
    localStorage.setItem(`truesum.${name}`, value);
  } catch {
    // The choice still holds for this visit.
  }
}
