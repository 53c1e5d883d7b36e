"""Reads the tables of published puzzles."""

import argparse
import re
from dataclasses import dataclass
from pathlib import Path

from .letter_sums import LetterRules


@dataclass(frozen=True)
class Published:
    puzzle: str
    options: list[str]
    count: int
    answers: list[str]

    def letter_rules(self) -> LetterRules:
        parser = argparse.ArgumentParser(prog="published options")
        parser.add_argument("--base", type=int, default=10)
        parser.add_argument("--digits")
        for flag in ("--leading-zeros", "--no-zero-words", "--exclude-given", "--exclude-letters"):
            parser.add_argument(flag, action="store_true")
        return LetterRules(**vars(parser.parse_args(self.options)))


@dataclass(frozen=True)
class PublishedLayout(Published):
    """Its text ends in a line break, so that an empty line follows it in a puzzle file."""

    name: str


@dataclass(frozen=True)
class OtherRule:
    """A stick puzzle whose task and rules are given in words."""

    puzzle: str
    task: str
    answers: list[str]
    rules: list[str]


def _rows(table: Path) -> list[list[str]]:
    return [line.split("\t") for line in table.read_text("utf-8").splitlines()[1:]]


def letters(folder: Path) -> list[Published]:
    return [
        Published(puzzle, options.split(), int(count), [] if answer == "-" else [answer])
        for puzzle, options, count, answer, *_ in _rows(folder / "data" / "letters.tsv")
    ]


def _layout(file: Path) -> PublishedLayout:
    text = file.read_text("utf-8")
    notes = dict(re.findall(r"^# ([^:]+): (.*)", text, re.MULTILINE))
    puzzle = "".join(f"{line}\n" for line in text.splitlines() if not line.startswith("# "))
    options = [] if notes["options"] == "none" else notes["options"].split()
    return PublishedLayout(puzzle, options, 1, [notes["the one solution"]], file.name)


def layouts(folder: Path) -> list[PublishedLayout]:
    return [_layout(file) for file in sorted((folder / "data" / "layouts").glob("*.txt"))]


def sticks_under_other_rules(folder: Path) -> list[OtherRule]:
    return [
        OtherRule(puzzle, task, answers.split(";"), rule.split("; "))
        for puzzle, task, answers, rule, *_ in _rows(folder / "data" / "sticks-other-rules.tsv")
    ]


def sticks(folder: Path) -> list[Published]:
    return [
        Published(puzzle, options.split(), int(count), answers.split(";"))
        for puzzle, options, answers, count, *_ in _rows(folder / "data" / "sticks.tsv")
    ]
