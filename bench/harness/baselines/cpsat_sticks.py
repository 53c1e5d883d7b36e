"""The fewest moves for A+B=C in CP-SAT: a Boolean for each cell and digit, and a carry a column."""

from collections.abc import Sequence

from ortools.sat.python import cp_model

from ..errors import require
from ..stick_problems import CHANGES
from ..timing import Time
from .cpsat import Term, constrain_addition, single_worker


def fewest_moves(numbers: Sequence[str], cap_seconds: float) -> tuple[Time, int | None]:
    """The numbers are equally long. There are no moves if the search hit its cap."""
    model = cp_model.CpModel()
    rows: list[list[Term]] = []
    taken: list[Term] = []
    put: list[Term] = []
    for number in numbers:
        rows.append([])
        for place, old in enumerate(number):
            digits = range(0 if place else 1, 10)
            shows = [model.new_bool_var("") for _ in digits]
            model.add_exactly_one(shows)
            lost, gained = zip(*(CHANGES[old, str(new)] for new in digits), strict=True)
            for terms, weights in ((rows[-1], digits), (taken, lost), (put, gained)):
                terms.append(cp_model.LinearExpr.weighted_sum(shows, list(weights)))
    constrain_addition(model, 10, rows)
    model.add(sum(put) - sum(taken) == 0)
    model.minimize(sum(taken))
    solver = single_worker(cap_seconds)
    status = solver.solve(model)
    if status in (cp_model.FEASIBLE, cp_model.UNKNOWN):
        return Time(cap_seconds, capped=True), None
    require(status == cp_model.OPTIMAL, f"CP-SAT ends as {solver.status_name(status)}")
    return Time(solver.wall_time), round(solver.objective_value)
