"""Holds truesum's records against published answers."""

import re

from . import layouts
from .errors import require
from .product import Record, check_letter_solutions
from .tables import Published, PublishedLayout


def check_listing(row: Published, record: Record) -> None:
    """Requires the published count, as many different solutions, and the published ones."""
    require(record["complete"], f"{row.puzzle} was not finished")
    equations = [solution["equation"] for solution in record["solutions"]]
    counts = [record["count"], len(equations), len(set(equations))]
    require(
        set(counts) == {row.count},
        f"{row.puzzle}: counted, listed and different are {counts}, not {row.count}",
    )
    require(set(row.answers) <= set(equations), f"{row.puzzle} misses one of {row.answers}")


def check_letters(row: Published, record: Record) -> None:
    check_listing(row, record)
    check_letter_solutions(row.puzzle, row.letter_rules(), record)


def check_layout(row: PublishedLayout, record: Record) -> None:
    check_listing(row, record)
    layout, solution = layouts.read(row.puzzle), record["solutions"][0]
    worked = layouts.check(layout, row.letter_rules(), solution["equation"])
    printed = re.findall(r"\d+", "\n".join(solution["rows"]))
    require(printed == worked, f"{row.name} is filled in with {printed}, not {worked}")
