"""Works out what keeps a solver from being judged, if anything does."""

import io
import tempfile
from dataclasses import replace
from pathlib import Path

from aoc23_check.answers.doubt import Doubt
from aoc23_check.answers.printout import values_in
from aoc23_check.answers.trial import Run, Trial
from aoc23_check.running.function import Function
from aoc23_check.running.outcome import Outcome
from aoc23_check.search import obstacles
from aoc23_check.search.obstacles import Argument, Obstacle


def _argument_for(kind: Argument, text: str, path: Path) -> object:
    path.write_text(text)
    arguments = {
        Argument.LINES: text.splitlines(),
        Argument.LINES_WITH_ENDS: text.splitlines(keepends=True),
        Argument.OPEN_FILE: io.StringIO(text),
        Argument.FILE_NAME: str(path),
        Argument.PATH: path,
    }
    return arguments[kind]


def _does_better(trial: Trial, outcome: Outcome, run: Run) -> bool:
    """It is right where the run is wrong, or it comes near where the run has no answer."""
    if trial.place and run.number:
        number = trial.place.read(outcome)
        return number is not None and number.value == run.expected
    values = set(values_in(outcome)) - set(values_in(run.outcome))
    return any(abs(value - run.expected) <= run.expected / 2 for value in values)


def _argument_wanted(solver: Function, trial: Trial, run: Run) -> Argument | None:
    """Returns the kind of argument with which a function does better than with the text."""
    with tempfile.TemporaryDirectory(prefix="aoc23-", ignore_cleanup_errors=True) as folder:
        for kind in Argument:
            argument = _argument_for(kind, run.text, Path(folder, "case.txt"))
            wrapper = replace(solver, function=lambda _, given=argument: solver.function(given))  # type: ignore[misc]
            outcome = trial.setup.runner.run(wrapper, run.given)
            if outcome.finished and _does_better(trial, outcome, run):
                return kind
    return None


def _unsure(trial: Trial, doubt: Doubt) -> Obstacle:
    own = trial.own_run_as_saved
    return obstacles.Unsure(doubt, own.outcome if own and own.failed else None)


def _of_a_missing_place(trial: Trial, run: Run, doubt: Doubt | None) -> Obstacle | None:
    setup = trial.setup
    always_fails = all(run.failed for run in trial.runs)
    # A cell that raises may have nothing to do with the numbers that the others show.
    if always_fails and not (doubt and run.outcome.notebook.errors):
        return obstacles.AlwaysFails()
    if not setup.reads_input:
        return obstacles.IgnoresInput()
    if setup.given_answer is not None:
        return obstacles.GivenAnswerNotFound(
            setup.given_answer in values_in(setup.samples[0].outcome)
        )
    # With no answer to read, a crash on some inputs can still be looked into.
    crashes = (trial.own_run_as_saved or run).failed and not always_fails
    if doubt and not (crashes and len(setup.parts) == 1):
        return _unsure(trial, doubt)
    return None if crashes else obstacles.NoAnswer()


def obstacle_in(trial: Trial) -> Obstacle | None:
    place = trial.setup.places.get(trial.part)
    doubt = place if isinstance(place, Doubt) else None
    if doubt and doubt.judged_part:
        return _unsure(trial, doubt)
    if any(run.passed for run in trial.runs):
        return None
    solver = trial.setup.solver
    run = trial.run(trial.setup.probes[0])
    if isinstance(solver, Function) and (argument := _argument_wanted(solver, trial, run)):
        return obstacles.WantsOtherArgument(argument)
    return None if trial.place else _of_a_missing_place(trial, run, doubt)
