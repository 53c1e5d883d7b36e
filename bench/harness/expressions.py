"""Reads systems of equations whose sides are sums of products of words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from math import prod

from .errors import require

_FACTOR = r"\w+(?:\^\d+)?"
_TERM = rf"{_FACTOR}(?:\*{_FACTOR})*"


@dataclass(frozen=True)
class Term:
    sign: int
    factors: tuple[str, ...]


# Terms that add up to zero.
Equation = list[Term]


def _side(text: str, sign: int, base: int) -> list[Term]:
    require(re.fullmatch(rf"-?{_TERM}(?:[+-]{_TERM})*", text), f"the benchmark cannot read {text}")
    terms = []
    for mark, term in re.findall(rf"([+-]?)({_TERM})", text):
        powers = re.findall(r"(\w+)(?:\^(\d+))?", term)
        factors = [word for word, power in powers for _ in range(int(power, base) if power else 1)]
        terms.append(Term(-sign if mark == "-" else sign, tuple(factors or ["1"])))
    return terms


def read(puzzle: str, base: int) -> list[Equation]:
    return [
        _side(left, 1, base) + _side(right, -1, base)
        for chain in puzzle.split(";")
        for left, right in pairwise(chain.split("="))
    ]


def holds(puzzle: str, base: int, digit_of: Mapping[str, int]) -> bool:
    def value(word: str) -> int:
        digits = (digit_of[char] if char in digit_of else int(char) for char in reversed(word))
        return sum(digit * int(base**place) for place, digit in enumerate(digits))

    return all(
        sum(term.sign * prod(map(value, term.factors)) for term in equation) == 0
        for equation in read(puzzle, base)
    )
