"""What the user asks `check` to do."""

from collections.abc import Sequence
from typing import NamedTuple

from aoc23_check.inputs import OwnInput
from aoc23_check.runner import Budget
from aoc23_check.solver.command import Launch


class Request(NamedTuple):
    day: int
    solver: Launch
    parts: Sequence[int] = (1, 2)
    own_input: OwnInput | None = None
    answer: int | None = None  # what the solver gives for that input, if the user said
    budget: Budget = Budget()
    sandbox: bool = True
    # These let a report say what to type next.
    solver_as_typed: str = "solver"
    is_from_python: bool = True
