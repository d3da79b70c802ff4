"""Tests someone's own solver, for the API and the command line alike."""

import importlib.util
import os
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace

from aoc23 import InputWarning, Source
from aoc23_check.arguments import (
    UserSolver,
    as_typed_in_python,
    checked_answer,
    checked_day,
    checked_part,
    checked_solver,
    checked_timeout,
)
from aoc23_check.finding import Finding
from aoc23_check.inputs import OwnInput, Saved
from aoc23_check.own_input import own_input_from
from aoc23_check.report.report import Report, Result, Verdict
from aoc23_check.report.runs import progress_headline
from aoc23_check.report.wrong_answer import RunCount, wrong_answer
from aoc23_check.request import Request
from aoc23_check.runner import Budget, Runner, Solver
from aoc23_check.solver.project.cleanup import INSIDE_A_RUN
from aoc23_check.solver.python.cells import read_notebook
from aoc23_check.solver.python.sending import UnsendableError
from aoc23_check.solver.python.unsaved import unsaved_code
from aoc23_check.steps import obstacles
from aoc23_check.steps import search as verdict
from aoc23_check.steps.calibration import Setup, calibrated
from aoc23_check.steps.days import DAYS
from aoc23_check.steps.start import NoSandboxError, session_for
from aoc23_check.steps.unusable import obstacle_in
from aoc23_check.trial import NOT_RUN, Trial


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
    request = Request(
        day,
        checked_solver(solver),
        parts=[1, 2] if part is None else [checked_part(part)],
        budget=Budget(None if timeout is None else checked_timeout(timeout)),
        own_input=None if input is None else own_input_from(day, input),
        answer=None if answer is None else checked_answer(answer, part),
        sandbox=bool(sandbox),
        solver_as_typed=as_typed_in_python(solver),
    )
    for note in request.own_input.notes if request.own_input else ():
        warnings.warn(note, InputWarning, stacklevel=2)
    result = examine(request)
    if result.failed_reports:
        raise wrong_answer(result)
    return RunCount.of(result)


def examine(request: Request) -> Result:
    """Judges each part that the solver answers. Raises OSError if it cannot be started."""
    launch = request.solver
    unsaved = None
    if launch.notebook:
        notebook = read_notebook(launch.notebook)
        if "python" not in notebook.language.lower():
            return refusal(request, obstacles.OtherLanguage(notebook.language))
        if not importlib.util.find_spec("IPython"):
            return refusal(request, obstacles.NoIPython())
        unsaved = unsaved_code(notebook)
    # Steps 1 and 2: get the command running in a copy of its project.
    try:
        with (
            Runner(request.budget) as runner,
            session_for(request, launch, DAYS[request.day], runner) as session,
        ):
            session.find_own_input()
            reports = reports_on(request, runner, session.command, session.own_input)
            fault = reports[0].finding and reports[0].finding.fault
            named = request.own_input
            if named and fault == obstacles.IgnoresInput() and (read := session.other_input_read()):
                return refusal(
                    request, obstacles.ReadsAnotherFile(named.name, read.name), runner.run_count
                )
    except NoSandboxError:
        return refusal(request, obstacles.NoSandbox())
    except UnsendableError as error:
        return refusal(request, obstacles.CannotBeSent(str(error)))
    return Result(reports, runner.run_count, unsaved, session.unread_input)


def reports_on(
    request: Request, runner: Runner, solver: Solver, own_input: OwnInput | None
) -> Sequence[Report]:
    if request.answer is not None and not own_input:
        return refusal(request, obstacles.NoOwnInput(), runner.run_count).reports
    # Step 3: learn how the solver wants its input, and where it gives its answers.
    day = DAYS[request.day]
    setup = calibrated(Setup(runner, solver, day, request.parts, own_input, request.answer))
    trials = [Trial(setup, part) for part in sorted(setup.places) or request.parts[:1]]
    for trial in trials:
        trial.begin()
    runner.progress.headline = progress_headline(trials)
    found = {trial: obstacle_in(trial) for trial in trials}
    reports = [_unusable(request, trial, obstacle) for trial, obstacle in found.items() if obstacle]
    reports += _searched(request, runner, [trial for trial in trials if not found[trial]])
    return sorted(reports, key=lambda report: report.part)


def _searched(request: Request, runner: Runner, trials: Sequence[Trial]) -> Iterator[Report]:
    # Step 4: search each part for one fault. While a part is wrong, the other has to wait.
    urgent = [trial for trial in trials if trial.is_wrong_on_own_input] or trials
    for trial in urgent:
        with runner.on_its_own_time():
            finding = verdict.search(DAYS[request.day], trial, request.sandbox)
        yield _report_on(request, trial, finding)
    yield from (_in_passing(request, trial, urgent[0]) for trial in trials if trial not in urgent)


def _report_on(request: Request, trial: Trial, finding: Finding | None) -> Report:
    if finding and isinstance(finding.fault, obstacles.Obstacle):
        return _unusable(request, trial, finding.fault)
    return Report(
        request,
        trial.part,
        verdict.verdict_on(trial, finding),
        finding,
        trial.setup.runner.run_count,
        trial.setup.own_input,
        trial.own_run_as_saved,
        trial.runs,
        trial.was_cut_short,
        has_place=trial.place is not None,
        common_crash=trial.setup.common_crash,
    )


def _in_passing(request: Request, trial: Trial, searched: Trial) -> Report:
    """Judges a part by the runs that were made for the other, whose fault a later crash is."""
    for run in searched.runs:
        if not run.outcome.timed_out:  # its time may have been cut short
            trial.run(run.text)
    finding = verdict.smallest_failure(trial)
    return replace(_report_on(request, trial, finding), was_searched=False)


def _unusable(request: Request, trial: Trial, obstacle: obstacles.Obstacle) -> Report:
    """Makes the report for an obstacle. Its run is that on the first probe, with no answer."""
    setup = trial.setup
    finding = Finding(obstacle, trial.run(setup.probes[0])._replace(number=None))
    report = Report(request, trial.part, Verdict.UNUSABLE, finding, setup.runner.run_count)
    return replace(report, own_input=setup.own_input, common_crash=setup.common_crash)


def refusal(request: Request, obstacle: obstacles.Obstacle, run_count: int = 0) -> Result:
    """Makes the result for a solver that never got as far as a probe."""
    day = DAYS[request.day]
    part = request.parts[0]
    text = day.basic_probes(None)[0]
    run = NOT_RUN._replace(text=text, given=Saved(text), expected=day.answers(text)[part - 1])
    report = Report(request, part, Verdict.UNUSABLE, Finding(obstacle, run), run_count)
    return Result([report], run_count)
