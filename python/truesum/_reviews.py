"""Verdicts and worked solutions. The fields are those of the command line's JSON records."""

from dataclasses import dataclass, field
from typing import Any

from ._declared import Kind
from ._options import Status


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """The result of `check`. It is true if the answer is proved right, and prints as its reason."""

    puzzle: str
    answer: str
    kind: Kind
    correct: bool
    complete: bool
    """False if time ran out, or a number was too large to check."""
    fault: str | None
    """A name for what is wrong, the same in every language and release."""
    reason: str
    equation: str | None = None
    """A right answer, spelt as `solve` spells it."""
    moves: int | None = None
    notes: tuple[str, ...] = field(default=(), repr=False)
    """As those of a `Report`, and so is `note_codes`."""
    note_codes: tuple[str, ...] = field(default=(), repr=False)

    def __bool__(self) -> bool:
        return self.correct

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True, kw_only=True)
class Location:
    """Where a symbol stands in the `puzzle` of an explanation. Both numbers start from 1."""

    line: int
    column: int


@dataclass(frozen=True, kw_only=True)
class Inference:
    """One step of an explanation. It prints as its text."""

    rule: str
    """The name of the rule that it uses, the same in every language."""
    text: str
    depth: int
    """How many assumptions it stands under."""
    candidates: dict[str, list[int]] = field(default_factory=dict, hash=False, repr=False)
    """Letters: the digits that are still possible for each."""
    blanks: tuple[tuple[int, ...], ...] = field(default=(), repr=False)
    """The digits that are still possible in each blank, in reading order."""
    equation: str | None = field(default=None, repr=False)
    """The one solution that it arrives at."""
    diagram: str | None = field(default=None, repr=False)
    uses: tuple[int, ...] = field(default=(), repr=False)
    """The numbers, from 1, of the earlier steps that it rests on."""
    cells: tuple[Location, ...] = field(default=(), repr=False)
    """The places that it speaks of."""
    table: tuple[str, ...] = field(default=(), repr=False)
    """The cases that it tries, a row each."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """The result of `explain`. It prints as its `text`, which is what the command prints."""

    puzzle: str
    kind: Kind
    status: Status
    difficulty: int
    """From 1 to 5."""
    effort: int = field(default=0, repr=False)
    """The work that it takes, of which the difficulty is a band."""
    complete: bool
    """Whether the steps go all the way to the conclusion."""
    steps: tuple[Inference, ...]
    text: str = field(repr=False)
    notes: tuple[str, ...] = field(default=(), repr=False)
    """As those of a `Report`, and so is `note_codes`."""
    note_codes: tuple[str, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        return self.text


def inference(step: dict[str, Any]) -> Inference:
    """A step, from its JSON."""
    lists: dict[str, Any] = {
        "blanks": tuple(map(tuple, step.get("blanks", ()))),
        "uses": tuple(step["uses"]),
        "cells": tuple(Location(**cell) for cell in step["cells"]),
        "table": tuple(step.get("table", ())),
    }
    return Inference(**step | lists)
