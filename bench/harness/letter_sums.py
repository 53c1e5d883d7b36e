"""Checks solutions of letter puzzles with Python's own integers."""

import re
from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase, digits

from .errors import require
from .expressions import holds

DIGITS = digits + ascii_uppercase + ascii_lowercase + "@$"


@dataclass(frozen=True)
class LetterRules:
    base: int = 10
    leading_zeros: bool = False
    no_zero_words: bool = False
    digits: str | None = None
    exclude_given: bool = False
    exclude_letters: bool = False

    def options(self) -> list[str]:
        flags = {
            "--leading-zeros": self.leading_zeros,
            "--no-zero-words": self.no_zero_words,
            f"--digits={self.digits}": self.digits,
            "--exclude-given": self.exclude_given,
            "--exclude-letters": self.exclude_letters,
        }
        return ["--base", str(self.base), *(flag for flag, on in flags.items() if on)]


def balance(equation: str, base: int = 10) -> int:
    """The left side less the right, for an equation of + and - alone."""

    def value(side: str) -> int:
        return sum(
            int(f"{sign}1") * DIGITS.index(digit) * base**place
            for sign, number in re.findall(r"([+-]?)([^+-]+)", side)
            for place, digit in enumerate(reversed(number))
        )

    left, right = equation.split("=")
    return value(left) - value(right)


def check_assignment(puzzle: str, rules: LetterRules, digit_of: dict[str, int]) -> str:
    """Requires that the digits solve the puzzle, and returns it filled in."""
    where = f"{puzzle} with {digit_of}"
    values = digit_of.values()
    require(set(digit_of) == set(filter(str.isalpha, puzzle)), f"wrong letters: {where}")
    require(all(0 <= digit < rules.base for digit in values), f"digit out of range: {where}")
    require(len(set(values)) == len(values), f"two letters share a digit: {where}")
    for word in re.findall(r"\w+", puzzle):
        zero_allowed = rules.leading_zeros if len(word) > 1 else not rules.no_zero_words
        require(zero_allowed or digit_of.get(word[0]) != 0, f"{word} starts with 0: {where}")
    require(holds(puzzle, rules.base, digit_of), f"the equation is false: {where}")
    return "".join(DIGITS[digit_of[char]] if char in digit_of else char for char in puzzle)
