"""The three long published sums in bases 15 and 16, with the proof of uniqueness.

Both sides are timed as one whole process for each sum, the best of up to three runs.
"""

from collections.abc import Iterator

from .. import tables
from ..baselines import weights
from ..baselines.outcome import require_same_counts
from ..context import Context
from ..errors import require
from ..report import Comparison, Faster, Row


def run(context: Context) -> Iterator[Row]:
    rows = [row for row in tables.letters(context.folder) if row.letter_rules().base in (15, 16)]
    require(len(rows) == 3, f"letters.tsv has {len(rows)} sums in bases 15 and 16, not 3")
    for row in rows:
        texts, rules = [row.puzzle], row.letter_rules()
        theirs = weights.solve(context.folder, row.puzzle, rules)
        one = context.product.time_letters(texts, rules, 2)
        many = context.product.time_letters(texts, rules, 2, all_cores=True)
        for ours in (one, many):
            require_same_counts(texts, ours.counts, [theirs])
        yield Comparison(
            f"base {rules.base} sum of {row.puzzle.count('+') + 1} words, against weights.cpp",
            one.time,
            many.time,
            theirs.time,
            Faster(3),
            max(one.peak_bytes, many.peak_bytes),
        )
