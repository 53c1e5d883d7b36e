// What the key says about making its set again.

import { ORDER_LABELS, RULE_OPTIONS } from "../../engine/options";
import type { Order, Sheet } from "../../engine/types";
import { inWords } from "../language";
import { writeLink } from "../link";
import { unlessRefusal } from "../messages";
import { topicOfOrder } from "../order-fields";
import type { SharedSet } from "../shared-set";
import type { Strings } from "../strings/en";

/** By the labels of the form, so that it can be typed in again. */
function settings(order: Order, s: Strings): string {
  const topic = topicOfOrder(order);
  const fields: [string, string][] = [
    [RULE_OPTIONS.kind.label[s.lang], topic ? s.topics[topic] : order.kind],
    [ORDER_LABELS.difficulty[s.lang], String(order.difficulty ?? s.anyDifficulty)],
    [ORDER_LABELS.n[s.lang], String(order.n)],
    [ORDER_LABELS.seed[s.lang], String(order.seed)],
  ];
  if (order.words) fields.push([s.ownWords, String(order.words).replaceAll("\n", " ")]);
  return s.settings(fields);
}

export function originOf(set: SharedSet): Sheet["origin"] {
  const fragment = unlessRefusal(() => writeLink("make", { set }));
  if (!fragment) return undefined;
  const home = location.origin + location.pathname;
  const steps = (set.orders ?? []).map((order, index) => inWords((s) => s.orderStep(index + 1, settings(order, s), index === 0 ? s.generate : s.addMore)));
  return { link: home + fragment, notes: steps.length > 0 ? [inWords((s) => s.orByHand(home)), ...steps] : [] };
}
