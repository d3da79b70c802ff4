"""What came of running a solver once."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, Self

from aoc23_check.solver.frames import Frame, frames_in

# In a notebook, a line like this comes before the output of each cell.
CELL_HEADING = re.compile(r"^--- cell (\d+), which begins .* ---$", re.MULTILINE)

_LONGEST_TRACE = 1 << 17  # characters

# This matches a warning with the indented lines that belong to it.
_WARNING = re.compile(r"^.{0,300}(\b[Ww]arning|[a-z]Warning):.*\n?([ \t].*\n?)*", re.MULTILINE)
# Rust ends the line with a colon, and gives the cause on the next.
_ERROR = re.compile(r"^(?!\s).{0,200}(?:Error|Exception|panic|error)(?:.*:\n)?.*", re.MULTILINE)
# This is how the common languages word a refused write, connection or look-up of a host.
_DENIAL = re.compile(
    r"Permission ?(denied|Error)|not permitted|\bE(ACCES|PERM)\b|AccessDenied|sandbox refuses|"
    r"unable to open database|readonly database|cross-device link|is denied|"
    r"name resolution|service not known|nor servname|resolve host|UnknownHost|"
    r"EAI_AGAIN|\bENOTFOUND",
    re.IGNORECASE,
)
_NUMBERS = re.compile(r"[-\d.]+|Part 1: [-\d.]*\nPart 2: [-\d.]*")
_DETAILS = re.compile(r"""'[^']*'|"[^"]*"|-?\b\d\w*|depth exceeded.*""")


class UnsendableError(Exception):
    """The user's code did not get to its process, or its result not back. The message says why."""


class Ending(Enum):
    FINISHED = auto()
    CRASHED = auto()
    TIMED_OUT = auto()
    OUT_OF_MEMORY = auto()


class CellError(NamedTuple):
    cell: int
    name: str  # of the exception
    trace: str


@dataclass(frozen=True, eq=False)
class Outcome:
    stdout: str = ""
    stderr: str = ""
    ending: Ending = Ending.FINISHED
    status: int = 0  # of a command that crashed
    exception: str = ""  # the name of what a function raised
    limit: float = 0  # the seconds or the bytes at which it was stopped
    result: str = ""  # what a function returned
    read_stdin: bool = False
    own_files: frozenset[str] = frozenset()  # of those that its stack traces name
    # A notebook runs on after an error, so it may finish and still have these.
    cell_errors: Sequence[CellError] = ()
    cell_names: Sequence[str] = ()  # of the code cells, the first of which is cell 1
    skipped_lines: Sequence[str] = ()
    sightings: Sequence[tuple[str, str, list[tuple[int, int]]]] = ()  # if the run was watched

    @property
    def finished(self) -> bool:
        return self.ending is Ending.FINISHED

    @property
    def returned(self) -> bool:
        """A function has returned a number or a pair, and not just some text."""
        return bool(_NUMBERS.fullmatch(self.result))

    @property
    def crashed(self) -> bool:
        return self.ending is Ending.CRASHED or bool(self.cell_errors)

    @property
    def timed_out(self) -> bool:
        return self.ending is Ending.TIMED_OUT

    @property
    def streams(self) -> tuple[str, str, str]:
        """These may hold an answer. A stack trace has numbers too, so it is left out."""
        return self.stderr if self.finished else "", self.stdout, self.result

    def beyond(self, other: "Outcome") -> Self:
        """Keeps only those errors of a notebook that the other run does not raise in that cell."""
        theirs = {(error.cell, error.name) for error in other.cell_errors}
        ours = [error for error in self.cell_errors if (error.cell, error.name) not in theirs]
        return replace(self, cell_errors=ours)

    def knowing_own_files(self, owns: Callable[[str, bool], bool]) -> Self:
        traces = [self.stderr if self.crashed else "", *(each.trace for each in self.cell_errors)]
        frames = (frame for trace in traces for frame in frames_in(trace[-_LONGEST_TRACE:]))
        names = {(frame.file, bool(frame.source)) for frame in frames}
        return replace(self, own_files=frozenset(name[0] for name in names if owns(*name)))

    @cached_property
    def complaints(self) -> str:
        """This is the first error of a notebook, or else standard error, without warnings."""
        said = self.cell_errors[0].trace if self.cell_errors else self.stderr
        return _WARNING.sub("", said[-_LONGEST_TRACE:].replace("\r", "")).strip()

    @cached_property
    def message(self) -> str:
        """This is what the solver said went wrong."""
        errors: list[str] = _ERROR.findall(self.complaints)
        return errors[-1] if errors else self.complaints.rpartition("\n")[2]

    @cached_property
    def own_frame(self) -> Frame | None:
        """This is the innermost line of the user's code that was running at a crash."""
        frames = frames_in(self.complaints) if self.own_files else []
        return next((frame for frame in frames if frame.file in self.own_files), None)

    @property
    def denial(self) -> str | None:
        """This is the last line that tells of something that the sandbox would refuse."""
        lines = f"{self.stdout[-_LONGEST_TRACE:]}\n{self.complaints}".splitlines()
        return next(filter(_DENIAL.search, reversed(lines)), None)

    @property
    def symptom(self) -> str:
        """This is equal for the same error at the same line, and empty for a good ending."""
        if not self.crashed:
            return "" if self.finished else self.ending.name
        names = "".join(error.name for error in self.cell_errors) or self.exception
        site = self.own_frame.site if self.own_frame else ""
        return f"{self.status} {names} {_DETAILS.sub('', self.message)} {site}"

    @property
    def last_words(self) -> list[str]:
        """These are the user's own line and the error, or else the last lines of the output."""
        if not self.message or not self.symptom:
            return self.stdout[-1000:].strip().splitlines()[-2:]
        frame = self.own_frame.text.strip() if self.own_frame else ""
        return list(dict.fromkeys([*frame.splitlines(), *self.message.splitlines()]))
