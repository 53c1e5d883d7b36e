"""Numbers as rows of digits in CP-SAT, with one equation and one carry for each column."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from ortools.sat.python import cp_model

from ..letter_sums import LetterRules
from .cpsat import Term


@dataclass(frozen=True, eq=False)
class Cell:
    """A written digit or a variable, with its bounds."""

    value: cp_model.IntVar | int
    low: int
    high: int


# Units first.
Digits = Sequence[Cell]
# A coefficient, a cell, and the place of its column.
Entry = tuple[int, Cell, int]


def placed(number: Digits, sign: int = 1, shift: int = 0) -> list[Entry]:
    return [(sign, cell, place) for place, cell in enumerate(number, shift)]


class DigitModel:
    def __init__(self, rules: LetterRules, words: Iterable[str], digits: Sequence[int]) -> None:
        """The letters of `words` differ, and they and the blanks take only `digits`."""
        self.model, self.rules, self._digits = cp_model.CpModel(), rules, digits
        self._products: dict[frozenset[Cell], Cell] = {}
        names = sorted({char for word in words for char in word if char.isalpha()})
        self.letters = {name: self._unknown() for name in names}
        self.model.add_all_different(cell.value for cell in self.letters.values())

    def word(self, text: str) -> Digits:
        cells = [self._cell(char) for char in reversed(text)]
        zero_allowed = self.rules.leading_zeros if len(text) > 1 else not self.rules.no_zero_words
        if not zero_allowed and not text[0].isdigit():
            self.model.add(cells[-1].value != 0)
        return cells

    def product(self, factors: Sequence[Digits], sign: int = 1) -> list[Entry]:
        """Each column holds the products of digits that belong to it, not yet carried."""
        if len(factors) == 1:
            return placed(factors[0], sign)
        first = factors[0] if len(factors) == 2 else self._spelt(factors[:-1])
        return [
            (sign * coefficient, cell, i + j)
            for (i, a), (j, b) in product(enumerate(first), enumerate(factors[-1]))
            for coefficient, cell in [self._times(a, b)]
        ]

    def value(self, number: Digits) -> Term:
        return sum(cell.value * int(self.rules.base**place) for place, cell in enumerate(number))

    def whole_product(self, factors: Sequence[Digits]) -> Term:
        """The product of whole numbers, with no columns."""
        if len(factors) == 1:
            return self.value(factors[0])
        result = self.model.new_int_var(0, self.rules.base ** sum(map(len, factors)), "")
        self.model.add_multiplication_equality(result, [self.value(row) for row in factors])
        return result

    def require_zero(self, entries: Iterable[Entry]) -> None:
        columns: dict[int, dict[Cell, int]] = defaultdict(lambda: defaultdict(int))
        for coefficient, cell, place in entries:
            columns[place][cell] += coefficient
        base, top, carry = self.rules.base, max(columns), Cell(0, 0, 0)
        for place in range(top + 1):
            terms = [(carry, 1), *columns[place].items()]
            low = sum(min(k * cell.low, k * cell.high) for cell, k in terms) // base
            high = sum(max(k * cell.low, k * cell.high) for cell, k in terms) // base
            carry = self._between(low, high) if place < top else Cell(0, 0, 0)
            self.model.add(sum(k * cell.value for cell, k in terms) == base * carry.value)

    def _between(self, low: int, high: int) -> Cell:
        return Cell(self.model.new_int_var(low, high, ""), low, high)

    def _unknown(self) -> Cell:
        variable = self.model.new_int_var_from_domain(cp_model.Domain.from_values(self._digits), "")
        return Cell(variable, min(self._digits), max(self._digits))

    def _cell(self, char: str) -> Cell:
        if char.isdigit():
            return Cell(int(char), int(char), int(char))
        if char in self.letters:
            return self.letters[char]
        blank = self._unknown()
        if self.rules.exclude_letters:
            for letter in self.letters.values():
                self.model.add(blank.value != letter.value)
        return blank

    def _times(self, a: Cell, b: Cell) -> tuple[int, Cell]:
        """A written factor stays linear, and a pair of variables is multiplied only once."""
        for constant, other in ((a, b), (b, a)):
            if isinstance(constant.value, int):
                return constant.value, other
        pair = frozenset((a, b))
        if pair not in self._products:
            self._products[pair] = self._between(a.low * b.low, a.high * b.high)
            self.model.add_multiplication_equality(self._products[pair].value, [a.value, b.value])
        return 1, self._products[pair]

    def _spelt(self, factors: Sequence[Digits]) -> Digits:
        digits = [self._between(0, self.rules.base - 1) for _ in range(sum(map(len, factors)))]
        self.require_zero(self.product(factors) + placed(digits, -1))
        return digits
