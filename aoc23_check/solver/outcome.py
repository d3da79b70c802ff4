"""What came of running a solver once."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, Self

# In a notebook, a line like this comes before the output of each cell.
CELL_HEADING = re.compile(r"^--- cell (\d+), which begins .* ---$", re.MULTILINE)

_LONGEST_TRACE = 1 << 17  # characters

# This matches a warning with the indented lines that belong to it.
_WARNING = re.compile(r"^.{0,300}(\b[Ww]arning|[a-z]Warning):.*\n?([ \t].*\n?)*", re.MULTILINE)
# Rust ends the line with a colon, and gives the cause on the next.
_ERROR = re.compile(r"^(?!\s).{0,200}(?:Error|Exception|panic|error)(?:.*:\n)?.*", re.MULTILINE)
_PYTHON_FRAME = re.compile(r'File ".*", line \d+.*(?:\n    .*)?')
_OTHER_FRAME = re.compile(r"^.{0,300}\w\.[a-z]{1,5}:\d+.*", re.MULTILINE)
_LIBRARY = re.compile(
    r"-packages|[/\\][Ll]ib[/\\](python|\w+\.py|\w+\\)|<frozen|aoc23([/\\]_|_check)|"
    r"node_modules|/rustc/|"
    r'java\.base|/runtime/|\.px[id]"|\.pyx"'
)
# This is how the common languages word a refused write, connection or look-up of a host.
_REFUSAL = re.compile(
    r"Permission ?(denied|Error)|not permitted|\bE(ACCES|PERM)\b|AccessDenied|sandbox refuses|"
    r"unable to open database|readonly database|cross-device link|"
    r"name resolution|service not known|nor servname|resolve host|UnknownHost|"
    r"EAI_AGAIN|\bENOTFOUND",
    re.IGNORECASE,
)
_NUMBERS = re.compile(r"[-\d.]+|Part 1: [-\d.]*\nPart 2: [-\d.]*")
_DETAILS = re.compile(r"""'[^']*'|"[^"]*"|-?\b\d\w*|depth exceeded.*""")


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

    @property
    def refusal(self) -> str | None:
        """This is the last line that tells of something that the sandbox would refuse."""
        lines = f"{self.stdout[-_LONGEST_TRACE:]}\n{self.complaints}".splitlines()
        return next(filter(_REFUSAL.search, reversed(lines)), None)

    @property
    def symptom(self) -> str:
        """This is equal for two runs that end in the same way, and empty for one that ends well."""
        if not self.crashed:
            return "" if self.finished else self.ending.name
        names = "".join(error.name for error in self.cell_errors) or self.exception
        return f"{self.status} {names} {_DETAILS.sub('', self.message)}"

    @property
    def last_words(self) -> list[str]:
        """These are the user's own line and the error, or else the last lines of the output."""
        if not self.message or not self.symptom:
            return self.stdout[-1000:].strip().splitlines()[-2:]
        # Python lists the innermost frame last, and other languages list it first.
        frames = _PYTHON_FRAME.findall(self.complaints)[::-1]
        frames = frames or _OTHER_FRAME.findall(self.complaints)
        own_frame = next((frame for frame in frames if not _LIBRARY.search(frame)), "")
        return list(dict.fromkeys([*own_frame.strip().splitlines(), *self.message.splitlines()]))
