"""Pictures a second, in each format: one process draws a set of stick puzzles into a folder.

Each picture is a solution, so its time includes solving the puzzle and writing the file. There is
no baseline. Every file must be there, and start and end as its format does.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ..context import Context
from ..errors import require
from ..process import Run, measure
from ..report import Rate, Row
from ..timing import best_of_few

PICTURES = 1000
ENDS = {"svg": (b"<svg", b"</svg>"), "png": (b"\x89PNG", b"IEND"), "pdf": (b"%PDF", b"%%EOF")}


def _draw(binary: Path, puzzles: str, count: int, kind: str, options: list[str]) -> Run:
    with TemporaryDirectory() as folder:
        command = ["draw", "--file", "-", "-o", folder, "--format", kind, "--solution", *options]
        result = measure([binary, *command], puzzles)
        pictures = [path.read_bytes() for path in Path(folder).iterdir()]
    start, end = ENDS[kind]
    whole = {data for data in pictures if data.startswith(start) and end in data[-16:]}
    require(result.exit_code == 0, f"drawing {kind} ended with status {result.exit_code}")
    require(len(whole) == count, f"{len(whole)} different whole {kind} files, not {count}")
    return result


def run(context: Context) -> Iterator[Row]:
    binary, count = context.product.binary, context.size(PICTURES)
    order = ["--pattern", "??~?=??", "-n", str(count), "--seed", str(context.seed)]
    puzzles = measure([binary, "generate", "sticks", *order]).output
    for kind in ENDS:
        draw = partial(_draw, binary, puzzles, count, kind)
        one, every = best_of_few(partial(draw, ["--jobs", "1"])), best_of_few(partial(draw, []))
        work = f"solutions drawn as {kind}, {count:,} of `??~?=??`"
        yield Rate(work, count, one.time, every.time, max(one.peak_bytes, every.peak_bytes))
