"""Tests someone's own solver, for the API and the command line alike."""

import os
import warnings
from collections.abc import Iterable, Sequence

from aoc23 import InputWarning, Source
from aoc23._lent import checked_day
from aoc23_check.finding import Finding
from aoc23_check.inputs import own_input_from
from aoc23_check.phrases import Block, comparison
from aoc23_check.report.report import Report, failed
from aoc23_check.report.wrong_answer import RunCount, wrong_answer
from aoc23_check.request import Request, UserSolver, request_for
from aoc23_check.solver.outcome import UnsendableError
from aoc23_check.solver.project.cleanup import INSIDE_A_RUN
from aoc23_check.solver.python.cells import unsaved_code
from aoc23_check.solver.solver import NoSandboxError
from aoc23_check.steps import obstacles
from aoc23_check.steps.calibration import calibrate
from aoc23_check.steps.search import in_passing, search
from aoc23_check.steps.start import started
from aoc23_check.trial import Trial


def check(
    day: int,
    solver: UserSolver,
    *,
    part: int | None = None,
    timeout: float | None = None,
    input: Source | None = None,
    answer: int | None = None,
    sandbox: bool = True,
) -> int:
    """Runs your solver on many inputs. Returns the number of runs, or raises `WrongAnswer`.

    `solver` is a function from the text to the answer, the name of a notebook or a .py file, or a
    command as a list. Without `part`, each part that it answers is judged. `input` is your own
    input, as any source that `solve` takes, and `answer` the number that your solver gives for it.
    `timeout` is the seconds allowed for each run. With `sandbox=False`, your solver runs with your
    own rights, and so may change your files and submit answers.
    """
    __tracebackhide__ = True  # pytest then shows the caller's line
    if INSIDE_A_RUN in os.environ:
        return None  # type: ignore[return-value]  # any number would look like an answer
    day = checked_day(day)
    request = request_for(day, solver, part, timeout, answer)._replace(
        own_input=None if input is None else own_input_from(day, input), sandbox=bool(sandbox)
    )
    if request.notebook:
        request = request._replace(unsaved_code=unsaved_code(request.notebook))
    for note in request.own_input.notes if request.own_input else ():
        warnings.warn(note, InputWarning, stacklevel=2)
    reports = examine(request)
    if failed(reports):
        raise wrong_answer(reports)
    return RunCount.of(reports)


def examine(request: Request) -> list[Report]:
    """Judges each part that the solver answers. Raises OSError if it cannot be started."""
    trial = Trial(request)
    if advice := list(obstacles.in_a_notebook(request)):
        return not_judged(trial, advice)
    try:
        with started(trial) as start:
            start.find_own_input()
            reports = reports_on(trial)
            named = request.own_input
            is_ignored = not trial.reads_input and not trial.common_crash
            read = start.input_that_matters() if named and is_ignored else None
            if named and read and read.tidy != named.tidy:
                return not_judged(trial, obstacles.reads_another_file(request, named, read))
            return reports
    except NoSandboxError:
        return not_judged(trial, obstacles.no_sandbox(request))
    except UnsendableError as error:
        return not_judged(trial, obstacles.cannot_be_sent(request, str(error)))


def reports_on(trial: Trial) -> list[Report]:
    """The trial has its solver, and the user's own input if there is one."""
    request = trial.request
    if request.answer is not None and not trial.own_input:
        return not_judged(trial, obstacles.no_own_input(request))
    calibrate(trial)
    parts = [trial.of_part(part) for part in sorted(trial.places) or request.parts[:1]]
    trial.progress.headline = _headline_for(parts)
    found = {each: obstacles.obstacle_in(each) for each in parts}
    reports = [_report(each, obstacle) for each, obstacle in found.items() if obstacle]
    reports += _searched([each for each in parts if not found[each]])
    return sorted(reports, key=lambda report: report.trial.part)


def _headline_for(parts: Sequence[Trial]) -> str:
    """Gives the verdict on the user's own input while the search goes on."""
    verdicts = [
        f"part {each.part} is {comparison(each.own.got, each.own.expected)}"
        for each in parts
        if each.own.got is not None
    ]
    return f"For your input, {' and '.join(verdicts)}." if verdicts else "Checking."


def _searched(parts: Sequence[Trial]) -> Iterable[Report]:
    """While a part is wrong on the user's input, the other has to wait."""
    urgent = [each for each in parts if each.own.failed] or parts
    for each in urgent:
        yield _report(each, search(each))
    for each in parts:
        if each not in urgent:
            yield _report(each, in_passing(each, urgent[0]), was_searched=False)


def _report(trial: Trial, finding: Finding | None, was_searched: bool = True) -> Report:
    return Report(trial, finding, trial.clock.run_count, was_searched)


def not_judged(trial: Trial, advice: Iterable[Block]) -> list[Report]:
    return [_report(trial, obstacles.obstacle(trial, advice))]
