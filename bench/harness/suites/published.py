"""Published puzzles give their published answers. Nothing is timed.

The ten official alpha tests must match byte for byte. Every row of sticks.tsv and letters.tsv, and
every layout, must give its count of solutions, list that many different ones, and include those
that were published. Solutions of letters and layouts are checked as arithmetic too.
Every answer in sticks-other-rules.tsv must be listed under the options that name its rules.
"""

from collections.abc import Iterator

from .. import stick_options, tables
from ..context import Context
from ..errors import require
from ..product import Product, Record
from ..published_answers import check_layout, check_letters, check_listing
from ..report import Row, Verified

OFFICIAL_TESTS = 10


def _solve_in_full(product: Product, row: tables.Published) -> Record:
    _, records = product.solve([row.puzzle], [*row.options, "--all"])
    require(records, f"{row.puzzle} was not finished")
    return records[0]


def _lists(product: Product, row: tables.OtherRule, answer: str) -> bool:
    _, records = product.solve([row.puzzle], [*stick_options.options(row, answer), "--all"])
    return any(found["equation"] == answer for record in records for found in record["solutions"])


def run(context: Context) -> Iterator[Row]:
    for number in range(1, OFFICIAL_TESTS + 1):
        test = context.folder / "data" / "official" / f"alpha{number}"
        stdin, answer = (test.with_suffix(end).read_bytes().decode() for end in (".in", ".ans"))
        output = context.product.judge("alpha", stdin).output
        require(output == answer, f"{test.name} gave {output!r}, not {answer!r}")
    yield Verified(f"{OFFICIAL_TESTS} official alpha tests")

    sticks = tables.sticks(context.folder)
    require(sticks, "sticks.tsv has no puzzles")
    for row in sticks:
        check_listing(row, _solve_in_full(context.product, row))
    yield Verified(f"{len(sticks)} published stick puzzles")

    others = tables.sticks_under_other_rules(context.folder)
    require(others, "sticks-other-rules.tsv has no puzzles")
    missing = [
        f"{answer} for {other.puzzle}"
        for other in others
        for answer in other.answers
        if not _lists(context.product, other, answer)
    ]
    require(not missing, f"not found: {', '.join(missing)}")
    yield Verified(f"{len(others)} published stick puzzles under other rules")

    letters = tables.letters(context.folder)
    require(letters, "letters.tsv has no puzzles")
    for row in letters:
        check_letters(row, _solve_in_full(context.product, row))
    yield Verified(f"{len(letters)} published letter puzzles")

    layouts = tables.layouts(context.folder)
    require(layouts, "there are no layouts")
    for layout in layouts:
        check_layout(layout, _solve_in_full(context.product, layout))
    yield Verified(f"{len(layouts)} published layouts")
