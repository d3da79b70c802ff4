"""How often `check` runs a right solver, and a wrong one, before it has its verdict.

Run it as `python -m benchmarks.runs`. Each solver answers both parts, and has its own full-size
input. The wrong ones are those of the tests, each with one bug in part 2.
"""

import statistics
import sys
from collections.abc import Callable
from pathlib import Path

import aoc23

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))

import wrong_solvers
from checking import examined

Solver = Callable[[str], int]
WRONG = {7: wrong_solvers.CARDS, 10: wrong_solvers.MAZES}


def runs_for(day: int, part2: Solver, own: str) -> int:
    def solver(text: str) -> tuple[int, int]:
        return aoc23.solve(day, text).part1, part2(text)

    return examined(day, solver, own=own, budget={})[-1].run_count


def spoilt_input(day: int, part2: Solver) -> str:
    inputs = (aoc23.generate(day, seed=seed) for seed in range(100))
    return next(text for text in inputs if part2(text) != aoc23.solve(day, text).part2)


def report_on(day: int) -> str:
    right = runs_for(day, lambda text: aoc23.solve(day, text).part2, aoc23.generate(day, seed=0))
    solvers = [solver for part, solver, _ in WRONG[day].values() if part == 2]
    wrong = [runs_for(day, solver, spoilt_input(day, solver)) for solver in solvers]
    return (
        f"Day {day}: a right solver takes {right} runs. {len(wrong)} wrong ones take a median of "
        f"{statistics.median(wrong):g}, and at most {max(wrong)}."
    )


if __name__ == "__main__":
    print(*map(report_on, WRONG), sep="\n")
