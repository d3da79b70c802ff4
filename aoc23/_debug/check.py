"""Tests someone's own solver, for the API and the command line alike.

There are five steps: get it running, calibrate, find and shrink failures, find their twins, report.
"""

import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from numbers import Real

from aoc23._debug import unusable, verdict
from aoc23._debug.days import DAYS
from aoc23._debug.finding import Finding
from aoc23._debug.own_input import own_input
from aoc23._debug.report import Report
from aoc23._debug.results import Runs, wrong_answer
from aoc23._debug.running.calibration import Task, calibrate
from aoc23._debug.running.command import INSIDE_A_RUN, Launch
from aoc23._debug.running.find_input import HarmError, find_input, first_run
from aoc23._debug.running.function import Function, is_inside_function
from aoc23._debug.running.inputs import OwnInput, Saved
from aoc23._debug.running.runner import Budget, Runner, Solver
from aoc23._debug.running.trial import NOT_RUN, Trial
from aoc23._debug.solvers import UserSolver, checked_solver
from aoc23._errors import InputWarning, checked_answer, checked_day, checked_part
from aoc23._input.sources import Source
from aoc23._solve import solve


def check(
    day: int,
    solver: UserSolver,
    *,
    part: int | None = None,
    timeout: float | None = None,
    input: Source | None = None,
    answer: int | None = None,
) -> int:
    """Runs your solver on many inputs. Returns the number of runs, or raises `WrongAnswer`.

    `solver` is a function from the text to the answer, the name of a notebook or a .py file, or a
    command as a list. Without `part`, each part that it answers is judged. `input` is your own
    input, as any source that `solve` takes, and `answer` the number that your solver gives for it.
    `timeout` is the seconds allowed for each run.
    """
    __tracebackhide__ = True  # pytest then shows the caller's line
    if INSIDE_A_RUN in os.environ or is_inside_function():
        return None  # type: ignore[return-value]  # any number would look like an answer
    day, checked = checked_day(day), checked_solver(solver)
    parts = [1, 2] if part is None else [checked_part(part)]
    budget = Budget(_checked_timeout(timeout))
    own = None if input is None else own_input(day, input)
    if answer is not None:
        answer = checked_answer(answer)
        if part is None:
            raise ValueError("an answer needs its part")
    if own:
        for note in own.notes:
            warnings.warn(note, InputWarning, stacklevel=2)
    reports = examine(day, checked, parts, own, answer, budget)
    if all(report.verdict == "right" for report in reports):
        return Runs.of(reports)
    raise wrong_answer(reports, reports[0].own.notes if reports[0].own and not own else ())


def _checked_timeout(timeout: float | None) -> float | None:
    if timeout is None:
        return None
    if not isinstance(timeout, Real):
        raise TypeError(f"timeout must be a number of seconds, not {type(timeout).__name__}")
    if not float(timeout) > 0:
        raise ValueError("timeout must be more than 0")
    return float(timeout)


def examine(
    day: int,
    solver: Function | Launch,
    parts: Sequence[int],
    own: OwnInput | None,
    answer: int | None,
    budget: Budget,
) -> list[Report]:
    """A report for each part that the solver answers. Raises OSError if it cannot be started."""
    runner = Runner(budget)
    try:
        with _ready(day, runner, solver, own) as (ready, own):
            if answer is not None and not own:
                return [refusal(day, parts[0], unusable.NO_OWN_INPUT, runner.runs)]
            task = Task(runner, ready, partial(solve, day), parts, own, answer)
            setup = calibrate(task, DAYS[day].probes(own and own.tidy))
            trials = [Trial(task, setup, part) for part in sorted(setup.readers) or parts[:1]]
            if cure := unusable.cure_for(day, trials):
                return [refusal(day, parts[0], cure, runner.runs, trials[0])]
            runner.news, spent = _news(trials), runner.spent
            return _without_repeats([_judged(day, trial, spent) for trial in trials])
    except HarmError as harm:
        return [refusal(day, parts[0], str(harm), runner.runs)]


def refusal(day: int, part: int, cure: str, runs: int = 0, trial: Trial | None = None) -> Report:
    """For a solver that cannot be judged. With a trial, it shows how the first probe ended."""
    text = DAYS[day].probes(None)[0]
    run = NOT_RUN._replace(text=text, given=Saved(text), expected=solve(day, text)[part - 1])
    if trial:
        run = trial.run(trial.setup.probes[0])._replace(number=None)
    return Report(day, part, "unusable", [Finding(run, cure)], runs)


@contextmanager
def _ready(
    day: int, runner: Runner, solver: Function | Launch, own: OwnInput | None
) -> Iterator[tuple[Solver, OwnInput | None]]:
    """The solver with a way in for its input, and the user's input if it is named or found."""
    if isinstance(solver, Function):
        yield solver, own
        return
    probe = Saved(DAYS[day].probes(None)[0])
    with first_run(runner, solver, own, partial(own_input, day), probe) as first:
        yield (first.command, own) if own else find_input(runner, first)


def _news(trials: Sequence[Trial]) -> str:
    """The verdict on the user's own input, to show while the search goes on."""
    standings = [
        f"part {each.part} is {each.as_saved.standing}" for each in trials if each.as_saved
    ]
    return f"On your input, {' and '.join(standings)}. Searching" if standings else "Checking"


def _without_repeats(reports: list[Report]) -> list[Report]:
    first, *second = ([failure.input for failure in report.failures] for report in reports)
    if first and second == [first]:
        reports[1] = replace(reports[1], is_like_part_1=True)
    return reports


def _judged(day: int, trial: Trial, spent: float) -> Report:
    runner, own = trial.task.runner, trial.task.own
    runner.spent = spent  # each part has all the time that is left after calibration
    findings = list(
        verdict.completed(trial, [*verdict.of_form(trial), *DAYS[day].find_faults(trial)])
    )
    if findings and findings[0].run.is_slow:
        return refusal(day, trial.part, unusable.TOO_SLOW, runner.runs)
    findings = verdict.confirmed(trial, findings)
    word = verdict.weighed(trial, findings)
    notes = list(verdict.notes_on(trial, word))
    return Report(day, trial.part, word, findings, runner.runs, own, trial.as_saved, notes)
