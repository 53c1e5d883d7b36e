"""Reads long multiplications and divisions in base 10, and checks answers by working them out."""

import re
from dataclasses import dataclass

from .errors import require
from .letter_sums import LetterRules

BLANK = "*"


@dataclass(frozen=True)
class Number:
    """The cells of a row, and the place of its last cell, where the units are 0."""

    cells: str
    place: int


@dataclass(frozen=True)
class Layout:
    """Numbers in printed order.

    A multiplication has its two factors, the partial products and the product. A division has its
    quotient, divisor and dividend, then in turn what is taken away and what is left.
    """

    is_division: bool
    numbers: tuple[Number, ...]


def read(text: str) -> Layout:
    found = [cells for row in text.splitlines() for cells in re.finditer(r"[*0-9A-Z]+", row)]
    units = max(cells.end() for cells in found)
    numbers = [Number(cells[0], units - cells.end()) for cells in found]
    is_division = ")" in text
    require(is_division or "x" in text, f"the benchmark cannot read this layout:\n{text}")
    if is_division:
        numbers[1] = Number(numbers[1].cells, 0)
    return Layout(is_division, tuple(numbers))


def _multiply(first: int, second: int) -> list[Number]:
    digits = enumerate(map(int, reversed(str(second))))
    rows = [(first * digit, place) for place, digit in digits if digit]
    rows = [(first, 0), (second, 0), *rows, (first * second, 0)]
    return [Number(str(value), place) for value, place in rows]


def _divide(dividend: int, divisor: int) -> list[Number]:
    steps, left = [], 0
    for place, digit in reversed(list(enumerate(reversed(str(dividend))))):
        left = 10 * left + int(digit)
        if left >= divisor:
            steps += [(left, place), (left - left % divisor, place)]
            left %= divisor
    rows = [(dividend // divisor, 0), (divisor, 0), (dividend, 0), *steps[1:], (left, 0)]
    return [Number(str(value), place) for value, place in rows]


def equation_of(layout: Layout, values: list[int]) -> str:
    """The equation for these values of the layout's numbers."""
    if not layout.is_division:
        return f"{values[0]}*{values[1]}={values[-1]}"
    (quotient, divisor, dividend), left = values[:3], values[-1]
    return f"{dividend}={divisor}*{quotient}+{left}" if left else f"{dividend}/{divisor}={quotient}"


def check(layout: Layout, rules: LetterRules, equation: str) -> list[str]:
    """Requires that the equation, worked out, fills the layout, and returns its numbers."""
    first, second = map(int, re.findall(r"\d+", equation)[:2])
    worked = (_divide if layout.is_division else _multiply)(first, second)
    true = equation_of(layout, [int(number.cells) for number in worked])
    require(equation == true, f"{equation} should be {true}")
    shapes = [[(len(row.cells), row.place) for row in rows] for rows in (layout.numbers, worked)]
    require(shapes[0] == shapes[1], f"{equation} has rows of other lengths")

    cells, digits = ("".join(row.cells for row in rows) for rows in (layout.numbers, worked))
    pairs = set(zip(cells, digits, strict=True))
    written = {pair for pair in pairs if pair[0].isdigit()}
    require(all(cell == digit for cell, digit in written), f"{equation} changes a written digit")
    letters = {pair for pair in pairs if pair[0].isalpha()}
    names, taken = {cell for cell, _ in letters}, {digit for _, digit in letters}
    require(len(names) == len(taken) == len(letters), f"{equation} breaks the rule for letters")
    blanks = {digit for cell, digit in pairs if cell == BLANK}
    allowed = set(map(str, open_digits(layout, rules)))
    require(blanks | taken <= allowed, f"{equation} uses a forbidden digit")
    require(not (rules.exclude_letters and blanks & taken), f"{equation} hides a letter's digit")
    return [number.cells for number in worked]


def open_digits(layout: Layout, rules: LetterRules) -> list[int]:
    """The digits that letters and blanks may take."""
    ends_in_zero = layout.is_division and layout.numbers[-1].cells == "0"
    shown = "".join(row.cells for row in layout.numbers[: -1 if ends_in_zero else None])
    digits = rules.digits or "0123456789"
    return [int(digit) for digit in digits if not (rules.exclude_given and digit in shown)]
