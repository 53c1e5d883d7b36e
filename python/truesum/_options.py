"""Keyword options, and their way into the flat objects that the engine reads and checks."""

import json
import operator
import os
import sys
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, TypedDict

from . import _native
from ._errors import PuzzleError

Kind: TypeAlias = Literal["sticks", "letters", "skeleton"]
Lang: TypeAlias = Literal["en", "zh"]
Status: TypeAlias = Literal["solved", "unsolvable", "unfinished"]
Span: TypeAlias = int | tuple[int, int] | str
"""A number, or a range with both ends in it: `(1, 2)` or `"1..2"`."""


class Rules(TypedDict, total=False):
    """What counts as a solution: the keywords that every function takes.

    They are the rule options of the command line, with `_` for `-`. None keeps a default.
    """

    rules: str | None
    """The named set that the others change: classic, noi2003 or mathsticks."""
    leading_zeros: bool | None
    move: Span | None
    add: Span | None
    remove: Span | None
    signs: str | None
    font: str | os.PathLike[str] | None
    """The name of a built-in font, or the path or the text of a font file."""
    new_digits: bool | None
    roman: bool | None
    leading_plus: bool | None
    upside_down: bool | None
    largest: bool | None
    smallest: bool | None
    base: int | None
    case_sensitive: bool | None
    no_zero_words: bool | None
    digits: str | None
    exclude_given: bool | None
    exclude_letters: bool | None
    given: Mapping[str, int] | None


def rules_object(rules: Rules, kind: Kind | None = None) -> dict[str, Any]:
    """The rules as plain data that depends on no file."""
    flat: dict[str, Any] = {} if kind is None else {"kind": kind}
    for name, value in rules.items():
        if name not in Rules.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}")
        if value is not None:
            flat[name] = _CONVERSIONS.get(name, lambda same: same)(value)
    return flat


def joined(value: object, mark: str = "..") -> object:
    """A pair as the command line writes it."""
    return mark.join(map(str, value)) if isinstance(value, tuple | list) else value


def to_json(value: object) -> str:
    """Whole numbers of other types, such as NumPy's, are taken too."""
    return json.dumps(value, default=operator.index)


def at_least(least: int, name: str, number: int | None) -> int | None:
    """A count that is checked, and cut to what the machine can hold."""
    if number is None:
        return None
    if number < least:
        raise PuzzleError(f"{name} must be at least {least}, not {number}")
    return min(operator.index(number), sys.maxsize)


def limits(timeout: float | None, jobs: int | None) -> tuple[float | None, int | None]:
    """The limits of a search, checked."""
    if timeout is not None and not timeout >= 0:
        raise PuzzleError(f"timeout must be 0 seconds or more, not {timeout}")
    return timeout, at_least(1, "jobs", jobs)


def _font(font: str | os.PathLike[str]) -> str:
    is_text = isinstance(font, str) and "=" in font and "\n" in font
    return str(font) if is_text else _native.read_font(font)


_CONVERSIONS: dict[str, Any] = {
    "move": joined,
    "add": joined,
    "remove": joined,
    "font": _font,
    "given": lambda given: dict(given) if isinstance(given, Mapping) else given,
}
