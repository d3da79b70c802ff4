"""What can keep a solver from being judged, each with what to do about it."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass

from aoc23_check.finding import Fault
from aoc23_check.reading.doubt import Doubt, other_part
from aoc23_check.report.blocks import Block, Verbatim
from aoc23_check.report.commands import (
    as_typed_in_a_shell,
    command_with,
    how_to_wait,
    option,
    without_a_sandbox,
)
from aoc23_check.report.report import Report
from aoc23_check.report.runs import CELLS_RUN_FROM_THE_TOP, ending_with_last_words, last_words_of
from aoc23_check.solver.outcome import Outcome
from aoc23_check.text import clipped, printable

_MOST_LINES_QUOTED = 8
_MOST_SKIPPED_LINES = 3
_MOST_CELL_ERRORS = 3

_HOW_A_FUNCTION_IS_CALLED = (
    "A function gets the whole input as one str, and must return or print the answer. If yours "
    "takes lines, wrap it, as in `lambda text: solve(text.splitlines())`. If it opens a file or "
    "takes no argument, pass the notebook or script that calls it, as in "
    'aoc23.check(7, "day7.ipynb").'
)
_WAYS_IN = [
    "- Your program opens a file. If that is outside its project, name it with {input}.",
    "- It reads standard input, or takes a file name in the place of {{}} in the command.",
    "- It imports aocd, or has the whole input pasted into its source.",
    "- It has the input compiled in, and the command builds before it runs.",
    "- It is a notebook, and is given by nothing but its name.",
]


class Obstacle(Fault):
    """The base of them all."""

    def advice(self, report: Report) -> Iterator[Block]:
        raise NotImplementedError


@dataclass(frozen=True)
class CannotStart(Obstacle):
    reason: str  # from the system

    def advice(self, report: Report) -> Iterator[Block]:
        yield self.reason


@dataclass(frozen=True)
class NoSandbox(Obstacle):
    """The system has none, and the user has not said to do without."""

    def advice(self, report: Report) -> Iterator[Block]:
        yield from without_a_sandbox(report.request)


@dataclass(frozen=True)
class OtherLanguage(Obstacle):
    language: str

    def advice(self, report: Report) -> Iterator[Block]:
        yield (
            f"This notebook is in {clipped(self.language)}, and check runs only notebooks in "
            "Python. Save its code as a script, and give check the command that runs that script."
        )


@dataclass(frozen=True)
class NoIPython(Obstacle):
    """It is needed to run a notebook."""

    def advice(self, report: Report) -> Iterator[Block]:
        yield "check runs a notebook with IPython. Install that for the Python that has aoc23:"
        yield Verbatim([as_typed_in_a_shell([sys.executable, "-m", "pip", "install", "ipython"])])


@dataclass(frozen=True)
class CannotBeSent(Obstacle):
    what: str

    def advice(self, report: Report) -> Iterator[Block]:
        yield (
            f"Your function runs in a process of its own, and check cannot send it {self.what}. "
            "Make that inside the function, or check the file or the notebook, as in "
            f'aoc23.check({report.request.day}, "day{report.request.day}.py").'
        )


def _outcome_in(report: Report) -> Outcome:
    return report.failure.run.outcome.at_worst


def _skipped_lines(report: Report) -> Iterator[Block]:
    if lines := _outcome_in(report).notebook.skipped_lines[:_MOST_SKIPPED_LINES]:
        yield "check left these lines of the notebook out, which may be the cause:"
        yield Verbatim([clipped(line) for line in lines])


def _on_failing(subject: str, outcome: Outcome) -> Iterator[Block]:
    yield from ending_with_last_words(subject, outcome)
    if errors := outcome.notebook.errors:
        yield from (last_words_of(outcome.blaming([each])) for each in errors[1:_MOST_CELL_ERRORS])
        yield CELLS_RUN_FROM_THE_TOP


def _on_the_kind_of_solver(report: Report) -> Iterator[Block]:
    if report.request.solver.function:
        yield _HOW_A_FUNCTION_IS_CALLED
    yield from _skipped_lines(report)


@dataclass(frozen=True)
class AlwaysFails(Obstacle):
    """No run ends well. The finding's run shows how one ends."""

    def advice(self, report: Report) -> Iterator[Block]:
        outcome = _outcome_in(report)
        opening = "Your program fails on every input that was tried. On a small one it"
        yield from _on_failing(opening, outcome)
        if outcome.timed_out:
            yield how_to_wait(report.request, outcome.limit)
        else:
            yield from _on_the_kind_of_solver(report)


@dataclass(frozen=True)
class IgnoresInput(Obstacle):
    """The output is the same for any input."""

    def advice(self, report: Report) -> Iterator[Block]:
        day = report.request.day
        yield f"Your program does the same on any input of day {day}, and on nonsense too."
        if not report.request.solver.function:
            yield f"If it is for day {day}, an input can get in by one of these ways:"
            yield Verbatim([way.format(input=option(report.request, "input")) for way in _WAYS_IN])
        yield from _on_the_kind_of_solver(report)


@dataclass(frozen=True)
class ReadsAnotherFile(Obstacle):
    named: str
    read: str

    def advice(self, report: Report) -> Iterator[Block]:
        yield (
            f"Your program reads {printable(self.read)}, and not {printable(self.named)}. If that "
            "is a mistake, it may be your bug. If not, leave out "
            f"{option(report.request, 'input')}."
        )


def _how_to_label(report: Report) -> str:
    return f'print the answer with its part on a line of its own, as in "Part {report.part}: 42"'


@dataclass(frozen=True)
class NoAnswer(Obstacle):
    """Nothing in the output can be this part's answer."""

    def advice(self, report: Report) -> Iterator[Block]:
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
    if doubt.is_mislabelled:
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
    if doubt.is_mislabelled:
        yield f"If it is meant for part {part}, change the label, or run this:"
        yield Verbatim([command_with(request, part=part)])
    elif len(doubt.parts) > 1 and (doubt.has_one_number or not doubt.is_from_own_input):
        yield "Run the one of these that has the right part:"
        yield Verbatim([command_with(request, part=each) for each in doubt.parts])
    elif doubt.is_from_own_input and doubt.lines:
        blanks = "NUMBER" if part != "PART" else "NUMBER, and 1 or 2 for PART"
        yield f"To say where the answer is, run this with your answer for {blanks}:"
        yield Verbatim([command_with(request, part=part, answer="NUMBER")])
    else:
        yield f"To have part {part} judged, let your program {_how_to_label(report)}."


@dataclass(frozen=True)
class Unsure(Obstacle):
    """There are numbers, but too little evidence to take one."""

    doubt: Doubt
    own_failure: Outcome | None  # if the solver crashes or hangs on the user's own input

    def advice(self, report: Report) -> Iterator[Block]:
        doubt = self.doubt
        if outcome := self.own_failure:
            yield from _on_failing("On your input your program", outcome)
        lines = list(dict.fromkeys(map(clipped, doubt.lines)))[-_MOST_LINES_QUOTED:]
        where = "For your input" if doubt.is_from_own_input else "On a small input"
        shown = f"{where}, your program gives:" if lines else "It never gets to its end."
        yield f"{_question_in(doubt)} {shown}"
        yield Verbatim(lines)
        yield from _ways_to_settle(doubt, report)


@dataclass(frozen=True)
class NoOwnInput(Obstacle):
    """The user gave their answer, but not the input that it is for."""

    def advice(self, report: Report) -> Iterator[Block]:
        yield (
            "You gave the answer for your own input, but check did not find that input. "
            f"Name it with {option(report.request, 'input')}."
        )


@dataclass(frozen=True)
class GivenAnswerNotFound(Obstacle):
    is_printed: bool  # but among too many like it

    def advice(self, report: Report) -> Iterator[Block]:
        answer = report.request.answer
        if self.is_printed:
            yield (
                f"For your input your program prints {answer} among so many other numbers that "
                f"check cannot find that place again. Let it {_how_to_label(report)}."
            )
        else:
            yield f"You said that your answer is {answer}, but your program did not print that."


@dataclass(frozen=True)
class TooSlow(Obstacle):
    """A run timed out that may only need more time."""

    time_limit: float

    def advice(self, report: Report) -> Iterator[Block]:
        yield (
            f"Your program did not finish an input within {self.time_limit:.3g} s, so it is either "
            f"slow or stuck. {how_to_wait(report.request, self.time_limit)}"
        )
