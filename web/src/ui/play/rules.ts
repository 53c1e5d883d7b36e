// The rules that a player has to know, beyond the aim of the game.

import type { Rules } from "../../engine/types";
import { printGiven } from "../solve/rule-controls";
import type { Strings } from "../strings/en";

const IN_THE_AIM = ["kind", "move", "add", "remove", "largest", "smallest"];

export function furtherRules(rules: Rules, s: Strings): string {
  const keys = Object.keys(s.rule) as (keyof Strings["rule"])[];
  return keys
    .filter((key) => rules[key] && !IN_THE_AIM.includes(key))
    .map((key) => {
      const value = printGiven(rules[key]);
      if (rules[key] === true) return s.rule[key];
      // A font may be given as a whole file.
      return `${s.rule[key]}: ${value.includes("\n") ? s.custom : value}`;
    })
    .join(" · ");
}
