"""Seeded additions in the alpha problem's shape: three rows of N letters in base N."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from string import ascii_lowercase, ascii_uppercase

LETTERS = ascii_uppercase + ascii_lowercase + "".join(map(chr, range(0x3B1, 0x3B1 + 12)))

Addends = tuple[list[int], list[int]]


@dataclass(frozen=True)
class Addition:
    """Two addends and their sum, as rows of letter numbers with the top column first."""

    base: int
    rows: tuple[tuple[int, ...], ...]

    def words(self, alphabet: str = LETTERS) -> list[str]:
        return ["".join(alphabet[letter] for letter in row) for row in self.rows]

    def text(self) -> str:
        return "{}+{}={}".format(*self.words())


@dataclass(frozen=True)
class Family:
    """A way to draw the digits of two addends."""

    name: str
    draw: Callable[[Random, int], Addends]
    uses_every_digit: bool = True


def _any_row(rng: Random, base: int) -> list[int]:
    return rng.choices(range(base), k=base)


def _random(rng: Random, base: int) -> Addends:
    return _any_row(rng, base), _any_row(rng, base)


def _equal(rng: Random, base: int) -> Addends:
    row = _any_row(rng, base)
    return row, row


def _reversed(rng: Random, base: int) -> Addends:
    row = _any_row(rng, base)
    return row, row[::-1]


def _two_digits_in_one(rng: Random, base: int) -> Addends:
    return rng.choices(rng.sample(range(base), 2), k=base), _any_row(rng, base)


def _two_digits_in_both(rng: Random, base: int) -> Addends:
    pair = rng.sample(range(base), 2)
    return rng.choices(pair, k=base), rng.choices(pair, k=base)


def _no_carries(rng: Random, base: int) -> Addends:
    columns = rng.choices([(a, b) for a in range(base) for b in range(base - a)], k=base)
    return [a for a, _ in columns], [b for _, b in columns]


RANDOM = Family("random", _random)
AWKWARD = (
    Family("equal", _equal),
    Family("reversed", _reversed),
    Family("two-digits-one", _two_digits_in_one),
    # Such a sum shows at most eight different digits, so it cannot use them all.
    Family("two-digits-both", _two_digits_in_both, uses_every_digit=False),
    Family("no-carries", _no_carries),
)


def _draw(family: Family, rng: Random, base: int) -> Addition:
    while True:
        first, second = family.draw(rng, base)
        total, carry = [], 0
        for a, b in zip(reversed(first), reversed(second), strict=True):
            carry, digit = divmod(a + b + carry, base)
            total.append(digit)
        if carry or (family.uses_every_digit and len({*first, *second, *total}) < base):
            continue
        letter_of = rng.sample(range(base), base)
        rows = (first, second, total[::-1])
        return Addition(base, tuple(tuple(letter_of[digit] for digit in row) for row in rows))


def generate(family: Family, base: int, count: int, seed: int) -> list[Addition]:
    """Solvable puzzles with shuffled letters. A smaller count gives a prefix of a larger one."""
    rng = Random(f"{seed} {family.name} {base}")
    return [_draw(family, rng, base) for _ in range(count)]
