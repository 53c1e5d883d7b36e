"""Matchstick equations: the fewest moves, every answer at three moves, and one move at any length.

truesum is timed as a whole process on one thread, the best of up to three runs. Each listed answer
is checked for its truth and its distance.

- Fewest moves: a process for each sum of random digits, with one answer printed, against CP-SAT's
  solve time. Times are totals at 100 digits, where the two must agree on the moves. At 10,000
  digits they are medians, CP-SAT's still at 100 digits, and nothing else confirms the moves.
- Three moves: one process over a file of puzzles, against one of every_board.rs, which lifts every
  three sticks and lays them in every three empty places. The answers must be the same.
- One move: true equations spoiled by one stick. Every answer is counted, and two at most are
  printed. The baseline is truesum itself, on equations a tenth as long.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from .. import build, stick_sums
from ..baselines.cpsat_sticks import fewest_moves
from ..context import Context
from ..errors import require
from ..process import measure
from ..product import Record
from ..report import MEGABYTE, Comparison, Faster, Row, Within
from ..timing import Time, best_of_few, median, total

INSTANCES = 3
THREE_MOVE_PUZZLES = 50
CAP_SECONDS = 300


@dataclass(frozen=True)
class Result:
    time: Time
    peak_bytes: int
    records: list[Record]


@dataclass(frozen=True)
class Proof:
    time: Time
    moves: int | None


def _solve(context: Context, puzzles: Sequence[str], options: str) -> Result:
    def attempt() -> Result:
        run, records = context.product.solve(puzzles, [*options.split(), "--jobs", "1"])
        return Result(run.time, run.peak_bytes, records)

    best = best_of_few(attempt)
    for puzzle, record in zip(puzzles, best.records, strict=False):
        require(record["solutions"] or not record["count"], f"{puzzle[:40]}: nothing is listed")
        for solution in record["solutions"]:
            stick_sums.check_answer(puzzle, solution["equation"], record["moves"])
    return best


def _peak(results: Sequence[Result]) -> int:
    return max(result.peak_bytes for result in results)


def _fewest(context: Context, rng: Random) -> Iterator[Row]:
    def sums(digits: int) -> list[list[str]]:
        count = context.size(INSTANCES)
        return [[stick_sums.random_number(rng, digits) for _ in range(3)] for _ in range(count)]

    def solve(numbers: list[str]) -> Result:
        result = _solve(context, ["{}+{}={}".format(*numbers)], "--signs none --limit 1")
        require(all(record["count"] for record in result.records), "a long sum has no answer")
        return result

    short = sums(100)
    ours = [solve(numbers) for numbers in short]
    theirs = [Proof(*fewest_moves(numbers, CAP_SECONDS)) for numbers in short]
    for result, proof in zip(ours, theirs, strict=True):
        for record in result.records:
            moves = record["moves"]
            require(proof.moves in (moves, None), f"{moves} moves, but CP-SAT has {proof.moves}")
    work = f"fewest moves, 100 digits a number, total of {len(short)}, against CP-SAT"
    yield Comparison(work, total(ours), None, total(theirs), Faster(1000), _peak(ours), None)

    ours = [solve(numbers) for numbers in sums(10_000)]
    work = "fewest moves, 10,000 digits a number in under 500 MB, against CP-SAT at 100"
    limit = 500 * MEGABYTE
    yield Comparison(work, median(ours), None, median(theirs), Faster(1), _peak(ours), limit)


def _three_moves(context: Context, rng: Random) -> Row:
    def puzzle() -> str:
        first, second, third = (stick_sums.random_number(rng, 4) for _ in range(3))
        return f"{first}{rng.choice('+-')}{second}={third}"

    puzzles = [puzzle() for _ in range(context.size(THREE_MOVE_PUZZLES))]
    ours = _solve(context, puzzles, "--move 3 --all")
    program = build.rust_baseline(build.BENCH / "every_board.rs")
    theirs = best_of_few(lambda: measure([program], "\n".join(puzzles), CAP_SECONDS))
    if not theirs.time.capped:
        lines = theirs.output.splitlines()
        require(len(lines) == len(puzzles), "every_board.rs did not answer every puzzle")
        for text, record, line in zip(puzzles, ours.records, lines, strict=False):
            listed = sorted(solution["equation"] for solution in record["solutions"])
            require(record["complete"] and record["count"] == len(listed), f"{text}: bad count")
            require(listed == sorted(line.split()), f"{text}: {listed}, but every board: {line}")
    work = f"all answers at 3 moves, {len(puzzles)} of `????~????=????`, against every board"
    return Comparison(work, ours.time, None, theirs.time, Faster(100), ours.peak_bytes, None)


def _one_move(context: Context, rng: Random, name: str, make: Callable[[Random, int], str]) -> Row:
    def solve(characters: int) -> Result:
        puzzle = stick_sums.spoil(rng, make(rng, characters))
        # With room for a second answer, the search cannot end early at a lucky first.
        result = _solve(context, [puzzle], "--move 1 --limit 2")
        for record in result.records:
            require(record["complete"] and record["moves"] == 1, f"{name}: not solved in full")
        return result

    short, long = (
        [solve(characters) for _ in range(context.size(INSTANCES))]
        for characters in (100_000, 1_000_000)
    )
    work = f"one move, 1,000,000 characters in {name}, against 100,000"
    return Comparison(work, median(long), None, median(short), Within(15), _peak(long), None)


def run(context: Context) -> Iterator[Row]:
    # A count of answers may have thousands of digits.
    sys.set_int_max_str_digits(0)
    rng = Random(context.seed)
    yield from _fewest(context, rng)
    yield _three_moves(context, rng)
    yield _one_move(context, rng, "many terms", stick_sums.many_terms)
    yield _one_move(context, rng, "three numbers", stick_sums.three_numbers)
