"""Puzzles as questions for a language model. Each states every rule that its answer is held to."""

from ._reports import Generated

_STICKS = """\
This equation is laid in matchsticks, and it is false:

{puzzle}

Move {moves} to make it true.

Digits are seven-segment. With a = top, b = upper right, c = lower right, d = bottom, \
e = lower left, f = upper left and g = middle, they are 0 = abcdef, 1 = bc, 2 = abdeg, 3 = abcdg, \
4 = bcfg, 5 = acdfg, 6 = acdefg, 7 = abc, 8 = abcdefg and 9 = abcdfg. \
A minus is one stick, and a plus or an equals sign is that stick and one more.{diagonals} \
Each digit stays a digit and each sign a sign, and none is added or taken away. \
Each stick that moves goes to a place that was empty at the start. \
The result has exactly one equals sign, and no number of several digits starts with 0.

Answer with the new equation alone."""

_DIAGONALS = " A / is one diagonal stick, and a * is both diagonals."

_LETTERS = """\
Each letter stands for a decimal digit, and different letters for different digits. \
No number of several digits starts with 0.

{puzzle}

Answer with the equation in digits alone, in the same order."""

_SKELETON = """\
In this long {operation} each * hides one decimal digit. No number of several digits starts with 0.\
{exact}

{puzzle}

Answer with one equation in digits alone, in the form {form}."""


def question(made: Generated) -> str:
    """The question for a puzzle under the default rules, apart from its moves."""
    puzzle = made.puzzle
    if made.kind == "sticks":
        diagonals = _DIAGONALS if "*" in puzzle or "/" in puzzle else ""
        moves = _moves(str(made.rules["move"]))
        return _STICKS.format(puzzle=puzzle, moves=moves, diagonals=diagonals)
    if made.kind == "letters":
        return _LETTERS.format(puzzle=puzzle)
    if ")" in puzzle:
        exact, form = " There is no remainder.", "dividend/divisor=quotient"
        return _SKELETON.format(puzzle=puzzle, operation="division", exact=exact, form=form)
    form = "first*second=product"
    return _SKELETON.format(puzzle=puzzle, operation="multiplication", exact="", form=form)


def _moves(budget: str) -> str:
    least, _, most = budget.partition("..")
    if most:
        return f"from {least} to {most} sticks"
    return "exactly 1 stick" if least == "1" else f"exactly {least} sticks"
