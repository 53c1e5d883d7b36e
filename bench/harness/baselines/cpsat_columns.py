"""An addition in CP-SAT: all-different letters, and one equation and one carry for each column."""

from ortools.sat.python import cp_model

from ..additions import Addition
from ..letter_sums import LetterRules, check_assignment
from ..timing import best_of_few
from .cpsat import constrain_addition, list_solutions
from .outcome import Outcome


def solve(puzzle: Addition, limit: int, cap_seconds: float) -> Outcome:
    model, words, base = cp_model.CpModel(), puzzle.words(), puzzle.base
    letters = {name: model.new_int_var(0, base - 1, name) for name in sorted(set().union(*words))}
    model.add_all_different(letters.values())
    constrain_addition(model, base, [[letters[name] for name in word] for word in words])

    def attempt() -> Outcome:
        time, solutions = list_solutions(model, letters, limit, cap_seconds)
        for solution in solutions:
            check_assignment(puzzle.text(), LetterRules(base, leading_zeros=True), solution)
        return Outcome(time, len(solutions))

    return best_of_few(attempt)
