"""Drives weights.cpp. It has no clock of its own, so the whole process is timed."""

from pathlib import Path

from .. import build
from ..errors import require
from ..letter_sums import LetterRules, check_assignment
from ..process import measure
from ..timing import best_of_few
from .outcome import Outcome


def solve(folder: Path, puzzle: str, rules: LetterRules) -> Outcome:
    program = build.baseline(folder / "baselines" / "weights.cpp")
    zeros = 2 if rules.leading_zeros else 0 if rules.no_zero_words else 1
    run = best_of_few(lambda: measure([program], f"{rules.base} {zeros} {puzzle}\n"))
    if run.time.capped:
        return Outcome(run.time, 0)
    require(run.exit_code == 0, f"weights.cpp ended with {run.exit_code}")
    count, *example = run.output.split()
    if example:
        pairs = zip(puzzle, example[0], strict=True)
        check_assignment(puzzle, rules, {c: int(d, rules.base) for c, d in pairs if c.isalpha()})
    return Outcome(run.time, int(count))
