"""Finds the frames of a stack trace, in any language."""

import re
from typing import NamedTuple

_IN_PYTHON = re.compile(
    r'File "(?P<file>.*)", line (?P<line>\d+).*(?:\n[ |]{4,}(?!File ")(?P<source>\S.*))?'
)
_IN_OTHERS = re.compile(
    r"^.{0,300}?(?P<file>[^\s(:'\"]{1,300}\.[a-z]{1,5})(?::|:line | line )(?P<line>\d+).*",
    re.MULTILINE,
)


class Frame(NamedTuple):
    file: str  # a language may give only the end of its path
    line: int
    source: str  # of that line, which only Python shows
    text: str  # as the trace has it

    @property
    def site(self) -> str:
        """An input that is pasted into a cell moves its lines, so the source counts first."""
        return f"{self.file} {self.source or self.line}"


def frames_in(trace: str) -> list[Frame]:
    """The innermost comes first. Python lists it last, and other languages list it first."""
    matches = list(_IN_PYTHON.finditer(trace))[::-1] or _IN_OTHERS.finditer(trace)
    return [
        Frame(each["file"], int(each["line"]), each.groupdict().get("source") or "", each[0])
        for each in matches
    ]
