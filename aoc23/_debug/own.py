"""The user's own input, and the form in which it is saved."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from aoc23._debug.running.project_files import located
from aoc23._input.reading import Reading, read
from aoc23._input.sources import Source, chunks_of, encoding_of


class Form(NamedTuple):
    line_end: str = "\n"
    ending: str = "\n"  # after the last line
    encoding: str = "utf-8"

    def applied_to(self, text: str) -> str:
        return self.line_end.join(text.splitlines()) + self.ending

    def differences_from(self, other: "Form") -> str:
        """How this form is unlike the other, to follow the words "saved with"."""
        newlines = len(self.ending) // len(self.line_end)
        changes = {
            "CRLF line ends" if self.line_end == "\r\n" else "LF line ends": self[0] != other[0],
            "one final newline" if newlines else "no final newline": (
                newlines != len(other.ending) // len(other.line_end)
            ),
            "plain UTF-8 (no byte order mark)": self.encoding != other.encoding,
        }
        named = " and ".join(change for change, holds in changes.items() if holds)
        return named or "nothing but the data (no titles, blanks or empty lines)"


FORMS = [Form(), Form("\n", ""), Form("\r\n", ""), Form("\r\n", "\r\n")]


class OwnInput(NamedTuple):
    text: str  # as it is saved
    form: Form
    reading: Reading
    path: Path | None
    found: bool = False  # by looking, as it was not named

    @property
    def name(self) -> str:
        return self.reading.path or "your input"


def own_input(day: int, source: Source) -> OwnInput:
    reading = read(day, source, keep=True)
    path = located(reading.path) if reading.path and os.path.isfile(reading.path) else None
    data = reading.text  # all that is left of a stream
    if path and isinstance(source, os.PathLike):
        data = path.read_bytes()
    elif isinstance(source, str | bytes):
        data = b"".join(chunks_of(source))
    encoding = encoding_of(data)
    text = data.decode(encoding, "surrogateescape")
    line_end = re.search("\r?\n", text)
    form = Form(line_end[0] if line_end else "\n", text[len(text.rstrip("\r\n")) :], encoding)
    return OwnInput(text, form, reading, path)
