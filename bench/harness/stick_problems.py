"""Inputs for the judge's two stick problems, with their answers worked out independently."""

import re
from collections import defaultdict
from collections.abc import Iterator
from random import Random

from .letter_sums import balance

# The seven segments, lettered clockwise from the top, with g in the middle.
SEGMENTS = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg"
SHAPES = {str(digit): set(shape) for digit, shape in enumerate(SEGMENTS.split())}
# How many sticks one digit loses and gains in becoming another.
CHANGES = {
    (old, new): (len(before - after), len(after - before))
    for old, before in SHAPES.items()
    for new, after in SHAPES.items()
}


def long_equation(rng: Random, *, solvable: bool) -> str:
    """A false equation of seven-digit numbers that fills a line of 1,000 characters."""
    while True:
        terms = [f"{rng.choice('+-')}{rng.randrange(10**6, 10**7)}" for _ in range(124)]
        left, right = "".join(terms[:62]).lstrip("+"), "".join(terms[62:]).lstrip("+")
        gap = balance(f"{left}={right}")
        equation = f"{left}={right}{gap if solvable else rng.randrange(10**6, 10**7):+}"
        if len(equation) >= 1000 or not 10**6 <= abs(gap) < 10**7:
            continue
        if solvable:
            equation = _move_any_stick(rng, equation)
        if balance(equation):
            return equation


def _move_any_stick(rng: Random, equation: str) -> str:
    edits = list(_edits(equation))
    source, target = (rng.choice([e for e in edits if e[0] == kind]) for kind in ((1, 0), (0, 1)))
    if source[1] == target[1]:
        return equation
    return _replace(_replace(equation, source[1], source[2]), target[1], target[2])


def _replace(text: str, index: int, char: str) -> str:
    return text[:index] + char + text[index + 1 :]


def _edits(equation: str) -> Iterator[tuple[tuple[int, int], int, str, int]]:
    """Every change of one digit: its sticks, its index, the new digit and the balance's shift."""
    for term in re.finditer(r"(-?)(\d+)", equation):
        sign = (-1 if term[1] else 1) * (1 if term.start() < equation.index("=") else -1)
        for index in range(*term.span(2)):
            old, weight = equation[index], sign * 10 ** (term.end() - index - 1)
            for new in SHAPES:
                yield CHANGES[old, new], index, new, weight * (int(new) - int(old))


def game_answer(equation: str) -> str:
    needed, edits = -balance(equation), list(_edits(equation))
    additions = defaultdict(list)
    for sticks, index, new, shift in edits:
        if sticks == (0, 1):
            additions[shift].append((index, new))
    answers = []
    for sticks, index, new, shift in edits:
        if sticks == (1, 1) and shift == needed:
            answers.append(_replace(equation, index, new))
        elif sticks == (1, 0):
            taken = _replace(equation, index, new)
            answers += [
                _replace(taken, *put) for put in additions[needed - shift] if put[0] != index
            ]
    return f"{min(answers)}#" if answers else "No"


def fewest_answer(numbers: list[int]) -> str:
    """Tries every true sum of three-digit numbers."""

    def cost(old: int, new: int) -> tuple[int, int]:
        changes = [CHANGES[pair] for pair in zip(str(old), str(new), strict=True)]
        return sum(lost for lost, _ in changes), sum(lost - gained for lost, gained in changes)

    first, second, total = ({new: cost(old, new) for new in range(100, 1000)} for old in numbers)
    moves = (
        first[a][0] + second[b][0] + total[a + b][0]
        for a in first
        for b in range(100, 1000 - a)
        if first[a][1] + second[b][1] + total[a + b][1] == 0
    )
    return str(min(moves, default="No"))
