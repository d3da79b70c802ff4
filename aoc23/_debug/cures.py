"""Says why a solver cannot be checked as it is, and what to do about it."""

import io
import tempfile
from pathlib import Path

from aoc23._debug.running.calibration import UnusableError
from aoc23._debug.running.find_answer import gist
from aoc23._debug.running.find_input import suspect_source
from aoc23._debug.running.function import Command, Function
from aoc23._debug.running.project_files import MOST_FILES, MOST_MEGABYTES
from aoc23._debug.running.runner import Run, Trial
from aoc23._text import printable

_TOO_LARGE = (
    f"This folder is too large to copy (over {MOST_FILES:,} files or {MOST_MEGABYTES} MB), and "
    "your own input file is never overwritten. Run check in a folder with just the program and "
    "its input, or let the program take a file name and put {} in the command."
)
TOO_SLOW = (
    "It did not finish a full-size input in time, so it is either slow or stuck. To wait longer, "
    "give a timeout, such as --timeout 600."
)
_SOURCES = {
    "pasted": "The input seems to be pasted into {}. Let the program read it from a file, and "
    "name that with --input.",
    "absolute": "{} seems to open its input by an absolute path, which leads past the scratch "
    "copy. Make the path relative.",
}
_WAYS_IN = (
    "Name the file that it opens with --input, or put {} where it takes a file name. That file "
    "must be opened by a relative path. If the input is compiled in, give the command that builds "
    "and runs, such as cargo run."
)


def cannot_run(program: str, error: OSError) -> str:
    return (
        f"cannot run {printable(program)}: {error.strerror or error}. "
        "Give the command unquoted, as in: -- python day7.py"
    )


def wrapper_for(trial: Trial, run: Run) -> str | None:
    """The cure for a function that is right if it gets something other than the text."""
    solver = trial.solver
    if not isinstance(solver, Function):
        return None
    name = getattr(solver.function, "__name__", "")
    name = name if name.isidentifier() else "solver"
    with tempfile.TemporaryDirectory(prefix="aoc23-", ignore_cleanup_errors=True) as folder:
        path = Path(folder, "case.txt")
        path.write_text(run.text)
        write = 'Path("case.txt").write_text(text) and '
        for wanted, argument, call in [
            ("a list of lines", run.text.splitlines(), f"{name}(text.splitlines())"),
            ("a list of lines", run.text.splitlines(True), f"{name}(text.splitlines(True))"),
            ("a file name", str(path), f'{write}{name}("case.txt")'),
            ("a path", path, f'{write}{name}(Path("case.txt"))'),
            ("an open file", io.StringIO(run.text), f"{name}(io.StringIO(text))"),
        ]:
            output = trial.clock.run(solver.given(argument), run.text)
            if run.output and output.streams == run.output.streams:
                continue
            answers_at_last = output.returned and run.got is None
            if not output.trouble and (run.expected in gist(output.streams) or answers_at_last):
                return (
                    f"It takes {wanted}, but check passes the text. Wrap it:\n"
                    f"aoc23.check({trial.day}, lambda text: {call}, part={trial.part})"
                )
    return None


def cure_for(trial: Trial, error: UnusableError) -> str:
    solver, run = trial.solver, error.run
    says_nothing = run.output and not run.output.trouble and not gist(run.output.streams)
    if error.heeds or says_nothing:
        gives = "print" if isinstance(solver, Command) else "return"
        return (
            f"No answer for part {trial.part} came out. A number that is labelled as part "
            f"{3 - trial.part}, or does not depend on the input, is not taken. Let it {gives} "
            f'the answer, as in "Part {trial.part}: 42".'
        )
    if run.crash == "timed out":
        return "It does not end, whatever the input. It may be waiting for more, or be stuck."
    same = (
        "It does the same whatever the input, so the input does not reach it."
        if run.crash in ("", "silence")
        else "It fails in this way whatever the input, even nonsense, so mend that first."
    )
    if isinstance(solver, Function):
        return f"{same} A function must work from its argument, which is the input as a str."
    if not solver.scratch.layout.is_whole:
        return _TOO_LARGE
    if suspect := suspect_source(solver, trial.day):
        return f"{same} {_SOURCES[suspect[0]].format(printable(suspect[1]))}"
    lead = "" if run.crash in ("", "silence") else "If it is the input that it cannot find: "
    return f"{same} {lead}{_WAYS_IN}"
