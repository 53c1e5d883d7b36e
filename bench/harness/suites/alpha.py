"""Random alpha puzzles in bases 26, 36 and 44, with the proof of uniqueness.

The addends are random, nothing carries out of the top, every digit occurs, and the letters are
shuffled. Each solver stops at a second solution or proves that there is none. Our time is one whole
process over the file, the best of up to three. A baseline's time is the sum of its own solve times,
the best of up to three for each puzzle, capped at 20 s each. CP-SAT is too slow for the whole file,
so it gets the first few puzzles, and we are timed again on just those.
"""

from collections.abc import Iterator

from ..additions import RANDOM, generate
from ..baselines import cpsat_columns, lattice
from ..baselines.outcome import require_same_counts
from ..context import Context
from ..letter_sums import LetterRules
from ..report import Comparison, Faster, Row
from ..timing import total

CAP_SECONDS = 20
# Base, puzzles for lattice.cpp, puzzles for CP-SAT.
SIZES = ((26, 500, 20), (36, 300, 12), (44, 100, 20))


def run(context: Context) -> Iterator[Row]:
    for base, count, subset_count in SIZES:
        puzzles = generate(RANDOM, base, context.size(count), context.seed)
        subset = puzzles[: context.size(subset_count)]
        by_cpsat = [cpsat_columns.solve(puzzle, 2, CAP_SECONDS) for puzzle in subset]
        by_lattice = [lattice.solve(context.folder, puzzle, 2, CAP_SECONDS) for puzzle in puzzles]
        rules = LetterRules(base, leading_zeros=True)
        for name, theirs, factor in (("CP-SAT", by_cpsat, 300), ("lattice.cpp", by_lattice, 1)):
            texts = [puzzle.text() for puzzle in puzzles[: len(theirs)]]
            one = context.product.time_letters(texts, rules, 2)
            many = context.product.time_letters(texts, rules, 2, all_cores=True)
            for ours in (one, many):
                require_same_counts(texts, ours.counts, theirs)
            yield Comparison(
                f"base {base} with proof, total of {len(texts)}, against {name}",
                one.time,
                many.time,
                total(theirs),
                Faster(factor),
                max(one.peak_bytes, many.peak_bytes),
            )
