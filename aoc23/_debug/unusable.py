"""Says why a solver cannot be judged as it is, and what to do about it."""

import io
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from aoc23._debug.running import notebook
from aoc23._debug.running.command import Command
from aoc23._debug.running.find_answer import closeness
from aoc23._debug.running.function import Function
from aoc23._debug.running.printout import values_in
from aoc23._debug.running.trial import Run, Trial
from aoc23._text import printable

TOO_SLOW = (
    "It did not finish a full-size input in time, so it is either slow or stuck. To wait longer, "
    "give a timeout, such as --timeout 600."
)
NO_OWN_INPUT = "--answer is about your own input, and none was found. Name it with --input."
_FOR_FUNCTIONS = (
    "A function gets the whole input as one str, and must return or print the answer. If yours "
    "opens a file or takes no argument, pass the notebook or script that calls it, as in "
    'aoc23.check(7, "day7.ipynb").'
)
_NO_ANSWER = (
    "No answer was found in what it gave. A number is not taken if it is labelled as the other "
    "part, does not follow the input, or shows only when a test fails."
)
_FOR_COMMANDS = (
    "It did the same on every input, even nonsense. Mend any error below. If the input does not "
    "reach it, the usual causes are:\n"
    "  - an absolute path: make it relative\n"
    "  - a file that check did not find: name it with --input\n"
    "  - a file name as an argument: put {} in its place\n"
    "  - an input that is pasted in: read it from a file\n"
    "  - an input that is compiled in: give the command that builds and runs\n"
    "  - a build that remembers the real folder, as CMake's: add cmake --fresh -B build\n"
    "  - an editable install: put env PYTHONPATH=src before the command"
)
_NOT_INSTALLED = re.compile("No module named|Failed to spawn|Command not found")
_FOR_MISSING_MODULES = {
    "poetry": "Poetry picks an environment by the project's path, so the scratch copy has none. "
    'Give the Python of that environment: -- "$(poetry env info --executable)" ...',
    "pipenv": "Pipenv picks an environment by the project's path, so the scratch copy has none. "
    'Give the Python of that environment: -- "$(pipenv --py)" ...',
    "uv": "check does not let uv change your environment. Run uv sync first.",
}


def _other_arguments(name: str, text: str, path: Path) -> Iterator[tuple[str, object, str]]:
    """What a function may want in place of the text: in words, as it is, and as a call."""
    yield "a list of lines", text.splitlines(), f"{name}(text.splitlines())"
    yield "a list of lines", text.splitlines(True), f"{name}(text.splitlines(True))"
    yield "an open file", io.StringIO(text), f"{name}(io.StringIO(text))"
    path.write_text(text)
    write = 'Path("case.txt").write_text(text) and '
    yield "a file name", str(path), f'{write}{name}("case.txt")'
    yield "a path", path, f'{write}{name}(Path("case.txt"))'


def _wrapper_for(solver: Function, day: int, trial: Trial, run: Run) -> str | None:
    """For a function that comes near the answer if it gets something other than the text."""
    name = getattr(solver.function, "__name__", "")
    name = name if name.isidentifier() else "solver"
    with tempfile.TemporaryDirectory(prefix="aoc23-", ignore_cleanup_errors=True) as folder:
        for wanted, argument, call in _other_arguments(name, run.text, Path(folder, "case.txt")):
            wrapper = Function(lambda _, given=argument: solver.function(given))  # type: ignore[misc]
            outcome = trial.task.runner.run(wrapper, run.given)
            is_near = any(closeness(value, run.expected) >= 0.5 for value in values_in(outcome))
            if is_near and outcome.finished and outcome.stdout != run.outcome.stdout:
                return (
                    f"It takes {wanted}, but check passes the text. Wrap it:\n"
                    f"  aoc23.check({day}, lambda text: {call})"
                )
    return None


def _for_command(command: Command, day: int, trial: Trial, run: Run) -> str:
    program = Path(command.words[0]).stem
    notebooks = [word for word in command.words if word.endswith(".ipynb")]
    if notebooks and notebook.__file__ not in command.words:
        return f"Give the notebook by itself:\n  aoc23 check {day} -- {printable(notebooks[0])}"
    if _NOT_INSTALLED.search(run.outcome.stderr) and program in _FOR_MISSING_MODULES:
        return _FOR_MISSING_MODULES[program]
    if trial.task.own_answer is not None and not trial.reader:
        return f"--answer is {trial.task.own_answer}, but it printed no such number for your input."
    if trial.setup.reads_input or (run.outcome.finished and not values_in(run.outcome)):
        return f'{_NO_ANSWER} Let it print "Part {trial.part}: 42". If it does, use --answer.'
    return _FOR_COMMANDS


def cure_for(day: int, trials: Sequence[Trial]) -> str | None:
    """None if the solver can be judged."""
    if any(run.passed for trial in trials for run in trial.runs):
        return None
    trial = trials[0]
    solver, setup, run = trial.task.solver, trial.setup, trial.run(trial.setup.probes[0])
    if isinstance(solver, Function) and (wrapper := _wrapper_for(solver, day, trial, run)):
        return wrapper
    # Without any answer, a crash can still be looked into.
    has_crashed = (trial.as_saved or run).failed and trial.task.own_answer is None
    if setup.reads_input and (setup.readers or has_crashed):
        return None
    if isinstance(solver, Command):
        return _for_command(solver, day, trial, run)
    return f"{_NO_ANSWER} {_FOR_FUNCTIONS}"
