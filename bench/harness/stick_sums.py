"""Long stick sums, and a check of their answers that takes linear time."""

import re
from collections import Counter
from itertools import combinations
from random import Random

from .errors import require
from .stick_problems import CHANGES


def random_number(rng: Random, digits: int) -> str:
    return rng.choice("123456789") + "".join(rng.choices("0123456789", k=digits - 1))


def many_terms(rng: Random, characters: int) -> str:
    """A true sum of seven-digit numbers."""
    terms = [rng.choice((1, -1)) * rng.randrange(10**6, 10**7) for _ in range(characters // 8 - 1)]
    return "".join(f"{term:+}" for term in terms).lstrip("+") + f"={sum(terms)}"


def three_numbers(rng: Random, characters: int) -> str:
    """A true A+B=C."""
    first, second = (random_number(rng, characters // 3) for _ in range(2))
    total, carry = [], 0
    for a, b in zip(reversed(first), reversed(second), strict=True):
        carry, digit = divmod(int(a) + int(b) + carry, 10)
        total.append(str(digit))
    return f"{first}+{second}={'1' * carry}{''.join(reversed(total))}"


def spoil(rng: Random, equation: str) -> str:
    """Makes a true equation false, by moving a stick from one digit to another."""
    while True:
        cells, places = list(equation), rng.sample(range(1, len(equation)), 2)
        for place, change in zip(places, ((1, 0), (0, 1)), strict=True):
            digits = [new for new in "0123456789" if CHANGES.get((cells[place], new)) == change]
            if not digits or not cells[place - 1].isdigit():
                break
            cells[place] = rng.choice(digits)
        else:
            if not is_true(puzzle := "".join(cells)):
                return puzzle


def is_true(equation: str) -> bool:
    columns: Counter[int] = Counter()
    for side, text in zip((1, -1), equation.split("="), strict=True):
        for minus, number in re.findall(r"(-?)(\d+)", text):
            for place, digit in enumerate(reversed(number)):
                columns[place] += (-side if minus else side) * int(digit)
    carry = 0
    for place in range(len(columns)):
        carry, rest = divmod(carry + columns[place], 10)
        if rest:
            return False
    return carry == 0


def _change(old: str, new: str) -> tuple[int, int]:
    if old.isdigit():
        require(new.isdigit(), f"a {old} became {new}")
        return CHANGES[old, new]
    return int(old != "-"), int(new != "-")


def check_answer(puzzle: str, answer: str, moves: int) -> None:
    """Requires a true equation, with no leading zero, that is exactly so many moves away."""
    name = f"the answer to {puzzle[:40]}"
    side = r"-?(0|[1-9]\d*)([+-](0|[1-9]\d*))*"
    is_well_formed = len(answer) == len(puzzle) and re.fullmatch(f"{side}={side}", answer)
    require(is_well_formed, f"{name} is ill-formed")
    require(is_true(answer), f"{name} is false")
    changes = [_change(old, new) for old, new in zip(puzzle, answer, strict=True) if old != new]
    sticks = [sum(change[end] for change in changes) for end in (0, 1)]
    require(sticks == [moves, moves], f"{name} takes and puts {sticks}, not {moves}")


def one_move_answers(puzzle: str) -> list[str]:
    """Tries every move in a sum with no leading minus."""
    edits = [
        (place, new, _change(old, new))
        for place, old in enumerate(puzzle)
        for new in ("0123456789" if old.isdigit() else "+-=")
        if new != old and max(_change(old, new)) == 1
    ]
    moves = [[edit] for edit in edits if edit[2] == (1, 1)]
    moves += [
        [first, second]
        for first, second in combinations(edits, 2)
        if first[0] != second[0] and {first[2], second[2]} == {(1, 0), (0, 1)}
    ]
    answers = []
    for move in moves:
        changed = {place: new for place, new, _ in move}
        answer = "".join(changed.get(place, old) for place, old in enumerate(puzzle))
        if answer.count("=") == 1 and not re.search(r"\b0\d", answer) and is_true(answer):
            answers.append(answer)
    return answers
