"""Long searches beside threads, signals and forks."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable

import pytest

from truesum import UnfinishedError, draw, generate, solve

ENDLESS = "(??????????*??????????)%1000000007=(?????????^3)%998244353"


def test_a_timeout_is_reported() -> None:
    report = solve(ENDLESS, count=True, timeout=0.05)
    assert (report.status, report.complete) == ("unfinished", False)
    assert str(report).startswith("unfinished")
    with pytest.raises(UnfinishedError):
        draw(ENDLESS, solution=100_000, timeout=0.05)


@pytest.mark.parametrize(
    "search",
    [
        lambda: solve(ENDLESS, count=True, jobs=1),
        lambda: solve(ENDLESS, count=True),
        lambda: list(generate("skeleton", seed=1, size=(8, 8), operation="division")),
    ],
)
def test_ctrl_c_stops_a_search(search: Callable[[], object]) -> None:
    # The timer can run only if the search lets go of the interpreter lock.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            search()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, earlier)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_searches_on_threads_of_its_own() -> None:
    puzzle, options = "ABC+DEF+GH=IJA", {"count": True, "base": 12, "jobs": 2}
    report = solve(puzzle, count=True, base=12, jobs=2)
    solve(ENDLESS, count=True, timeout=0.05, jobs=2)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(solve, [puzzle], options).get(60) == report
        slow = pool.apply_async(solve, [ENDLESS], {"count": True, "timeout": 0.05, "jobs": 2})
        assert slow.get(60).status == "unfinished"
