"""Says why a solver cannot be judged as it is, and what to do about it."""

import os
import shlex
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import singledispatch

from aoc23_check.answers.doubt import Doubt, other_part
from aoc23_check.report.blocks import Block, Verbatim
from aoc23_check.report.result import Report
from aoc23_check.report.runs import CELLS_RUN_FROM_THE_TOP, ending_with_last_words, last_words_of
from aoc23_check.request import Request
from aoc23_check.running.function import Function
from aoc23_check.running.outcome import Outcome
from aoc23_check.search import obstacles
from aoc23_check.search.obstacles import Argument
from aoc23_check.text import clipped, printable

_MOST_LINES_QUOTED = 8
_MOST_SKIPPED_LINES = 3
_MOST_CELL_ERRORS = 3

_HOW_A_FUNCTION_IS_CALLED = (
    "A function gets the whole input as one str, and must return or print the answer. If yours "
    "opens a file or takes no argument, pass the notebook or script that calls it, as in "
    'aoc23.check(7, "day7.ipynb").'
)
_WAYS_IN = [
    "- Your program opens a file. If that is outside its project, name it with {input}.",
    "- It reads standard input, or takes a file name in the place of {{}} in the command.",
    "- It imports aocd, or has the whole input pasted into its source.",
    "- It has the input compiled in, and the command builds before it runs.",
    "- It is a notebook, and is given by nothing but its name.",
]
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
def _other_argument(obstacle: obstacles.WantsOtherArgument, report: Report) -> Iterator[Block]:
    wanted, call = _ARGUMENTS[obstacle.argument]
    wrapper = f"lambda text: {call.format(report.request.solver_as_typed)}"
    yield f"Your function takes {wanted}, but check passes it the text. Wrap it like this:"
    part = {"part": report.part} if len(report.request.parts) == 1 else {}
    yield Verbatim([command_with(report.request._replace(solver_as_typed=wrapper), **part)])


def _on_failing(subject: str, outcome: Outcome) -> Iterator[Block]:
    yield from ending_with_last_words(subject, outcome)
    if errors := outcome.notebook.errors:
        yield from (last_words_of(outcome.blaming([each])) for each in errors[1:_MOST_CELL_ERRORS])
        yield CELLS_RUN_FROM_THE_TOP


def _on_the_kind_of_solver(report: Report) -> Iterator[Block]:
    if isinstance(report.request.solver, Function):
        yield _HOW_A_FUNCTION_IS_CALLED
    yield from _skipped_lines(report)


@advice_on.register
def _always_fails(obstacle: obstacles.AlwaysFails, report: Report) -> Iterator[Block]:
    outcome = _outcome_in(report)
    opening = "Your program fails on every input that was tried. On a small one it"
    yield from _on_failing(opening, outcome)
    if outcome.timed_out:
        yield how_to_wait(report.request, outcome.time_limit)
    else:
        yield from _on_the_kind_of_solver(report)


@advice_on.register
def _no_ipython(obstacle: obstacles.NoIPython, report: Report) -> Iterator[Block]:
    yield "check runs a notebook with IPython. Install that for the Python that has aoc23:"
    yield Verbatim([as_typed_in_a_shell([sys.executable, "-m", "pip", "install", "ipython"])])


@advice_on.register
def _ignores_input(obstacle: obstacles.IgnoresInput, report: Report) -> Iterator[Block]:
    yield "Your program does the same on every input, even on nonsense."
    if not isinstance(report.request.solver, Function):
        yield "An input can get in by one of these ways:"
        yield Verbatim([way.format(input=option(report.request, "input")) for way in _WAYS_IN])
    yield from _on_the_kind_of_solver(report)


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
    yield from _on_the_kind_of_solver(report)


def _question_in(doubt: Doubt) -> str:
    part = doubt.parts[0]
    if doubt.judged_part:
        return f"check cannot tell whether your program also answers part {part}."
    if doubt.mislabelled is not None:
        return f"A number has the label of part {other_part(part)}, but is right for part {part}."
    if len(doubt.parts) > 1:
        return "check cannot tell which part your program answers."
    return f"check cannot tell which number is the answer to part {part}."


def _ways_to_settle(doubt: Doubt, report: Report) -> Iterator[Block]:
    """A command never holds a number that is only a guess, so most of them have a blank."""
    request = report.request
    part = doubt.parts[0] if len(doubt.parts) == 1 else "PART"
    if doubt.judged_part:
        yield f"If it answers only part {doubt.judged_part}, run this:"
        yield Verbatim([command_with(request, part=doubt.judged_part)])
    if doubt.mislabelled is not None:
        yield f"If it is meant for part {part}, change the label, or run this:"
        yield Verbatim([command_with(request, part=part, answer=doubt.mislabelled)])
    elif len(doubt.parts) > 1 and (doubt.has_one_number or not doubt.is_from_own_input):
        yield "Run the one of these that has the right part:"
        yield Verbatim([command_with(request, part=each) for each in doubt.parts])
    elif doubt.is_from_own_input and doubt.lines:
        blanks = "NUMBER" if part != "PART" else "NUMBER, and 1 or 2 for PART"
        yield f"To say where the answer is, run this with your answer for {blanks}:"
        yield Verbatim([command_with(request, part=part, answer="NUMBER")])
    else:
        yield f"To have part {part} judged, let your program {_how_to_label(report)}."


@advice_on.register
def _unsure(obstacle: obstacles.Unsure, report: Report) -> Iterator[Block]:
    doubt = obstacle.doubt
    if outcome := obstacle.own_failure:
        yield from _on_failing("On your input your program", outcome)
    lines = list(dict.fromkeys(map(clipped, doubt.lines)))[-_MOST_LINES_QUOTED:]
    where = "For your input" if doubt.is_from_own_input else "On a small input"
    shown = f"{where}, your program gives:" if lines else "It never gets to its end."
    yield f"{_question_in(doubt)} {shown}"
    yield Verbatim(lines)
    yield from _ways_to_settle(doubt, report)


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
