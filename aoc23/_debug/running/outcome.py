"""What came of running a solver once."""

import io
import re
import textwrap
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_KEPT = 1 << 21  # bytes at each end of a stream
_LONGEST_TRACE = 1 << 17  # characters
_ERROR_LINE = re.compile(r"(?!\s).*(Error|Exception|panic|error)")
_DETAILS = re.compile(r"""'[^']*'|"[^"]*"|[-\d]+""")


class Output(NamedTuple):
    stdout: str = ""
    stderr: str = ""
    trouble: str = ""  # how it ended, if not well, to follow the word "It"
    timed_out: bool = False
    returned: bool = False  # stdout is a function's result, and not a line that it printed

    @property
    def streams(self) -> tuple[str, str]:
        """Where an answer may be. The numbers in a stack trace are none."""
        return self.stdout, "" if self.trouble else self.stderr

    @property
    def crash(self) -> str:
        """The same for two runs that went wrong in the same way, whatever their inputs."""
        if self.timed_out or not self.trouble:
            return "timed out" * self.timed_out
        return self.trouble + _DETAILS.sub("", self.message)

    @property
    def message(self) -> str:
        """The one line of standard error that says what went wrong."""
        lines, index = self._error_at()
        return lines[index] if self.stderr.strip() else ""

    @property
    def error(self) -> list[str]:
        """The lines around its error message, or else the last that it printed."""
        lines, index = self._error_at()
        return textwrap.dedent("\n".join(lines[max(0, index - 2) : index + 3])).splitlines()

    def _error_at(self) -> tuple[list[str], int]:
        ending = (self.stderr.strip() or self.stdout)[-_LONGEST_TRACE:]
        lines = [line for line in ending.splitlines() if line.strip(" ^~")]
        errors = [index for index, line in enumerate(lines) if _ERROR_LINE.match(line[:200])]
        return lines, errors[-1] if errors else len(lines) - 1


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
