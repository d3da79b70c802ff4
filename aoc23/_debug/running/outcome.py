"""What came of running a solver once."""

import io
import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from types import TracebackType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_KEPT = 1 << 21  # bytes at each end of a stream
_LONGEST_TRACE = 1 << 17  # characters

# With the indented lines that belong to it.
_WARNING = re.compile(r"^.{0,300}(\b[Ww]arning|[a-z]Warning):.*\n?([ \t].*\n?)*", re.MULTILINE)
# Rust ends the line with a colon, and gives the cause on the next.
_ERROR = re.compile(r"^(?!\s).{0,200}(?:Error|Exception|panic|error)(?:.*:\n)?.*", re.MULTILINE)
_PYTHON_FRAME = re.compile(r'File ".*", line \d+.*(?:\n    .*)?')
_OTHER_FRAME = re.compile(r"^.{0,300}\w\.[a-z]{1,5}:\d+.*", re.MULTILINE)
_LIBRARY = re.compile(
    r"-packages|[/\\][Ll]ib[/\\](python|\w+\.py|\w+\\)|<frozen|aoc23[/\\]_|node_modules|/rustc/|"
    r"java\.base|/runtime/"
)
_DETAILS = re.compile(r"""'[^']*'|"[^"]*"|-?\b\d\w*|depth exceeded.*""")


class Ending(Enum):
    FINISHED = auto()
    CRASHED = auto()
    TIMED_OUT = auto()


@dataclass(frozen=True)
class Outcome:
    stdout: str = ""
    stderr: str = ""
    ending: Ending = Ending.FINISHED
    trouble: str = ""  # how it ended if it did not finish, to follow the word "It"
    returned: bool = False  # stdout is a function's result, and not what it printed
    read_stdin: bool = False
    traceback: TracebackType | None = None  # of a function that raised

    @property
    def finished(self) -> bool:
        return self.ending is Ending.FINISHED

    @property
    def timed_out(self) -> bool:
        return self.ending is Ending.TIMED_OUT

    @property
    def streams(self) -> tuple[str, str]:
        """Where an answer may be. The numbers in a stack trace are none."""
        return self.stdout, self.stderr if self.finished else ""

    @cached_property
    def _complaints(self) -> str:
        return _WARNING.sub("", self.stderr[-_LONGEST_TRACE:].replace("\r", "")).strip()

    @cached_property
    def message(self) -> str:
        """What it said went wrong."""
        errors: list[str] = _ERROR.findall(self._complaints)
        return errors[-1] if errors else self._complaints.rpartition("\n")[2]

    @property
    def symptom(self) -> tuple[Ending, str]:
        """The same for two runs that ended in the same way, whatever their inputs."""
        if self.ending is Ending.CRASHED:
            return self.ending, self.trouble + _DETAILS.sub("", self.message)
        return self.ending, ""

    @property
    def last_words(self) -> list[str]:
        """The user's own line and the error, or else the last that it printed."""
        if not self.message or self.finished:
            return self.stdout[-1000:].strip().splitlines()[-2:]
        # Python lists the innermost frame last, and other languages first.
        frames = _PYTHON_FRAME.findall(self._complaints)[::-1]
        frames = frames or _OTHER_FRAME.findall(self._complaints)
        own_frame = next((frame for frame in frames if not _LIBRARY.search(frame)), "")
        return list(dict.fromkeys([*own_frame.strip().splitlines(), *self.message.splitlines()]))


class Transcript(io.RawIOBase):
    """Keeps the two ends of what is written, however much that is."""

    def __init__(self) -> None:
        self._held = bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: "ReadableBuffer") -> int:
        self._held += data
        if len(self._held) > 3 * _KEPT:
            self._held[_KEPT:-_KEPT] = b"\n...\n"
        return memoryview(data).nbytes

    def __str__(self) -> str:
        return self._held.decode(errors="replace")
