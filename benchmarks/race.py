"""Times contenders in turns, on inputs that rotate so that no branch predictor learns them."""

import statistics
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

import aoc23
from benchmarks.contenders import Contender

_ROTATED_BYTES = 400_000  # at least; twenty mazes or forty games of the puzzle's size
_SECONDS = 2
_FEWEST_ROUNDS = 3


class Result(NamedTuple):
    day: int
    size: int
    bytes: int
    seconds: dict[str, float]  # for one input, by contender


def show_progress(message: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{message:60}\r", end="", file=sys.stderr, flush=True)
    elif message:
        print(message, file=sys.stderr, flush=True)


def in_turns(jobs: dict[str, Callable[[], object]]) -> dict[str, float]:
    """The median time of each job."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    deadline, rounds = time.perf_counter() + _SECONDS, 0
    while rounds < _FEWEST_ROUNDS or time.perf_counter() < deadline:
        rounds += 1
        for name, job in jobs.items():
            start = time.perf_counter()
            job()
            times[name].append(time.perf_counter() - start)
    return {name: statistics.median(values) for name, values in times.items()}


def race(day: int, size: int, everyone: list[Contender]) -> Result:
    show_progress(f"Timing day {day} at size {size:,}")
    inputs = [aoc23.generate(day, size, 0).encode()]
    count = max(2, min(1000, _ROTATED_BYTES // len(inputs[0])))
    inputs += [aoc23.generate(day, size, seed).encode() for seed in range(1, count)]
    runners = [contender for contender in everyone if contender.takes(day, size)]
    for data in inputs:
        answers = {contender.name: contender.solve(day, data) for contender in runners}
        if len(set(answers.values()) - {None}) != 1:
            sys.exit(f"The solvers disagree on day {day} at size {size}: {answers}")

    def job(contender: Contender) -> Callable[[], object]:
        return lambda: [contender.solve(day, data) for data in inputs]

    seconds = in_turns({contender.name: job(contender) for contender in runners})
    return Result(day, size, len(inputs[0]), {name: t / count for name, t in seconds.items()})
