// The button that copies a link, and the place for news about links.

import { button } from "./controls";
import { el, fill, type Child } from "./dom";
import { message, Refusal } from "./messages";

/** `address` throws a `Refusal` if no link would work. */
export function share(address: () => string) {
  const status = el("div", { id: "link-status", class: "live", role: "status" });
  const say = (news: Child) => void fill(status, news);

  async function copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      say(message("good", (s) => s.copied));
    } catch {
      say(message("plain", (s) => s.copyByHand, el("code", {}, link)));
    }
  }

  function offer(): void {
    try {
      void copy(address());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(message("error", (s) => s.notCopied, error.words));
    }
  }

  return { status, say, button: button((s) => s.copyLink, offer, { id: "copy-link", class: "plain" }) };
}
