"""Times, and how they combine when some runs hit their cap."""

import statistics
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

REPEATS = 3
REPEAT_BUDGET_SECONDS = 1.0


@dataclass(frozen=True, order=True)
class Time:
    """A duration. If it is capped, the true one is longer."""

    seconds: float
    capped: bool = False


class Timed(Protocol):
    @property
    def time(self) -> Time: ...


T = TypeVar("T", bound=Timed)


def total(results: Iterable[Timed]) -> Time:
    times = [result.time for result in results]
    return Time(sum(time.seconds for time in times), any(time.capped for time in times))


def median(results: Iterable[Timed]) -> Time:
    times = sorted(result.time for result in results)
    return Time(statistics.median(time.seconds for time in times), times[len(times) // 2].capped)


def fastest(results: Iterable[T]) -> T:
    return min(results, key=lambda result: result.time)


def best_of_few(attempt: Callable[[], T]) -> T:
    """The fastest of a few attempts. Slow work is not repeated, as noise matters little there."""
    results = [attempt()]
    while len(results) < REPEATS and total(results).seconds < REPEAT_BUDGET_SECONDS:
        results.append(attempt())
    return fastest(results)
