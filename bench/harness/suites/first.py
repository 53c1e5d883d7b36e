"""A first solution for each of 100 random alpha puzzles in base 62.

Our time is one whole process for each puzzle; lattice.cpp's is its solve time alone. Both take the
best of up to three runs, capped at 10 s. The medians are compared. Then our slowest puzzle is held
to 50 times the median, both lattice.cpp's and our own.
"""

from collections.abc import Iterator

from ..additions import RANDOM, generate
from ..baselines import lattice
from ..context import Context
from ..letter_sums import LetterRules
from ..report import Comparison, Faster, Row, Within
from ..timing import median

BASE = 62
CAP_SECONDS = 10


def run(context: Context) -> Iterator[Row]:
    rules, solve = LetterRules(BASE, leading_zeros=True), context.product.time_letters
    theirs, one, many = [], [], []
    for puzzle in generate(RANDOM, BASE, context.size(100), context.seed):
        theirs.append(lattice.solve(context.folder, puzzle, 1, CAP_SECONDS))
        one.append(solve([puzzle.text()], rules, 1, cap_seconds=CAP_SECONDS))
        many.append(solve([puzzle.text()], rules, 1, all_cores=True, cap_seconds=CAP_SECONDS))
    peak = max(result.peak_bytes for result in one + many)
    work = f"base {BASE} first solution, median of {len(one)}, against lattice.cpp"
    yield Comparison(work, median(one), median(many), median(theirs), Faster(1), peak)
    slowest_one, slowest_many = (max(result.time for result in runs) for runs in (one, many))
    for whose, typical in (("lattice.cpp's", median(theirs)), ("our", median(one))):
        work = f"base {BASE} first solution, slowest of {len(one)}, against {whose} median"
        yield Comparison(work, slowest_one, slowest_many, typical, Within(50), peak)
