"""Runs the truesum command, and checks what its records claim."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .errors import require
from .letter_sums import LetterRules, check_assignment
from .process import Run, measure
from .timing import Time, best_of_few

Record = dict[str, Any]


@dataclass(frozen=True)
class Solved:
    """One process over a file. `counts` stop at the limit, and are None if it hit its cap."""

    time: Time
    peak_bytes: int
    counts: Sequence[int | None]


@dataclass(frozen=True)
class Product:
    binary: Path

    def solve(
        self, puzzles: Sequence[str], options: Sequence[str], cap_seconds: int = 60
    ) -> tuple[Run, list[Record]]:
        """One record for each puzzle, or none at all if the process hit its cap."""
        with TemporaryDirectory() as folder:
            file = Path(folder, "puzzles.txt")
            file.write_bytes("".join(f"{puzzle}\n" for puzzle in puzzles).encode())
            command: list[str | Path] = [self.binary, "solve", "--file", file, "--json", *options]
            run = measure(command, cap_seconds=cap_seconds)
        if run.time.capped:
            return run, []
        records = [json.loads(line) for line in run.output.splitlines()]
        require(len(records) == len(puzzles), f"{len(records)} records for {len(puzzles)} puzzles")
        for puzzle, record in zip(puzzles, records, strict=True):
            due = "solved" if record.get("count") else "unsolvable"
            outcome = record.get("message", record["status"])
            require(record["status"] == due, f"{puzzle[:200]} gave: {outcome}")
        due_code = 0 if all(record["count"] for record in records) else 1
        require(run.exit_code == due_code, f"exit status {run.exit_code}, not {due_code}")
        return run, records

    def time_letters(
        self,
        puzzles: Sequence[str],
        rules: LetterRules,
        limit: int,
        *,
        all_cores: bool = False,
        cap_seconds: int = 60,
    ) -> Solved:
        """The best of a few runs over solvable puzzles, with every run's answers checked."""
        options = [*rules.options(), "--case-sensitive", "--limit", str(limit)]
        options += [] if all_cores else ["--jobs", "1"]
        peaks = []

        def attempt() -> Solved:
            run, records = self.solve(puzzles, options, cap_seconds)
            peaks.append(run.peak_bytes)
            if run.time.capped:
                return Solved(run.time, run.peak_bytes, [None] * len(puzzles))
            counts = []
            for puzzle, record in zip(puzzles, records, strict=True):
                listed = len(check_letter_solutions(puzzle, rules, record))
                require(listed, f"no solution for the solvable {puzzle}")
                require(listed == min(record["count"], limit), f"{puzzle}: list and count differ")
                require(listed == limit or record["complete"], f"{puzzle}: stopped with no proof")
                counts.append(listed)
            return Solved(run.time, run.peak_bytes, counts)

        best = best_of_few(attempt)
        return Solved(best.time, max(peaks), best.counts)

    def generate(self, arguments: Sequence[str], cap_seconds: int = 60) -> Run:
        run = measure([self.binary, "generate", *arguments], cap_seconds=cap_seconds)
        require(run.exit_code == 0, f"generate {' '.join(arguments)} ended with {run.exit_code}")
        return run

    def judge(self, problem: str, stdin: str) -> Run:
        run = measure([self.binary, "judge", problem], stdin)
        require(run.exit_code == 0, f"judge {problem} ended with {run.exit_code} on {stdin!r}")
        return run


def puzzle_lines(run: Run) -> list[str]:
    return [line for line in run.output.splitlines() if line and not line.startswith("# ")]


def check_letter_solutions(puzzle: str, rules: LetterRules, record: Record) -> list[str]:
    """Requires true and different solutions, and returns their equations."""
    equations = []
    for solution in record["solutions"]:
        equation = check_assignment(puzzle, rules, solution["digits"])
        require(equation == solution["equation"], f"{puzzle}: digits and equation differ")
        equations.append(equation)
    require(len(set(equations)) == len(equations), f"{puzzle}: a solution is listed twice")
    return equations
