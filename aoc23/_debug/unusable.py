"""Says why a solver cannot be judged as it is, and what to do about it."""

import io
import tempfile
from collections.abc import Iterator
from pathlib import Path

from aoc23._debug.running.calibration import Setup, Task
from aoc23._debug.running.command import Command
from aoc23._debug.running.find_answer import closeness
from aoc23._debug.running.find_input import nearby_name
from aoc23._debug.running.function import Function
from aoc23._debug.running.inputs import Saved
from aoc23._debug.running.printout import values_in
from aoc23._debug.running.trial import Run
from aoc23._text import printable

TOO_SLOW = (
    "It did not finish a full-size input in time, so it is either slow or stuck. To wait longer, "
    "give a timeout, such as --timeout 600."
)
NO_OWN_INPUT = "--answer is about your own input, and none was found. Name it with --input."
_FOR_FUNCTIONS = (
    "A function gets the whole input as one str, and must work from that. If yours opens a file or "
    "takes no argument, pass the notebook or script that calls it, as in "
    'aoc23.check({day}, "day{day}.ipynb").'
)
_FOR_COMMANDS = (
    "The usual causes are an absolute path (make it relative), a file that check did not find (name "
    "it with --input), a file name as an argument (put {} in its place), and an input that is "
    "pasted or compiled in (read a file, or give the command that builds and runs)."
)
_FOR_MISSING_MODULES = {
    "poetry": "Poetry picks an environment by the project's path, so the scratch copy has none. "
    'Give the Python of that environment: -- "$(poetry env info --executable)" ...',
    "pipenv": "Pipenv picks an environment by the project's path, so the scratch copy has none. "
    'Give the Python of that environment: -- "$(pipenv --py)" ...',
    "uv": "check does not let uv change your environment. Run uv sync first.",
}


def of_harm(file: Path) -> str:
    return (
        f"Your real {printable(nearby_name(file))} changed on both runs of the command in a scratch "
        "copy, so it was given no other input. The usual causes are an absolute path, an editable "
        "install, a build folder that remembers where it is, and another program that writes there."
    )


def _other_arguments(name: str, text: str, path: Path) -> Iterator[tuple[str, object, str]]:
    """What a function may want in place of the text: in words, as it is, and as a call."""
    yield "a list of lines", text.splitlines(), f"{name}(text.splitlines())"
    yield "a list of lines", text.splitlines(True), f"{name}(text.splitlines(True))"
    yield "an open file", io.StringIO(text), f"{name}(io.StringIO(text))"
    path.write_text(text)
    write = 'Path("case.txt").write_text(text) and '
    yield "a file name", str(path), f'{write}{name}("case.txt")'
    yield "a path", path, f'{write}{name}(Path("case.txt"))'


def wrapper_for(task: Task, day: int, run: Run) -> tuple[str, str] | None:
    """The cure and its code, for a function that about gives the answer for another argument."""
    if not isinstance(solver := task.solver, Function):
        return None
    name = getattr(solver.function, "__name__", "")
    name = name if name.isidentifier() else "solver"
    part = f", part={task.parts[0]}" if len(task.parts) == 1 else ""
    with tempfile.TemporaryDirectory(prefix="aoc23-", ignore_cleanup_errors=True) as folder:
        for wanted, argument, call in _other_arguments(name, run.text, Path(folder, "case.txt")):
            wrapper = Function(lambda _, given=argument: solver.function(given))  # type: ignore[misc]
            outcome = task.runner.repeat(wrapper, Saved(run.text))
            is_near = any(
                closeness(n, right) >= 0.5
                for n in values_in(outcome)
                for right in task.solve(run.text)
            )
            if is_near and outcome.finished and outcome.stdout != run.outcome.stdout:
                cure = f"It takes {wanted}, but check passes the text. Wrap it:"
                return cure, f"aoc23.check({day}, lambda text: {call}{part})"
    return None


def _of_the_command(command: Command, day: int, run: Run) -> str | None:
    """For commands whose very words tell the cause."""
    program = Path(command.words[0]).stem
    notebooks = [word for word in command.words if word.endswith(".ipynb")]
    if notebooks and not any(word.endswith("notebook.py") for word in command.words):
        return f"Give the notebook itself as the command: aoc23 check {day} -- {printable(notebooks[0])}"
    if "No module named" in run.outcome.message:
        return _FOR_MISSING_MODULES.get(program)
    return None


def cure_for(task: Task, setup: Setup, day: int, run: Run) -> str:
    solver = task.solver
    if isinstance(solver, Command) and (cure := _of_the_command(solver, day, run)):
        return cure
    if run.outcome.timed_out and not setup.reads_input:
        return (
            "It did not end on any input that was tried. It may be waiting for more, or be stuck."
        )
    advice = _FOR_FUNCTIONS.format(day=day) if isinstance(solver, Function) else _FOR_COMMANDS
    if isinstance(solver, Command) and not solver.copy.is_whole:
        advice += " The project is also so large that some of it was left out of the copy."
    if not setup.reads_input and not run.outcome.finished:
        return f"It failed in the same way on every input, even nonsense. If the error below is about its input: {advice}"
    if not setup.reads_input and values_in(run.outcome):
        return f"It gave the same numbers for every input, even nonsense, so the input does not reach it. {advice}"
    if task.own_answer is not None:
        return f"It did not give {task.own_answer} for your input, as --answer says that it does."
    return _of_no_answer(task, day)


def _of_no_answer(task: Task, day: int) -> str:
    part = task.parts[0]
    which = f" for part {part}" if len(task.parts) == 1 else ""
    cure = (
        f"No answer{which} was found in what it gave. A number is not taken if it is labelled as "
        "the other part, does not follow the input, or shows only when a test fails. "
    )
    if isinstance(task.solver, Function):
        return cure + "Let it return the number. " + _FOR_FUNCTIONS.format(day=day)
    return (
        cure
        + f'Let it print "Part {part}: 42". If it does print its answer, --answer settles where.'
    )
