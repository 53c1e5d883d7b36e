"""Each published long multiplication and division, with the proof of uniqueness.

CP-SAT has a variable for each cell, and one equation and one carry for each column of each partial
product, sum and difference; its time is its solve time alone. Starting a process takes longer than
most of our solves, so ours is a hundredth of one whole process that reads and solves the layout 100
times on one thread. Both take the best of up to three runs, capped at 60 s.

Then the largest layout runs 100 times as a process of its own, free to use all cores, in turn with
`--version`. The medians are compared.
"""

from collections.abc import Iterator
from functools import partial

from .. import layouts, tables
from ..baselines import cpsat_layouts
from ..baselines.outcome import require_same_counts
from ..context import Context
from ..errors import require
from ..process import Run, measure
from ..product import Product
from ..published_answers import check_layout
from ..report import Comparison, Faster, Row, Within
from ..timing import Time, best_of_few, median

CAP_SECONDS = 60


def _solve(product: Product, row: tables.PublishedLayout, copies: int, jobs: list[str]) -> Run:
    options = [*row.options, "--limit", "2", *jobs]
    result, records = product.solve([row.puzzle] * copies, options, CAP_SECONDS)
    for record in records:
        check_layout(row, record)
    return result


def run(context: Context) -> Iterator[Row]:
    rows, product, copies = tables.layouts(context.folder), context.product, context.size(100)
    for row in rows:
        ours = best_of_few(partial(_solve, product, row, copies, ["--jobs", "1"]))
        each = Time(ours.time.seconds / copies, ours.time.capped)
        theirs = cpsat_layouts.solve(layouts.read(row.puzzle), row.letter_rules(), CAP_SECONDS)
        require_same_counts([row.name], [row.count], [theirs])
        work = f"{row.name} with proof, against CP-SAT"
        yield Comparison(work, each, None, theirs.time, Faster(20), ours.peak_bytes)

    largest = max(rows, key=lambda row: len(row.puzzle))
    whole, idle = [], []
    for _ in range(context.size(100)):
        idle.append(measure([product.binary, "--version"]))
        require(idle[-1].exit_code == 0, "truesum --version failed")
        whole.append(_solve(product, largest, 1, []))
        if whole[-1].time.capped:
            break
    work = f"{largest.name} with proof, whole run, against `--version`"
    peak = max(result.peak_bytes for result in whole)
    yield Comparison(work, None, median(whole), median(idle), Within(10), peak)
