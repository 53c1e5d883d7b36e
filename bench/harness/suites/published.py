"""Published puzzles give their published answers. Nothing is timed.

The ten official alpha tests must match byte for byte. Every row of sticks.tsv, and every plain sum
or difference in letters.tsv, must give its count of solutions, list that many different ones, and
include those that were published. Each solution of a letter sum is checked as arithmetic too.
Every answer in sticks-other-rules.tsv must be listed under the options that name its rules.
"""

from collections.abc import Iterator

from .. import stick_options, tables
from ..context import Context
from ..errors import require
from ..letter_sums import is_plain_sum
from ..product import Product, Record, check_letter_solutions
from ..report import Row, Verified

OFFICIAL_TESTS = 10


def _solve_in_full(product: Product, row: tables.Published) -> Record:
    _, records = product.solve([row.puzzle], [*row.options, "--all"])
    require(records and records[0]["complete"], f"{row.puzzle} was not finished")
    record = records[0]
    equations = [solution["equation"] for solution in record["solutions"]]
    counts = [record["count"], len(equations), len(set(equations))]
    require(
        set(counts) == {row.count},
        f"{row.puzzle}: counted, listed and different are {counts}, not {row.count}",
    )
    require(set(row.answers) <= set(equations), f"{row.puzzle} misses one of {row.answers}")
    return record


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
        _solve_in_full(context.product, row)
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

    sums = [row for row in tables.letters(context.folder) if is_plain_sum(row.puzzle)]
    require(sums, "letters.tsv has no sums")
    for row in sums:
        record = _solve_in_full(context.product, row)
        check_letter_solutions(row.puzzle, row.letter_rules(), record)
    yield Verified(f"{len(sums)} published letter sums")
