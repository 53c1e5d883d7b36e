// The button that copies a link, and the place for news about links.

import { button } from "./controls";
import { el, fill, type Child } from "./dom";
import { message } from "./messages";

export function share(address: () => string) {
  const status = el("div", { id: "link-status", class: "live", role: "status" });
  const say = (news: Child) => void fill(status, news);

  async function copy(): Promise<void> {
    const link = address();
    try {
      await navigator.clipboard.writeText(link);
      say(message("good", (s) => s.copied));
    } catch {
      say(message("plain", (s) => s.copyByHand, el("code", {}, link)));
    }
  }

  return { status, say, button: button((s) => s.copyLink, () => void copy(), { id: "copy-link", class: "plain" }) };
}
