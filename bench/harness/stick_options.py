"""Turns the words of sticks-other-rules.tsv into options."""

import re

from .build import BENCH
from .errors import require
from .tables import OtherRule

FONTS = BENCH.parent / "docs" / "fonts"
LOOSE = ["--font", "loose"]
RULES = {
    "4 to 11": LOOSE,
    "tailless 9": LOOSE,
    "+ to 4": LOOSE,
    "new digit (one-stick 1)": ["--new-digits", *LOOSE],
    "new digit": ["--new-digits"],
    "digit vanishes": ["--new-digits"],
    "new leading minus": ["--new-digits"],
    "new minus": ["--new-digits"],
    "unary plus": ["--leading-plus"],
    "upside down": ["--upside-down"],
    "zero moves upside down": ["--upside-down"],
    "Roman": ["--roman"],
    "four-stick 7": ["--font", str(FONTS / "four-stick-seven.toml")],
    "0 to 11": ["--font", str(FONTS / "eleven.toml")],
    # The classic rules allow these, or they are no rule.
    "operator change": [],
    "equals moves": [],
    "puzzle read from the address": [],
}


def options(row: OtherRule, answer: str) -> list[str]:
    """A rule such as "81151 is upside down" holds for that answer alone."""
    task = re.fullmatch(r"(move|add|remove)(\d+)( maximise)?", row.task)
    if task is None:
        raise SystemExit(f"bench: {row.puzzle} has the unknown task {row.task!r}")
    groups: list[tuple[str, ...]] = [(f"--{task[1]}", task[2]), ("--largest",) if task[3] else ()]
    for words in row.rules:
        subject, _, rule = words.rpartition(" is ")
        require(rule in RULES, f"{row.puzzle} needs the unknown rule {rule!r}")
        if subject in ("", answer):
            groups.append(tuple(RULES[rule]))
    return [option for group in dict.fromkeys(groups) for option in group]
