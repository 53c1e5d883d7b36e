"""New puzzles, in one process and on a cluster."""

import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

from truesum import Kind, PuzzleError, UnfinishedWarning, generate, solve


@pytest.mark.parametrize("kind", ["sticks", "letters", "skeleton"])
def test_a_seed_gives_the_same_unique_puzzles(kind: Kind) -> None:
    endless = generate(kind)
    first = list(islice(endless, 2))
    assert first == list(islice(generate(kind, seed=endless.seed, jobs=1), 2))
    for made in first:
        report = solve(made.puzzle, **made.rules)
        assert report.unique and report.solutions == made.solutions, endless.seed


def test_words_are_a_list_or_a_path(tmp_path: Path) -> None:
    words, path = ["send", "more", "money"], tmp_path / "words.txt"
    path.write_text("\n".join(words), encoding="utf-8-sig", newline="\r\n")
    (made,) = generate("letters", all=True, words=words)
    assert made.solutions[0].equation.endswith("=10652")
    assert [made] == list(generate("letters", all=True, words=path))


def test_the_end_has_a_reason() -> None:
    few = generate("sticks", 100, pattern="9~?=1")
    assert (few.finish, len(list(few)), few.finish) == (None, 7, "exhausted")
    late = generate("letters", 5, timeout=0)
    with pytest.warns(UnfinishedWarning, match="time ran out"):
        assert list(late) == []
    assert late.finish == "timeout"


def test_a_bad_order_is_refused_at_once() -> None:
    with pytest.raises(PuzzleError, match="for letters"):
        generate("sticks", theme="food")
    with pytest.raises(PuzzleError, match="needs a seed"):
        generate("sticks", 5, shard=(1, 2))


def test_a_dask_cluster_makes_the_puzzles_of_one_process() -> None:
    example = Path(__file__).parents[2] / "examples/dask_shards.py"
    command = [sys.executable, str(example), "2000", "--seed", "7", "--shards", "3"]
    spread = subprocess.check_output(command, text=True, timeout=300).split()
    alone = [made.puzzle for made in generate("sticks", 2000, seed=7, pattern="??~??=??")]
    assert len(alone) == 2000
    assert sorted(spread) == sorted(alone)
