"""Base 26 with rows that upset one method or another, with the proof of uniqueness.

There are 30 puzzles in each family: equal addends; one addend the reverse of the other; one addend
made of two digits; both made of the same two digits (the one family that leaves digits unused); and
no carries. Each solver stops at a second solution or proves that there is none. CP-SAT's time
is its solve time alone. Starting a process takes longer than most of these solves, so ours is a
tenth of one whole process that solves the puzzle ten times. Both take the best of up to three runs,
capped at 10 s. A row shows the family's puzzle with the worst ratio.
"""

from collections.abc import Iterator

from ..additions import AWKWARD, generate
from ..baselines import cpsat_columns
from ..baselines.outcome import require_same_counts
from ..context import Context
from ..letter_sums import LetterRules
from ..report import Comparison, Faster, Row
from ..timing import Time

BASE = 26
CAP_SECONDS = 10
COPIES = 10


def run(context: Context) -> Iterator[Row]:
    rules, solve = LetterRules(BASE, leading_zeros=True), context.product.time_letters
    for family in AWKWARD:
        times, peak = [], 0
        for puzzle in generate(family, BASE, context.size(30), context.seed):
            texts = [puzzle.text()] * COPIES
            theirs = cpsat_columns.solve(puzzle, 2, CAP_SECONDS)
            one = solve(texts, rules, 2, cap_seconds=CAP_SECONDS)
            many = solve(texts, rules, 2, all_cores=True, cap_seconds=CAP_SECONDS)
            for ours in (one, many):
                require_same_counts(texts, ours.counts, [theirs] * COPIES)
                peak = max(peak, ours.peak_bytes)
            each = [Time(ours.time.seconds / COPIES, ours.time.capped) for ours in (one, many)]
            times.append((each[0], each[1], theirs.time))
        worst = max(times, key=lambda row: (row[0].capped, row[0].seconds / row[2].seconds))
        work = f"base {BASE} {family.name}, worst of {len(times)}, against CP-SAT"
        yield Comparison(work, *worst, Faster(1), peak)
