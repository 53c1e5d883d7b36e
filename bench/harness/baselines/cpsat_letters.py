"""A system of sums and products in CP-SAT: by columns, or by whole words if that is faster."""

from sys import maxsize

from .. import expressions
from ..letter_sums import LetterRules, check_assignment
from ..timing import best_of_few, fastest
from .cpsat import list_solutions
from .cpsat_digits import DigitModel
from .outcome import Outcome

# Whole products must leave room in CP-SAT's 64 bits.
LARGEST_TERM = 10**16


def solve(puzzle: str, rules: LetterRules, cap_seconds: float) -> Outcome:
    """Lists every solution."""
    terms = [term.factors for side in expressions.read(puzzle, rules.base) for term in side]
    fits = all(rules.base ** sum(map(len, factors)) <= LARGEST_TERM for factors in terms)
    if not (fits and any(len(factors) > 1 for factors in terms)):
        return _solve(puzzle, rules, cap_seconds, by_columns=True)
    whole = _solve(puzzle, rules, cap_seconds, by_columns=False)
    return fastest([whole, _solve(puzzle, rules, whole.time.seconds, by_columns=True)])


def _solve(puzzle: str, rules: LetterRules, cap_seconds: float, *, by_columns: bool) -> Outcome:
    equations = expressions.read(puzzle, rules.base)
    words = sorted({word for terms in equations for term in terms for word in term.factors})
    digits = DigitModel(rules, words, range(rules.base))
    numbers = {word: digits.word(word) for word in words}
    for terms in equations:
        signed = [(term.sign, [numbers[word] for word in term.factors]) for term in terms]
        if by_columns:
            digits.require_zero(
                part for sign, rows in signed for part in digits.product(rows, sign)
            )
        else:
            digits.model.add(sum(sign * digits.whole_product(rows) for sign, rows in signed) == 0)
    letters = {name: cell.value for name, cell in digits.letters.items()}

    def attempt() -> Outcome:
        time, solutions = list_solutions(digits.model, letters, maxsize, cap_seconds)
        for solution in solutions:
            check_assignment(puzzle, rules, solution)
        return Outcome(time, len(solutions))

    return best_of_few(attempt)
