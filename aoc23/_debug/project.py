"""Finds the file in a project that a command reads, or why it reads none of them."""

import os
import re
from collections import defaultdict
from contextlib import suppress
from functools import partial
from pathlib import Path

from aoc23._debug.calibration import heeds_input
from aoc23._debug.own import OwnInput, own_input
from aoc23._debug.scratch import Scratch
from aoc23._debug.solver import Command
from aoc23._debug.trial import Clock
from aoc23._errors import InputError
from aoc23._input.reading import read

_LARGEST_INPUT = 100_000  # bytes; a real one has 20,000 or fewer
_LARGEST_SOURCE = 1_000_000
_MOST_TRIED = 12
_PASTED_LINE = re.compile(rb"[2-9TJQKA]{5}\W{1,4}\d+|[-|LJ7F.]{100,}")


def _content(text: bytes | bytearray) -> tuple[bytes, ...]:
    return tuple(bytes(text).removeprefix("\ufeff".encode()).split())


def _inputs(scratch: Scratch, day: int) -> dict[tuple[bytes, ...], list[Path]]:
    """The files that hold an input of this day, by content: links and copies go together."""
    inputs = defaultdict(list)
    for file in sorted(scratch.files, key=lambda file: _nearby(file).count(os.sep)):
        with suppress(InputError, OSError):
            if file.stat().st_size < _LARGEST_INPUT:
                inputs[_content(read(day, file, keep=True).text)].append(file)
    return inputs


def _nearby(file: Path) -> str:
    return os.path.relpath(file)


def hook_up(
    day: int, words: list[str], scratch: Scratch, own: OwnInput | None, clock: Clock
) -> tuple[Command, OwnInput | None]:
    """The command with a way in for the input, and the user's input if it is named or found."""
    if own:
        copies = _inputs(scratch, day).get(_content(own.reading.text), [])
        named = [file for file in scratch.files if file == own.path and file not in copies]
        return Command(words, scratch, named + copies), own
    plain = Command(words, scratch)
    inputs = {} if plain.takes_a_name else _inputs(scratch, day)
    usual = None
    # A program may check itself on an example first, so examples come last.
    for content in sorted(inputs, key=lambda words: len(words) < 100)[:_MOST_TRIED]:
        files = inputs[content]
        found = own_input(day, Path(_nearby(files[0])))._replace(found=True)
        command = Command(words, scratch, files, by_stdin=False)
        repeat = partial(clock.run, command, found.text, found.form.encoding)
        usual = usual or repeat()
        if heeds_input(clock, command, usual, repeat):
            return command, found
        for file in files:
            scratch.restore(file)
    return plain, None


def suspect_source(command: Command, day: int) -> tuple[str, str] | None:
    """A file in which the input is "pasted", or which has an "absolute" path into the project."""
    scratch = command.scratch
    inputs = {file for files in _inputs(scratch, day).values() for file in files}
    named = [Path(os.path.abspath(word)) for word in command.words if os.path.isfile(word)]
    root = scratch.root or Path.cwd()
    spellings = [str(root), root.as_posix(), str(root).replace("\\", "\\\\")]
    for file in [file for file in named if file.is_relative_to(root)] + scratch.files:
        with suppress(OSError):
            if file not in inputs and file.stat().st_size < _LARGEST_SOURCE:
                source = file.read_bytes()
                if len(_PASTED_LINE.findall(source)) >= 100:
                    return "pasted", _nearby(file)
                if b"\0" not in source and any(os.fsencode(s) in source for s in spellings):
                    return "absolute", _nearby(file)
    return None
