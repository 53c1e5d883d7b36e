"""What a search found. The fields are those of the command line's JSON records."""

import json
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal

from . import _native
from ._declared import Kind
from ._options import Status, to_json
from ._picture import preview


@dataclass(frozen=True, kw_only=True)
class Place:
    """Where a stick lies: the place `stick` in `cell`, from 1, or in a new cell `beside` it."""

    cell: int
    symbol: str
    stick: str
    beside: Literal["before", "after"] | None = None


@dataclass(frozen=True, kw_only=True)
class Step:
    """One stick moved. An added one has no `source`, and a removed one no `target`."""

    source: Place | None
    target: Place | None


@dataclass(frozen=True, kw_only=True)
class Solution:
    """One solution, checked in exact arithmetic. It prints as its equation."""

    equation: str
    digits: dict[str, int] = field(default_factory=dict, hash=False, repr=False)
    """Letters: the digit of each."""
    rows: tuple[str, ...] = field(default=(), repr=False)
    """Layouts: each line but the rules, filled in."""
    moves: int | None = field(default=None, repr=False)
    """Sticks: how many are moved."""
    steps: tuple[Step, ...] = field(default=(), repr=False)
    """Sticks: where each is taken and put."""
    upside_down: bool = field(default=False, repr=False)

    def __str__(self) -> str:
        return self.equation


@dataclass(frozen=True, kw_only=True)
class Suggestion:
    """A `change` to the rules, in words and as an `option` of the command, that has a solution."""

    change: str
    option: str
    solution: Solution
    code: str = ""
    """A name for the change, the same in every language and release."""
    key: str = ""
    """The keyword that changes."""
    value: str = ""
    """Its new value, which any function takes as it is."""
    puzzle: str | None = None
    """The text to solve in place of the puzzle's own. The keyword may then keep its value."""


@dataclass(frozen=True, kw_only=True)
class Report:
    """The result of `solve`. It prints as its equations, and says if they may not be all."""

    puzzle: str
    """The puzzle in its clean form."""
    kind: Kind
    status: Status
    complete: bool
    """Whether `count` is proved to be the number of all solutions."""
    count: int
    """How many solutions are known. It may exceed those listed."""
    solutions: tuple[Solution, ...]
    rules: dict[str, Any] = field(hash=False, repr=False)
    """The rules that it holds under, as keywords for any function."""
    moves: int | None = field(default=None, repr=False)
    """Sticks: the least moves of any solution known."""
    suggestions: tuple[Suggestion, ...] = field(default=(), repr=False)
    notes: tuple[str, ...] = field(default=(), repr=False)
    """How a doubtful puzzle was read, what was ignored, or why it could not be decided."""
    note_codes: tuple[str, ...] = field(default=(), repr=False)
    """A name for each note, the same in every language and release."""
    question: str | None = field(default=None, repr=False)
    """The expression that is asked for, or whose best value is."""
    values: tuple[str, ...] | None = field(default=None, repr=False)
    """What the question can be, exact and ascending, or its one best value."""
    prompt: str | None = field(default=None, repr=False)
    """The puzzle as a question for a language model, if that was asked for."""

    @property
    def unique(self) -> bool:
        """Whether the puzzle is proved to have exactly one solution."""
        return self.complete and self.count == 1

    def flat(self) -> dict[str, Any]:
        """The record of `--flat`: a row with the same fields and types for every kind and rule."""
        equations = [solution.equation for solution in self.solutions]
        rules = ({"kind": "signs"} if self.kind == "signs" else {}) | self.rules
        return {
            "puzzle": self.puzzle,
            "kind": self.kind,
            "rules": _native.rules_text(to_json(rules)),
            "status": self.status,
            "complete": self.complete,
            "count": str(Decimal(self.count)),
            "solutions": equations or ["no solution" if self.status == "unsolvable" else ""],
            "moves": -1 if self.moves is None else self.moves,
            "question": self.question or "",
            "values": ", ".join(self.values or ()),
            "key": "",
            "difficulty": 0,
            "effort": 0,
            "prompt": self.prompt or "",
            "notes": "\n".join(self.notes),
            "note_codes": " ".join(self.note_codes),
            "format": 1,
        }

    def __str__(self) -> str:
        lines = [solution.equation for solution in self.solutions]
        if self.values:
            lines.append(f"{self.question}: {', '.join(self.values)}")
        # `str` refuses a very long int.
        count = f"{Decimal(self.count)} solution{'' if self.count == 1 else 's'}"
        if self.status == "unsolvable":
            lines.append("no solution")
        elif self.status == "unfinished":
            lines.append(f"unfinished: {count} so far")
        elif not self.complete:
            lines.append(f"at least {count}")
        elif self.count > len(self.solutions):
            lines.append(count)
        return "\n".join(lines + [f"note: {note}" for note in self.notes])

    def _repr_svg_(self) -> str | None:
        # A picture hides the text, so it must not stand for a result with no solution.
        is_shown = self.status == "solved" and self.solutions
        return preview(self.puzzle, self.rules, 1) if is_shown else None


@dataclass(frozen=True, kw_only=True)
class Generated(Report):
    """A new puzzle with all its answers. It prints as the puzzle."""

    key: str = field(default="", repr=False)
    """Text that two puzzles share if they give each other away."""
    difficulty: int = 0
    """From 1 to 5. With no solution, it is the grade of showing that."""
    effort: int = field(default=0, repr=False)
    """The work that it takes, of which the difficulty is a band."""

    def flat(self) -> dict[str, Any]:
        """As that of a `Report`, with the key and the grade."""
        own = {"key": self.key, "difficulty": self.difficulty, "effort": self.effort}
        return super().flat() | own

    def __str__(self) -> str:
        return self.puzzle

    def _repr_svg_(self) -> str | None:
        return preview(self.puzzle, self.rules, None)


def report_fields(record: str) -> dict[str, Any]:
    """The arguments of a `Report` or a `Generated`, from its JSON."""
    try:
        fields: dict[str, Any] = json.loads(record)
    except ValueError:
        # A count can have more digits than `int` agrees to read.
        fields = json.loads(record, parse_int=lambda digits: int(Decimal(digits)))
    fields.pop("format", None)
    return fields | {
        "solutions": tuple(map(_solution, fields["solutions"])),
        "values": tuple(fields["values"]) if "values" in fields else None,
        "suggestions": tuple(map(_suggestion, fields.get("suggestions", ()))),
        **note_fields(fields),
    }


def note_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """The notes of any record, which leaves them out if it has none."""
    return {name: tuple(fields.get(name, ())) for name in ("notes", "note_codes")}


def _suggestion(fields: dict[str, Any]) -> Suggestion:
    fields["solution"] = _solution(fields["solution"])
    return Suggestion(**fields)


def _solution(fields: dict[str, Any]) -> Solution:
    fields["rows"] = tuple(fields.get("rows", ()))
    fields["steps"] = tuple(
        Step(source=_place(step["from"]), target=_place(step["to"]))
        for step in fields.get("steps", ())
    )
    return Solution(**fields)


def _place(fields: dict[str, Any] | None) -> Place | None:
    return None if fields is None else Place(**fields)
