"""Drives lattice.cpp. Its own clock is used, which leaves out start-up, reading and writing."""

import subprocess
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase, digits

from .. import build
from ..additions import LETTERS, Addition
from ..letter_sums import LetterRules, check_assignment
from ..timing import REPEATS, Time, best_of_few, fastest
from .outcome import Outcome

SYMBOLS = ascii_uppercase + ascii_lowercase + digits + "+/"


def solve(folder: Path, puzzle: Addition, limit: int, cap_seconds: float) -> Outcome:
    """`limit` is 1 for a first solution, or 2 for a proof of uniqueness."""
    program = build.baseline(folder / "baselines" / "lattice.cpp")
    command = [str(program), {1: "first", 2: "unique"}[limit], str(cap_seconds)]
    line = f"{puzzle.base} {' '.join(puzzle.words(SYMBOLS))}\n"

    def read(answer: str) -> Outcome:
        count, milliseconds, _nodes, *values = answer.split()
        if values == ["unfinished"]:
            return Outcome(Time(cap_seconds, capped=True), int(count))
        digit_of = dict(zip(LETTERS, map(int, values), strict=False))
        check_assignment(puzzle.text(), LetterRules(puzzle.base, leading_zeros=True), digit_of)
        return Outcome(Time(float(milliseconds) / 1000), int(count))

    def attempt(copies: int = 1) -> Outcome:
        answers = subprocess.check_output(command, input=line * copies, text=True)
        return fastest(map(read, answers.splitlines()))

    cold = best_of_few(attempt)
    # Our process stays warm over a file, so short puzzles get a warm process here too.
    return fastest([cold, attempt(REPEATS)]) if cold.time.seconds < 0.01 else cold
