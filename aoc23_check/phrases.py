"""Phrases about one run. Most of them follow the words "your program"."""

import os
import re
import signal
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from aoc23._lent import clipped
from aoc23_check.reading.run import Run
from aoc23_check.request import Request
from aoc23_check.solver.outcome import Ending, Outcome

CELLS_RUN_FROM_THE_TOP = "check runs the cells in order from the top, as they are saved."

_WINDOWS_CRASHES = {
    0xC0000005: "an access violation",
    0xC0000094: "a division by zero",
    0xC00000FD: "a stack overflow",
    0xC0000374: "a corrupt heap",
    0xC0000409: "an abort or a buffer overrun",
}


class Verbatim(NamedTuple):
    """Lines that are indented and never wrapped, such as a command or an error."""

    lines: Sequence[str]


class Table(NamedTuple):
    """Each row has a verdict and a few words, which go on from the heading."""

    heading: str
    rows: Sequence[tuple[str, str]]


# A str is a paragraph. An empty one stands for an empty line.
Block: TypeAlias = str | Verbatim | Table


def comparison(answer: float, right: int) -> str:
    if answer == right:
        return "right"
    return "too high" if answer > right else "too low"


def verb_for(run: Run) -> str:
    return "returns" if run.was_returned else "prints"


def ending_of(outcome: Outcome) -> str:
    """Says how a run ends that does not end with an answer."""
    status = outcome.status
    if not outcome.symptom:
        return "gives no answer"
    if outcome.timed_out:
        return f"is still running after {outcome.limit:.3g} s"
    if outcome.ending is Ending.OUT_OF_MEMORY:
        return f"is stopped for holding over {outcome.limit / 10**9:.2g} GB of memory"
    if name := next((error.name for error in outcome.cell_errors), outcome.exception):
        return f"raises {name}"
    if named := re.match(r"[\w.]*(Error|Exception)\b", outcome.message):
        return f"raises {named[0]}"
    if status < 0:
        return f"is killed by signal {-status} ({signal.strsignal(-status)})"
    if status >= 0xC0000000:
        return f"crashes with {_WINDOWS_CRASHES.get(status, 'an exception')} (0x{status:X})"
    return f"exits with status {status}"


def result_of(run: Run) -> str:
    """This does not give a right answer away."""
    if run.passed:
        return "is right"
    return f"{verb_for(run)} {run.got}" if run.number else ending_of(run.outcome)


def success_of(run: Run | None) -> str:
    """This is for a run that does better than another."""
    return "is right" if run and run.passed else "gives an answer, though a wrong one,"


def last_words_of(outcome: Outcome) -> Verbatim:
    here = f'"{os.path.join(os.getcwd(), "")}'
    lines = (line.replace(here, '"').expandtabs() for line in outcome.last_words)
    return Verbatim([clipped(line, 160) for line in lines])


def ending_with_last_words(subject: str, outcome: Outcome) -> list[Block]:
    """The subject begins the sentence, as in "On your input your program"."""
    last_words = last_words_of(outcome)
    return [f"{subject} {ending_of(outcome)}{':' if last_words.lines else '.'}", last_words]


def how_to_wait(request: Request, outcome: Outcome) -> str:
    longer = request.option("timeout", max(60, round(5 * outcome.limit)))
    return f"If it only needs more time, give it that with {longer}."
