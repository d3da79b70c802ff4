"""Says why a solver cannot be judged as it is, and what to do about it."""

import os
import shlex
import subprocess
from collections.abc import Iterator, Sequence
from functools import singledispatch

from aoc23_check.answers.find_answer import Doubt
from aoc23_check.report.blocks import Block, Verbatim
from aoc23_check.report.result import Report
from aoc23_check.report.runs import ending_with_last_words, last_words_of
from aoc23_check.request import Request
from aoc23_check.running.function import Function
from aoc23_check.running.outcome import Outcome
from aoc23_check.search import obstacles
from aoc23_check.search.obstacles import Argument, Cause
from aoc23_check.text import clipped, printable

_MOST_LINES_QUOTED = 8
_MOST_SKIPPED_LINES = 3

# In these, {input} stands for the way to name an input.
_CAUSES = {
    Cause.DOWNLOADS: (
        "Your program seems to download its input, and check cannot change a download. Save the "
        "input to a file, and let your program read that file."
    ),
    Cause.ASKS_A_QUESTION: (
        "Your program seems to ask a question, and nobody can answer it during a check. Take the "
        "question out. Or, if the program reads the puzzle's input from a file, put the reply into "
        "the command, as in: -- sh -c 'echo 1 | YOUR COMMAND'"
    ),
    Cause.FILE_NOT_KNOWN: "If it reads a file outside its project, name that file with {input}.",
    Cause.READS_ANOTHER_FILE: "If it reads another file than the one you gave, give that one.",
    Cause.TAKES_A_NAME: "If it takes a file name as an argument, put {{}} there in the command.",
    Cause.SOLVES_THE_EXAMPLE: "If it still solves only the example, let it read your real input.",
    Cause.NOT_REBUILT: (
        "If the input or its path is compiled in, give a command that builds and then runs."
    ),
    Cause.EDITABLE_INSTALL: (
        "Your project is installed in editable mode, so Python imports the real files and not "
        "check's copy. Put env PYTHONPATH=src before the command, with the folder that holds "
        "your package in the place of src."
    ),
    Cause.POETRY_ENVIRONMENT: (
        "Poetry picks an environment by the project's path, so check's copy of the project has "
        'none. Begin the command with that environment\'s Python: "$(poetry env info --executable)"'
    ),
    Cause.PIPENV_ENVIRONMENT: (
        "Pipenv picks an environment by the project's path, so check's copy of the project has "
        'none. Begin the command with that environment\'s Python: "$(pipenv --py)"'
    ),
    Cause.UV_NOT_SYNCED: "check does not let uv change your environment. Run uv sync first.",
    Cause.FUNCTION_WANTS_NO_TEXT: (
        "A function gets the whole input as one str, and must return or print the answer. If yours "
        "opens a file or takes no argument, pass the notebook or script that calls it, as in "
        'aoc23.check(7, "day7.ipynb").'
    ),
}
_WRITE = 'Path("case.txt").write_text(text) and '
# Each has its name, and a call that passes it to the function {}.
_ARGUMENTS = {
    Argument.LINES: ("a list of lines", "{}(text.splitlines())"),
    Argument.LINES_WITH_ENDS: ("a list of lines", "{}(text.splitlines(True))"),
    Argument.OPEN_FILE: ("an open file", "{}(io.StringIO(text))"),
    Argument.FILE_NAME: ("a file name", _WRITE + '{}("case.txt")'),
    Argument.PATH: ("a path", _WRITE + '{}(Path("case.txt"))'),
}


def as_typed_in_a_shell(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def option(request: Request, name: str, value: object = "") -> str:
    """Writes an option as this user would type it."""
    return f"{name}={value}" if request.is_from_python else f"--{name} {value}".strip()


def _no_sandbox_option(request: Request) -> str:
    return "sandbox=False" if request.is_from_python else "--no-sandbox"


def command_with(request: Request, **options: object) -> str:
    """Writes the user's own call again, with these options."""
    own = request.own_input
    if request.budget.timeout:
        options = {"timeout": f"{request.budget.timeout:g}"} | options
    if own and request.is_from_python:
        options = {"input": f"Path({own.name!r})" if own.path else "..."} | options
    elif own:
        options = {"input": as_typed_in_a_shell([own.name]) if own.path else "FILE"} | options
    typed = [option(request, name, value) for name, value in options.items()]
    if not request.sandbox:
        typed.append(_no_sandbox_option(request))
    if request.is_from_python:
        call = f"aoc23.check({', '.join([str(request.day), request.solver_as_typed, *typed])})"
    else:
        call = " ".join(["aoc23 check", str(request.day), *typed, "--", request.solver_as_typed])
    return printable(call)


def how_to_wait(request: Request, time_limit: float) -> str:
    longer = option(request, "timeout", max(60, round(5 * time_limit)))
    return f"If it only needs more time, give it that with {longer}."


def _outcome_in(report: Report) -> Outcome:
    return report.findings[0].run.outcome.at_worst


def _advice_for(cause: Cause, request: Request) -> str:
    return _CAUSES[cause].format(input=option(request, "input"))


def _skipped_lines(report: Report) -> Iterator[Block]:
    if lines := _outcome_in(report).notebook.skipped_lines[:_MOST_SKIPPED_LINES]:
        yield "check left these lines of the notebook out, which may be the cause:"
        yield Verbatim([clipped(line) for line in lines])


@singledispatch
def advice_on(obstacle: obstacles.Obstacle, report: Report) -> Iterator[Block]:
    raise NotImplementedError(obstacle)


@advice_on.register
def _cannot_start(obstacle: obstacles.CannotStart, report: Report) -> Iterator[Block]:
    yield obstacle.reason


def without_a_sandbox(request: Request, **options: object) -> Iterator[Block]:
    yield (
        "This system has no sandbox that check can use, so your program would run a hundred times "
        "with your own rights. If it submits its answer or writes a file outside its project, it "
        "would do that on every run, with the answers to other inputs."
    )
    yield "If it does neither, run this:"
    given = {
        "part": request.parts[0] if len(request.parts) == 1 else None,
        "answer": request.answer,
    }
    options |= {name: value for name, value in given.items() if value is not None}
    yield Verbatim([command_with(request._replace(sandbox=False), **options)])


@advice_on.register
def _no_sandbox(obstacle: obstacles.NoSandbox, report: Report) -> Iterator[Block]:
    yield from without_a_sandbox(report.request)


def what_the_sandbox_refuses(request: Request) -> str:
    programs = "new programs, " if isinstance(request.solver, Function) else ""
    return (
        f"Your program runs in a sandbox, which refuses {programs}the network and any write "
        f"outside a copy of your project, unless you give {_no_sandbox_option(request)}."
    )


@advice_on.register
def _other_language(obstacle: obstacles.OtherLanguage, report: Report) -> Iterator[Block]:
    yield (
        f"This notebook is in {clipped(obstacle.language)}, and check runs only notebooks in "
        "Python. Save its code as a script, and give check the command that runs that script."
    )


@advice_on.register
def _notebook_given(obstacle: obstacles.NotebookGivenToProgram, report: Report) -> Iterator[Block]:
    request = report.request
    name = obstacle.notebook
    typed = repr(name) if request.is_from_python else as_typed_in_a_shell([name])
    yield "check runs a notebook by itself, so give nothing but its name:"
    yield Verbatim([command_with(request._replace(solver_as_typed=typed))])


@advice_on.register
def _other_argument(obstacle: obstacles.WantsOtherArgument, report: Report) -> Iterator[Block]:
    wanted, call = _ARGUMENTS[obstacle.argument]
    wrapper = f"lambda text: {call.format(report.request.solver_as_typed)}"
    yield f"Your function takes {wanted}, but check passes it the text. Wrap it like this:"
    part = {"part": report.part} if len(report.request.parts) == 1 else {}
    yield Verbatim([command_with(report.request._replace(solver_as_typed=wrapper), **part)])


@advice_on.register
def _always_fails(obstacle: obstacles.AlwaysFails, report: Report) -> Iterator[Block]:
    outcome = _outcome_in(report)
    opening = "Your program fails on every input that was tried. On a small one it"
    yield from ending_with_last_words(opening, outcome)
    if obstacle.cause:
        yield _advice_for(obstacle.cause, report.request)
    elif outcome.timed_out:
        yield how_to_wait(report.request, outcome.time_limit)
    else:
        yield "Fix that error first, and then run check again."
    yield from _skipped_lines(report)


@advice_on.register
def _out_of_order(obstacle: obstacles.CellsOutOfOrder, report: Report) -> Iterator[Block]:
    outcome = _outcome_in(report)
    name_of = outcome.notebook.name_of
    yield "Your notebook uses a name before it defines it:"
    yield last_words_of(outcome)
    yield (
        f"That name is defined later, in {printable(name_of(obstacle.defining_cell))}. check runs "
        "the cells in order from the top, so move that cell up, and save the notebook."
    )


@advice_on.register
def _ignores_input(obstacle: obstacles.IgnoresInput, report: Report) -> Iterator[Block]:
    yield "Your program does the same on every input, even on nonsense."
    yield from (_advice_for(cause, report.request) for cause in obstacle.causes)
    yield from _skipped_lines(report)


def _how_to_label(report: Report) -> str:
    return f'print the answer with its part on a line of its own, as in "Part {report.part}: 42"'


@advice_on.register
def _no_answer(obstacle: obstacles.NoAnswer, report: Report) -> Iterator[Block]:
    request = report.request
    outcome = _outcome_in(report)
    which = f"the answer to part {report.part}" if len(request.parts) == 1 else "an answer"
    yield f"Your program reads its input, but gives no number that can be {which}."
    if (last_words := last_words_of(outcome)).lines:
        yield "On a small input it ends with:"
        yield last_words
    yield f"Let it {_how_to_label(report)}."
    if outcome.returned:
        yield _advice_for(Cause.FUNCTION_WANTS_NO_TEXT, request)
    yield from _skipped_lines(report)


@advice_on.register
def _unsure(obstacle: obstacles.Unsure, report: Report) -> Iterator[Block]:
    if outcome := obstacle.own_failure:
        yield from ending_with_last_words("On your input your program", outcome)
    yield from _question_about(obstacle.doubt, report)


def _question_about(doubt: Doubt, report: Report) -> Iterator[Block]:
    numbers, is_from_own_input, is_part_known = doubt
    lines = list(dict.fromkeys(clipped(number.line) for number in numbers))
    is_only_one = len(numbers) == 1
    if is_part_known:
        question = f"which number is the answer to part {report.part}"
    else:
        question = "which part your program answers" + ("" if is_only_one else ", and where")
    where = "For your input" if is_from_own_input else "On a small input"
    yield f"check cannot tell {question}. {where}, your program gives:"
    yield Verbatim(lines[-_MOST_LINES_QUOTED:])

    likeliest = max(reversed(numbers), key=lambda number: number.context.is_bare).value
    options = {"answer": likeliest} if is_from_own_input else {}
    if not options and len(report.request.parts) == 1:
        yield f"To settle it, {_how_to_label(report)}."
        return
    parts = [report.part] if is_part_known else [1, 2]
    action = "run this" if is_part_known else "run the one of these that has the right part"
    if options and not is_only_one:
        yield (
            f"If your answer is not among these numbers, {_how_to_label(report)}. If it is, "
            f"{action}, with your answer in the place of {likeliest}:"
        )
    else:
        yield f"To settle it, {action}:"
    yield Verbatim([command_with(report.request, part=part, **options) for part in parts])


@advice_on.register
def _no_own_input(obstacle: obstacles.NoOwnInput, report: Report) -> Iterator[Block]:
    yield (
        "You gave the answer for your own input, but check did not find that input. "
        f"Name it with {option(report.request, 'input')}."
    )


@advice_on.register
def _not_found(obstacle: obstacles.GivenAnswerNotFound, report: Report) -> Iterator[Block]:
    answer = report.request.answer
    if obstacle.is_printed:
        yield (
            f"For your input your program prints {answer} among so many other numbers that check "
            f"cannot find that place again. Let it {_how_to_label(report)}."
        )
    else:
        yield f"You said that your answer is {answer}, but your program did not print that number."


@advice_on.register
def _too_slow(obstacle: obstacles.TooSlow, report: Report) -> Iterator[Block]:
    yield (
        f"Your program did not finish an input within {obstacle.time_limit:.3g} s, so it is either "
        f"slow or stuck. {how_to_wait(report.request, obstacle.time_limit)}"
    )
