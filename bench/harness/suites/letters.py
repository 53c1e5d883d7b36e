"""All solutions of every base 10 puzzle in letters.tsv: sums, products, powers and systems.

CP-SAT has all-different letters, a variable for each product of two letters, and one equation and
one carry for each column. A puzzle with products also gets a model that multiplies whole words, and
the faster one counts. CP-SAT's time is the total of its solve times alone. Ours is the total of one
whole process for each set of options. Both take the best of up to three runs, capped at 60 s.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from .. import tables
from ..baselines import cpsat_letters
from ..baselines.outcome import require_same_counts
from ..context import Context
from ..process import Run
from ..product import Product
from ..published_answers import check_letters
from ..report import Comparison, Faster, Row
from ..timing import best_of_few, total

CAP_SECONDS = 60


def _solve(product: Product, rows: list[tables.Published], jobs: list[str]) -> Run:
    options = [*rows[0].options, "--all", *jobs]
    result, records = product.solve([row.puzzle for row in rows], options, CAP_SECONDS)
    if not result.time.capped:
        for row, record in zip(rows, records, strict=True):
            check_letters(row, record)
    return result


def run(context: Context) -> Iterator[Row]:
    rows = [row for row in tables.letters(context.folder) if row.letter_rules().base == 10]
    rows = rows[:: len(rows) // context.size(len(rows))]
    groups = defaultdict(list)
    for row in rows:
        groups[row.letter_rules()].append(row)
    one, many = (
        [best_of_few(partial(_solve, context.product, group, jobs)) for group in groups.values()]
        for jobs in (["--jobs", "1"], [])
    )
    theirs = [cpsat_letters.solve(row.puzzle, row.letter_rules(), CAP_SECONDS) for row in rows]
    require_same_counts([row.puzzle for row in rows], [row.count for row in rows], theirs)
    work = f"published in base 10, all solutions, total of {len(rows)}, against CP-SAT"
    peak = max(result.peak_bytes for result in one + many)
    yield Comparison(work, total(one), total(many), total(theirs), Faster(100), peak)
