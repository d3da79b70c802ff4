"""Works out what keeps a solver from being judged, if anything does."""

import io
import re
import sys
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from aoc23_check.answers.find_answer import Doubt
from aoc23_check.answers.printout import values_in
from aoc23_check.answers.trial import Run, Trial
from aoc23_check.project.project_files import named_by
from aoc23_check.running.command import Command
from aoc23_check.running.function import Function
from aoc23_check.running.notebooks.command import NotebookCommand
from aoc23_check.running.outcome import Outcome
from aoc23_check.search import obstacles
from aoc23_check.search.obstacles import Argument, Cause, Obstacle

_NOT_INSTALLED = re.compile("No module named|Failed to spawn|Command not found")
_BY_PROGRAM = {
    "poetry": Cause.POETRY_ENVIRONMENT,
    "pipenv": Cause.PIPENV_ENVIRONMENT,
    "uv": Cause.UV_NOT_SYNCED,
}
_BY_ERROR = {
    r"URLError|HTTPError|ConnectionError|fetch failed|^curl: |adventofcode\.com": Cause.DOWNLOADS,
    r"EOFError": Cause.ASKS_A_QUESTION,
    r"(?i)^usage\b|\bargv\[.*(\n.*){1,2}IndexError": Cause.TAKES_A_NAME,
}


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
            outcome = trial.task.runner.run(wrapper, run.given)
            if outcome.finished and _does_better(trial, outcome, run):
                return kind
    return None


def _cause_of_error(trial: Trial, outcome: Outcome) -> Cause | None:
    solver = trial.task.solver
    if not isinstance(solver, Command):
        is_its_own_fault = outcome.timed_out or outcome.exception == NameError.__name__
        return None if is_its_own_fault else Cause.FUNCTION_WANTS_NO_TEXT
    if _NOT_INSTALLED.search(outcome.stderr):
        return _BY_PROGRAM.get(Path(solver.words[0]).stem)
    said = f"{outcome.complaints}\n{outcome.stdout[:200]}"
    causes = (cause for pattern, cause in _BY_ERROR.items() if re.search(pattern, said, re.M))
    return next(causes, None)


def _is_installed_editable(command: Command) -> bool:
    """Python then imports the real project, which reads the real input."""
    root = command.copy.root
    if not any((root / name).exists() for name in ("pyproject.toml", "setup.py", "src")):
        return False
    environments = [library.parent for library in command.copy.listing.libraries]
    for environment in {*environments, Path(sys.prefix)}:
        for pattern in ("[Ll]ib/site-packages", "lib/*/site-packages"):
            for name in ("*.pth", "__editable__*.py"):
                files = environment.glob(f"{pattern}/{name}")
                if any(root.as_posix().encode() in file.read_bytes() for file in files):
                    return True
    return False


def _beginnings_of_named_files(command: Command) -> list[bytes]:
    beginnings = []
    for path in named_by(command.words, command.copy.folder):
        with suppress(OSError), open(path, "rb") as file:
            beginnings.append(file.read(1 << 20))
    return beginnings


def _why_input_is_ignored(trial: Trial) -> list[Cause]:
    """Returns one cause if something points to it, and else all that can apply."""
    command = trial.task.solver
    if not isinstance(command, Command):
        return [Cause.FUNCTION_WANTS_NO_TEXT]
    files = _beginnings_of_named_files(command)
    if any(b"adventofcode.com" in data and b"/input" in data for data in files):
        return [Cause.DOWNLOADS]
    if _is_installed_editable(command):
        return [Cause.EDITABLE_INSTALL]
    causes = [Cause.READS_ANOTHER_FILE if trial.task.own_input else Cause.FILE_NOT_KNOWN]
    is_compiled = any(b"\0" in data for data in files)
    return [*causes, Cause.NOT_REBUILT if is_compiled else Cause.SOLVES_THE_EXAMPLE]


def _of_the_way_it_is_given(trial: Trial, run: Run) -> Obstacle | None:
    solver = trial.task.solver
    if isinstance(solver, Function):
        argument = _argument_wanted(solver, trial, run)
        return obstacles.WantsOtherArgument(argument) if argument else None
    if isinstance(solver, Command) and not isinstance(solver, NotebookCommand):
        notebooks = (word for word in solver.words if word.endswith(".ipynb"))
        return next(map(obstacles.NotebookGivenToProgram, notebooks), None)
    return None


def _of_constant_failure(trial: Trial, outcome: Outcome) -> Obstacle | None:
    """This is for a solver that has given no answer, and has failed on every input."""
    if error := outcome.notebook.worst_error:
        if error.defined_in_cell:
            return obstacles.CellsOutOfOrder(error.defined_in_cell)
        if trial.part in trial.setup.places:
            return None  # the cell that raises may have nothing to do with the numbers
    cause = _cause_of_error(trial, outcome)
    # The input is taken for the replies to a menu, which can then go wrong in many ways.
    if trial.setup.fails_alike or cause is Cause.ASKS_A_QUESTION:
        return obstacles.AlwaysFails(cause)
    return None


def _of_a_missing_place(trial: Trial, run: Run) -> Obstacle | None:
    task = trial.task
    setup = trial.setup
    if task.given_answer is not None:
        return obstacles.GivenAnswerNotFound(
            task.given_answer in values_in(setup.samples[0].outcome)
        )
    # With no answer to read, a crash on some inputs can still be looked into.
    crashes = (trial.own_run_as_saved or run).failed and not setup.fails_alike
    doubt = setup.places.get(trial.part)
    if isinstance(doubt, Doubt) and not (crashes and len(task.parts) == 1):
        own = trial.own_run_as_saved
        return obstacles.Unsure(doubt, own.outcome if own and own.failed else None)
    return None if crashes else obstacles.NoAnswer()


def obstacle_in(trial: Trial) -> Obstacle | None:
    if any(run.passed for run in trial.runs):
        return None
    setup = trial.setup
    run = trial.run(setup.probes[0])
    if obstacle := _of_the_way_it_is_given(trial, run):
        return obstacle
    always_fails = not trial.place and all(run.failed for run in trial.runs)
    if always_fails and (obstacle := _of_constant_failure(trial, run.outcome)):
        return obstacle
    if not setup.reads_input:
        return obstacles.IgnoresInput(_why_input_is_ignored(trial))
    return None if trial.place else _of_a_missing_place(trial, run)
