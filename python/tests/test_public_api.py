"""A program against the released interface, which has to pass, and pass mypy, in every later one.

Add to it when the interface grows. To change a line is to break `docs/compatibility.md`.
"""

import dataclasses
import pickle
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
import reasoning_gym

import truesum
import truesum.gym
from truesum import (
    Explanation,
    Generated,
    Inference,
    Kind,
    Picture,
    Place,
    PuzzleError,
    Puzzles,
    Report,
    Rules,
    Solution,
    Step,
    Suggestion,
    UnfinishedError,
    UnfinishedWarning,
    Verdict,
)

ENDLESS = "(?????????^3+?????????^3)%1000000000000000003=4"
RULES: list[tuple[str, str, Rules]] = [
    ("1+1=3", "1+1=2", {"rules": "noi2003"}),
    ("1+1=03", "1+1=02", {"leading_zeros": True, "move": 1, "signs": "none"}),
    ("6+4=4", "8-4=4", {"move": (1, 2)}),
    ("1+1=8", "7+1=8", {"add": "1..2"}),
    ("7+1=2", "1+1=2", {"remove": 1}),
    ("5+5+5=550", "545+5=550", {"font": "loose", "add": 1}),
    ("3+3=8", "-3+3=0", {"new_digits": True}),
    ("-5+3=2", "+5-3=2", {"leading_plus": True}),
    ("XI+I=X", "X=I+IX", {"roman": True, "upside_down": True}),
    ("5", "9", {"largest": True, "add": 1}),
    ("5", "6", {"smallest": True, "add": 1}),
    ("A+A=BB", "2+2=11", {"base": 3}),
    ("a+a=A", "1+1=2", {"case_sensitive": True, "digits": "12"}),
    ("A*A=A", "1*1=1", {"no_zero_words": True}),
    ("A+1=?", "2+1=3", {"exclude_given": True, "exclude_letters": True, "given": {"A": 2}}),
]


@pytest.mark.parametrize(("puzzle", "answer", "rules"), RULES)
def test_every_function_takes_every_rule(puzzle: str, answer: str, rules: Rules) -> None:
    report = truesum.solve(puzzle, all=True, **rules)
    assert answer in [solution.equation for solution in report.solutions]
    assert truesum.solve(puzzle, all=True, **report.rules) == report
    assert truesum.check(puzzle, answer, **rules)
    assert truesum.explain(puzzle, **rules).status == "solved"
    assert truesum.draw(puzzle, solution=1, **rules).data


def test_a_report_on_letters() -> None:
    kind: Kind = "letters"
    report: Report = truesum.solve(puzzle="I+BB=ILL", kind=kind, limit=2, timeout=None, jobs=1)
    assert (report.puzzle, report.kind, report.status) == ("I+BB=ILL", kind, "solved")
    assert (report.complete, report.count, report.unique, report.moves) == (True, 1, True, None)
    assert (report.rules, report.notes, str(report)) == ({"kind": kind}, (), "1+99=100")
    solution: Solution = report.solutions[0]
    assert (str(solution), solution.digits) == ("1+99=100", {"I": 1, "B": 9, "L": 0})
    assert truesum.solve("A+A=B", count=True).count == 4
    assert truesum.solve("  1*\nx  3\n----\n  *6").solutions[0].rows[-1].strip() == "36"


def test_a_report_on_sticks(tmp_path: Path) -> None:
    font = tmp_path / "font.toml"
    font.write_text('format = 1\nextends = "classic"\n')
    solution = truesum.solve("5+7=2", font=font).solutions[0]
    assert (solution.equation, solution.moves, solution.upside_down) == ("9-7=2", 1, False)
    source = Place(cell=2, symbol="+", stick="upright", beside=None)
    target = Place(cell=1, symbol="5", stick="upper-right")
    assert solution.steps == (Step(source=source, target=target),)

    suggestion: Suggestion = truesum.solve("1+1=8", move=1, suggest=True).suggestions[0]
    assert suggestion.change and suggestion.option.startswith("--")
    assert isinstance(suggestion.solution, Solution)


def test_a_verdict() -> None:
    verdict: Verdict = truesum.check(
        puzzle="6+4=4", answer="8-4=4", kind="sticks", lang="zh", timeout=None, jobs=1
    )
    assert (verdict.puzzle, verdict.answer, verdict.equation) == ("6+4=4", "8-4=4", "8-4=4")
    assert (verdict.kind, verdict.correct, verdict.complete) == ("sticks", True, True)
    assert (verdict.fault, verdict.moves, str(verdict)) == (None, 1, verdict.reason)
    wrong = truesum.check("6+4=4", "9-4=5", move=1)
    assert not wrong and wrong.fault == "wrong-moves"


def test_an_explanation() -> None:
    hint: Explanation = truesum.explain(
        puzzle="I+BB=ILL", kind="letters", hint=1, lang="en", timeout=None, jobs=1
    )
    assert (hint.puzzle, hint.kind, hint.status) == ("I+BB=ILL", "letters", "solved")
    assert 1 <= hint.difficulty <= 5 and not hint.complete and str(hint) == hint.text
    step: Inference = hint.steps[0]
    assert step.rule and str(step) == step.text and (step.depth, step.diagram) == (0, None)
    assert 9 in step.candidates["B"]
    answer = truesum.explain("4?+?7=?00").steps[-1]
    assert (answer.blanks, answer.equation) == (((3,), (5,), (1,)), "43+57=100")


def test_a_picture(tmp_path: Path) -> None:
    picture: Picture = truesum.draw(
        puzzle="5+7=2",
        kind="sticks",
        format="svg",
        solution=1,
        animate=True,
        labels=True,
        scale=0.5,
        timeout=None,
        jobs=1,
    )
    picture.save(path=tmp_path / "move.svg")
    assert (picture.format, picture.data) == ("svg", (tmp_path / "move.svg").read_bytes())
    assert picture._repr_svg_() and truesum.solve("5+7=2")._repr_svg_()
    assert truesum.draw("5+7=2", format="png", scale=0.1)._repr_png_()
    assert truesum.draw("5+7=2", format="pdf").data.startswith(b"%PDF")


def test_new_puzzles() -> None:
    puzzles: Puzzles = truesum.generate(kind="sticks", n=1, seed=1, timeout=None, jobs=1)
    assert isinstance(puzzles, Iterator) and (puzzles.seed, puzzles.finish) == (1, None)
    made: list[Generated] = list(puzzles)
    assert (str(made[0]), made[0].rules, puzzles.finish) == ("9-3=3", {"move": "1"}, "filled")
    assert isinstance(made[0], Report) and 1 <= made[0].difficulty <= 5 and made[0]._repr_svg_()


def test_every_option_of_an_order(tmp_path: Path) -> None:
    words = tmp_path / "words.txt"
    words.write_text("send\nmore\n")
    census = truesum.generate("sticks", all=True, pattern="9~?=1", any_answers=False, move=1)
    assert len(list(census)) == 7
    for puzzles, part in [
        (truesum.generate("sticks", seed=1, from_="19+23=42", shard=(1, 2)), "="),
        (truesum.generate("sticks", seed=1, difficulty=(1, 3)), "="),
        (truesum.generate("letters", words=["send", "more", "money"], addends=2), "=MONEY"),
        (truesum.generate("letters", words=words, last="money"), "=MONEY"),
        (truesum.generate("letters", seed=1, theme="random", product=True), "*"),
        (truesum.generate("letters", seed=1, keyword="planet", base=6), "+"),
        (truesum.generate("skeleton", seed=1, operation="division", size=(2, 2)), ")"),
    ]:
        made = next(puzzles)
        assert made.unique and part in made.puzzle


def test_errors_and_warnings() -> None:
    with pytest.raises(ValueError) as caught:
        truesum.solve("A+\x01=B")
    error = caught.value
    assert isinstance(error, PuzzleError) and (error.line, error.column) == (1, 3)
    assert str(PuzzleError(cause=error.cause, line=1, column=3)) == str(error)
    with pytest.raises(UnfinishedError):
        truesum.draw(ENDLESS, solution=1, timeout=0)
    with pytest.warns(UnfinishedWarning):
        list(truesum.generate("skeleton", 1000, timeout=0))
    assert issubclass(UnfinishedError, TimeoutError)
    assert issubclass(UnfinishedWarning, RuntimeWarning)


def test_results_are_frozen_and_pickle_under_their_public_names() -> None:
    results: list[Any] = [
        truesum.solve("1+1=8", move=1, suggest=True),
        truesum.check("6+4=4", "8-4=4"),
        truesum.explain("I+BB=ILL"),
        truesum.draw("6+4=4"),
        next(truesum.generate("sticks", seed=1)),
    ]
    for result in results:
        assert type(result).__module__ == "truesum"
        assert {pickle.loads(pickle.dumps(result))} == {result}
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(result, dataclasses.fields(result)[0].name, None)
    assert truesum.__version__[0].isdigit()


def test_the_datasets() -> None:
    gym = truesum.gym
    sticks = gym.SticksConfig(seed=1, size=1, difficulty=(1, 5), pattern="?~?=?", move=1)
    letters = gym.LettersConfig(
        seed=1, theme=None, words=["send", "more", "money"], addends=2, product=False
    )
    skeleton = gym.SkeletonConfig(seed=1, any_answers=False, operation="division", lengths=(2, 2))
    for name, dataset in {
        "truesum_sticks": gym.SticksDataset(sticks),
        "truesum_letters": gym.LettersDataset(letters),
        "truesum_skeleton": gym.SkeletonDataset(skeleton),
    }.items():
        dataset.config.validate()
        entry = dataset[0]
        assert entry["question"] and dataset.score_answer(entry["answer"], entry) == 1.0
        metadata = entry["metadata"]
        assert (metadata["source_dataset"], metadata["source_index"]) == (name, 0)
        assert metadata["solutions"] == [entry["answer"]] and metadata["difficulty"]["grade"]
        assert truesum.solve(metadata["puzzle"], **metadata["rules"]).unique
        assert type(reasoning_gym.create_dataset(name, size=1)) is type(dataset)


def test_further_datasets_and_the_curricula() -> None:
    gym = truesum.gym
    for dataset, curriculum in [
        (gym.SticksDataset(gym.SticksConfig(independent=True)), gym.SticksCurriculum()),
        (gym.LettersDataset(gym.LettersConfig(lang="zh")), gym.LettersCurriculum()),
        (gym.SkeletonDataset(gym.SkeletonConfig(varied=True)), gym.SkeletonCurriculum()),
        (gym.SignsDataset(gym.SignsConfig(length=3)), gym.SignsCurriculum()),
        (gym.GridDataset(gym.GridConfig(seed=1, difficulty=1)), gym.GridCurriculum()),
        (gym.ShapesDataset(gym.ShapesConfig(letters=2)), gym.ShapesCurriculum()),
    ]:
        config: Any = curriculum.generate_configuration()
        assert type(config) is type(dataset.config) and type(config).__module__ == "truesum.gym"
        assert dataset[0]["metadata"]["key"]
    assert issubclass(gym.RepeatWarning, RuntimeWarning)


def test_labels_as_mathsticks_has_them() -> None:
    assert b"G0" in truesum.draw("6+4=4", labels="mathsticks").data


def test_a_prompt_its_reply_and_a_flat_record() -> None:
    asked: str = truesum.prompt(puzzle="I+BB=ILL", kind="letters", picture=False, lang="zh")
    report = truesum.solve("I+BB=ILL", prompt=True, lang="zh")
    row: dict[str, Any] = report.flat()
    assert asked == report.prompt == row["prompt"]
    assert truesum.check(row["puzzle"], "So 1+99=100.", extract=True, rules=row["rules"])
    made = next(truesum.generate("sticks", prompt="picture", lang="en"))
    assert made.key == made.flat()["key"] and made.prompt
