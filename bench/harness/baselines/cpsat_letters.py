"""A system of sums and products in CP-SAT, column by column."""

from sys import maxsize

from .. import expressions
from ..letter_sums import LetterRules, check_assignment
from ..timing import best_of_few
from .cpsat import list_solutions
from .cpsat_digits import DigitModel
from .outcome import Outcome


def solve(puzzle: str, rules: LetterRules, cap_seconds: float) -> Outcome:
    """Lists every solution."""
    equations = expressions.read(puzzle, rules.base)
    words = sorted({word for terms in equations for term in terms for word in term.factors})
    digits = DigitModel(rules, words, range(rules.base))
    numbers = {word: digits.word(word) for word in words}
    for terms in equations:
        digits.require_zero(
            entry
            for term in terms
            for entry in digits.product([numbers[word] for word in term.factors], term.sign)
        )
    letters = {name: cell.value for name, cell in digits.letters.items()}

    def attempt() -> Outcome:
        time, solutions = list_solutions(digits.model, letters, maxsize, cap_seconds)
        for solution in solutions:
            check_assignment(puzzle, rules, solution)
        return Outcome(time, len(solutions))

    return best_of_few(attempt)
