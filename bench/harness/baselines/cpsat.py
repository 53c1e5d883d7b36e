"""The parts that every CP-SAT model shares: one worker, solve time only, column arithmetic."""

from collections.abc import Mapping, Sequence

from ortools.sat.python import cp_model

from ..errors import require
from ..timing import Time

Assignment = dict[str, int]
Term = cp_model.LinearExpr | int


def constrain_addition(model: cp_model.CpModel, base: int, rows: Sequence[Sequence[Term]]) -> None:
    """Makes the first two rows add up to the third. Rows have their top column first."""
    first, second, total = (row[::-1] for row in rows)
    inner = [model.new_bool_var(f"carry{place}") for place in range(1, len(total))]
    carries: list[Term] = [0, *inner, 0]
    for place, digit in enumerate(total):
        model.add(
            first[place] + second[place] + carries[place] == digit + base * carries[place + 1]
        )


def single_worker(cap_seconds: float) -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = cap_seconds
    return solver


class _Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, variables: Mapping[str, Term], limit: int) -> None:
        super().__init__()
        self.variables, self.limit = variables, limit
        self.solutions: list[Assignment] = []

    def on_solution_callback(self) -> None:
        self.solutions.append({name: self.value(var) for name, var in self.variables.items()})
        if len(self.solutions) == self.limit:
            self.stop_search()


def list_solutions(
    model: cp_model.CpModel,
    variables: Mapping[str, Term],
    limit: int,
    cap_seconds: float,
) -> tuple[Time, list[Assignment]]:
    """Searches until it has `limit` solutions or has proved that there are fewer."""
    solver, collector = single_worker(cap_seconds), _Collector(variables, limit)
    solver.parameters.enumerate_all_solutions = True
    status = solver.solve(model, collector)
    require(status != cp_model.MODEL_INVALID, f"CP-SAT rejects the model: {model.validate()}")
    solutions = collector.solutions[:limit]
    finished = len(solutions) == limit or status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return Time(solver.wall_time if finished else cap_seconds, not finished), solutions
