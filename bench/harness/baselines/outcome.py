"""What a baseline reports for one puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import require
from ..timing import Time


@dataclass(frozen=True)
class Outcome:
    time: Time
    count: int


def require_same_counts(
    puzzles: Sequence[str], ours: Sequence[int | None], theirs: Sequence[Outcome]
) -> None:
    """A baseline that hit its cap gives only a lower bound on the count."""
    for puzzle, count, outcome in zip(puzzles, ours, theirs, strict=True):
        if count is not None:
            agree = count >= outcome.count if outcome.time.capped else count == outcome.count
            require(agree, f"{puzzle}: {count} solutions, but the baseline has {outcome.count}")
