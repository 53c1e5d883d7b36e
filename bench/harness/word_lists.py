"""Every sum that a word list makes, from truesum and from weights.cpp, held to the expected set."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from . import build
from .errors import require
from .process import Run, measure
from .product import Product, puzzle_lines
from .timing import best_of_few

CAP_SECONDS = 600


def _sums(lines: list[str]) -> Counter[str]:
    """In one form, whatever the case and the order of the addends."""
    sides = (line.lower().partition("=") for line in lines)
    return Counter(f"{'+'.join(sorted(left.split('+')))}={right}" for left, _, right in sides)


@dataclass(frozen=True)
class WordList:
    folder: Path
    name: str

    @property
    def file(self) -> Path:
        return self.folder / "data" / "words" / f"{self.name}.txt"

    def expected(self) -> list[str]:
        return self.file.with_suffix(".expected").read_text("utf-8").split()

    def _check(self, program: str, lines: list[str]) -> None:
        found, due = _sums(lines), _sums(self.expected())
        for fault, sums in (("misses", due - found), ("adds", found - due)):
            require(not sums, f"{program} {fault} {len(sums)} of {self.name}: {list(sums)[:3]}")

    def by_product(self, product: Product, *options: str) -> Run:
        arguments = ["letters", "--words", str(self.file), "--all", "--no-zero-words", *options]

        def attempt() -> Run:
            run = product.generate(arguments, CAP_SECONDS)
            self._check("truesum", puzzle_lines(run))
            return run

        return best_of_few(attempt)

    def by_baseline(self) -> Run:
        program = build.baseline(self.folder / "baselines" / "weights.cpp")
        words = self.file.read_text("utf-8")
        command: list[str | Path] = [program, "gen", "2", str(len(words.split())), "0", "0", "-"]
        run = best_of_few(lambda: measure(command, words, CAP_SECONDS))
        if not run.time.capped:
            self._check("weights.cpp", run.output.split())
        return run


def every(folder: Path) -> list[WordList]:
    return [WordList(folder, file.stem) for file in sorted(folder.glob("data/words/*.txt"))]
