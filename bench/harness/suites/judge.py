"""One judge run of each problem at its largest size, against `truesum --version`.

Each problem gets 20 inputs: for game, lines of 1,000 characters, half of them made by moving a
stick in a true equation; for fewest, three numbers of three digits; for alpha, random puzzles in
base 26. Every input runs 100 times, in turn with `--version`, so that both meet the same noise. A
row shows the input with the highest median, and the median of the `--version` runs beside it. The
judge runs as a contest would run it, with no options, so it is free to use all cores.
"""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from ..additions import LETTERS, RANDOM, Addition, generate
from ..context import Context
from ..errors import require
from ..letter_sums import LetterRules, check_assignment
from ..process import measure
from ..report import Comparison, Row, Within
from ..stick_problems import fewest_answer, game_answer, long_equation
from ..timing import median

# An input, and the check of its output.
Case = tuple[str, Callable[[str], None]]


def _exactly(stdin: str, answer: str) -> Case:
    def check(output: str) -> None:
        require(output == f"{answer}\n", f"{stdin!r} gave {output!r}, not {answer!r}")

    return stdin, check


def _check_alpha(puzzle: Addition, output: str) -> None:
    values = [int(word) for word in output.split() if word.isdecimal()]
    require(output == " ".join(map(str, values)) + "\n", f"{puzzle.text()} gave {output!r}")
    digit_of = dict(zip(LETTERS, values, strict=False))
    check_assignment(puzzle.text(), LetterRules(puzzle.base, leading_zeros=True), digit_of)


def _cases(count: int, seed: int) -> dict[str, list[Case]]:
    rng = Random(f"{seed} judge")
    equations = [long_equation(rng, solvable=index % 2 == 0) for index in range(count)]
    triples = [rng.choices(range(100, 1000), k=3) for _ in range(count)]
    return {
        "game": [_exactly(f"{equation}#\n", game_answer(equation)) for equation in equations],
        "fewest": [_exactly("{} {} {}\n".format(*abc), fewest_answer(abc)) for abc in triples],
        "alpha": [
            ("26\n{}\n{}\n{}\n".format(*puzzle.words()), partial(_check_alpha, puzzle))
            for puzzle in generate(RANDOM, 26, count, seed)
        ],
    }


def run(context: Context) -> Iterator[Row]:
    for problem, cases in _cases(context.size(20), context.seed).items():
        medians, peak = [], 0
        for stdin, check in cases:
            ours, idle = [], []
            for _ in range(context.size(100)):
                idle.append(measure([context.product.binary, "--version"]))
                require(idle[-1].exit_code == 0, "truesum --version failed")
                ours.append(context.product.judge(problem, stdin))
                peak = max(peak, ours[-1].peak_bytes)
            outputs = {result.output for result in ours}
            require(len(outputs) == 1, f"judge {problem} varies its answer to {stdin!r}")
            check(outputs.pop())
            medians.append((median(ours), median(idle)))
        work = f"judge {problem}, slowest of {len(cases)}, against `--version`"
        yield Comparison(work, None, *max(medians), Within(2), peak)
