"""The files through which an input can get into a program: whole ones, and source code."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

from aoc23_check.inputs import Saved

_FEWEST_PASTED_LINES = 50


class InputFile(NamedTuple):
    """A file that holds the input and nothing else."""

    path: Path

    def content_with(self, given: Saved) -> bytes:
        return bytes(given)


class Block(NamedTuple):
    """The lines of an input within a source file."""

    start: int
    stop: int
    separator: bytes  # what stands between two lines


class PastedInput(NamedTuple):
    """A source file or a notebook into which the input is pasted, once or more."""

    path: Path
    source: bytes
    blocks: tuple[Block, ...]

    def content_with(self, given: Saved) -> bytes:
        content = bytearray(self.source)
        for block in reversed(self.blocks):
            content[block.start : block.stop] = block.separator.join(
                line.encode() for line in given.text.lstrip("\ufeff").splitlines()
            )
        return bytes(content)


Route: TypeAlias = InputFile | PastedInput


def blocks_in(source: bytes, line_pattern: str) -> Iterator[tuple[Block, bytes]]:
    """Yields each pasted input, with its plain text.

    No language needs to be known. Whether its lines are in one string, in a list of strings or in
    a notebook's JSON, the same few bytes stand between each line and the next.
    """
    line = line_pattern.encode()
    pattern = rb"%s([^0-9A-Z]{1,60}?)%s(?:\1%s){%d,}" % (line, line, line, _FEWEST_PASTED_LINES - 2)
    for match in re.finditer(pattern, source):
        yield Block(match.start(), match.end(), match[1]), match[0].replace(match[1], b"\n")
