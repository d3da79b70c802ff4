"""What the user asks `check` to do."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from aoc23_check.inputs import OwnInput
from aoc23_check.own_input import own_input_from
from aoc23_check.running.command import Launch
from aoc23_check.running.function import Function
from aoc23_check.running.runner import Budget, Runner
from aoc23_check.running.session import Plan
from aoc23_check.search.days import DAYS


class Request(NamedTuple):
    day: int
    solver: Function | Launch
    parts: Sequence[int] = (1, 2)
    own_input: OwnInput | None = None
    answer: int | None = None  # what the solver gives for that input, if the user said
    budget: Budget = Budget()
    # These let a report say what to type next.
    solver_as_typed: str = "solver"
    is_from_python: bool = True

    def plan_for(self, launch: Launch, runner: Runner) -> Plan:
        read_input = partial(own_input_from, self.day)
        return Plan(runner, launch, DAYS[self.day], read_input, self.own_input)
