"""The datasets, through reasoning-gym itself."""

import json
from typing import Any

import pytest
import reasoning_gym

import truesum.gym

NAMES = ["truesum_sticks", "truesum_letters", "truesum_skeleton"]


def create(name: str, **config: Any) -> Any:
    return reasoning_gym.create_dataset(name, **config)


@pytest.mark.parametrize("name", NAMES)
def test_an_item_depends_on_the_seed_and_its_index_alone(name: str) -> None:
    items = list(create(name, seed=1, size=3))
    assert len({item["question"] for item in items}) == 3
    assert create(name, seed=1, size=9)[2] == items[2]
    assert create(name, seed=2)[0] not in items


@pytest.mark.parametrize("name", NAMES)
def test_a_stored_item_is_scored(name: str) -> None:
    score: Any = reasoning_gym.get_score_answer_fn(name)
    for entry in json.loads(json.dumps(list(create(name, seed=3, size=3)))):
        answer, puzzle = entry["answer"], entry["metadata"]["puzzle"]
        assert puzzle in entry["question"] and answer not in entry["question"]
        for right in answer, answer.replace("=", " = "), f"`{answer}`":
            assert score(right, entry) == 1
        for wrong in None, "", "1=1", "no idea", puzzle, answer + "0":
            assert score(wrong, entry) == 0


def test_the_scorer_accepts_every_answer_and_no_other_equation() -> None:
    dataset = create("truesum_sticks", seed=0, size=12, pattern="?~?=?", any_answers=True)
    sums = [(f"{a}+{b}", a + b) for a in range(10) for b in range(10)]
    sums += [(f"{a}-{b}", a - b) for a in range(10) for b in range(10)]
    sums = [(side, value) for side, value in sums if 0 <= value <= 9]
    true = [text for side, value in sums for text in (f"{side}={value}", f"{value}={side}")]
    entries = list(dataset)
    assert any(len(entry["metadata"]["solutions"]) > 1 for entry in entries)
    for entry in entries:
        accepted = {text for text in true if dataset.score_answer(text, entry)}
        assert accepted == set(entry["metadata"]["solutions"])


def test_a_mixture_with_options() -> None:
    from reasoning_gym.composite import DatasetSpec

    specs = [
        DatasetSpec("truesum_sticks", 1, {"move": (1, 2)}),
        DatasetSpec("truesum_skeleton", 1, {"lengths": (2, 2), "operation": "multiplication"}),
    ]
    mixture = create("composite", seed=1, size=6, datasets=specs)
    assert [mixture.score_answer(entry["answer"], entry) for entry in mixture] == [1] * 6


def test_a_bad_config_is_refused_at_once() -> None:
    with pytest.raises(truesum.PuzzleError, match="1 to 5"):
        create("truesum_letters", difficulty=9)
