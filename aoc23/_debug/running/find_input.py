"""Finds the file in a project that a command reads, or why it reads none of them."""

import os
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

from aoc23._debug.days import DAYS
from aoc23._debug.own import OwnInput, own_input
from aoc23._debug.running.calibration import heeds_input
from aoc23._debug.running.find_answer import gist
from aoc23._debug.running.function import Command
from aoc23._debug.running.outcome import Output
from aoc23._debug.running.project_copy import Scratch
from aoc23._debug.running.project_files import located
from aoc23._debug.running.runner import Clock
from aoc23._errors import InputError
from aoc23._input.reading import read

_LARGEST_INPUT = 100_000  # bytes; a real one has 20,000 or fewer
_LARGEST_SOURCE = 1_000_000
_MOST_TRIED = 12
_EXAMPLE = 100  # words; a real input has more
_PASTED_LINE = re.compile(rb"[2-9TJQKA]{5}\W{1,4}\d+|[-|LJ7F.]{100,}")


def _content(text: bytes | bytearray) -> tuple[bytes, ...]:
    return tuple(bytes(text).removeprefix("\ufeff".encode()).split())


def _inputs(scratch: Scratch, day: int) -> dict[tuple[bytes, ...], list[Path]]:
    """The files that hold an input of this day, by content: links and copies go together."""
    inputs = defaultdict(list)
    for file in sorted(scratch.layout.files, key=lambda file: _nearby(file).count(os.sep)):
        with suppress(InputError, OSError):
            if file.stat().st_size < _LARGEST_INPUT:
                inputs[_content(read(day, file, keep=True).text)].append(file)
    return inputs


def _with_links(scratch: Scratch, files: list[Path]) -> list[Path]:
    return files + [link for link in scratch.layout.links if Path(os.path.realpath(link)) in files]


def _nearby(file: Path) -> str:
    return os.path.relpath(file)


def hook_up(
    day: int, words: list[str], scratch: Scratch, own: OwnInput | None, clock: Clock
) -> tuple[Command, OwnInput | None]:
    """The command with a way in for the input, and the user's input if it is named or found."""
    inputs, plain = _inputs(scratch, day), Command(words, scratch)
    if not scratch.layout.is_whole:  # a program that opens a file may need others, so it gets none
        for file in chain.from_iterable(inputs.values()):
            scratch.copy_of(file).unlink(missing_ok=True)
        return plain, own
    if own:
        files = inputs.get(_content(own.reading.text), [])
        files += [file for file in scratch.layout.files if file == own.path and file not in files]
        return Command(words, scratch, _with_links(scratch, files)), own
    if plain.takes_a_name or not inputs:
        return plain, None

    probe = next(DAYS[day].probes(None, False))[0]
    repeat = partial(clock.run, plain, probe, may_be_large=True)
    usual = repeat()
    for content in sorted(inputs, key=lambda content: len(content) < _EXAMPLE)[:_MOST_TRIED]:
        files = _with_links(scratch, inputs[content])
        command = Command(words, scratch, files, on_stdin=probe)
        if len(content) >= _EXAMPLE:
            is_read = heeds_input(clock, command, usual, partial(_undone, command, repeat))
        elif heeds_input(clock, plain, usual, repeat):
            break
        else:  # a program that only checks itself on this example fails if it is replaced
            other = clock.run(command, probe)
            is_read = not other.trouble and gist(other.streams) != gist(usual.streams)
        if is_read:
            found = own_input(day, Path(_nearby(files[0])))._replace(found=True)
            return Command(words, scratch, files), found
        _undone(command, lambda: usual)
    return plain, None


def _undone(command: Command, then: Callable[[], Output]) -> Output:
    for file in command.files:
        command.scratch.restore(file)
    return then()


def suspect_source(command: Command, day: int) -> tuple[str, str] | None:
    """A file in which the input is "pasted", or which has an "absolute" path into the project."""
    scratch = command.scratch
    inputs = {file for files in _inputs(scratch, day).values() for file in files}
    named = [located(word) for word in command.words if os.path.isfile(word)]
    root = scratch.root
    spellings = [str(root), root.as_posix(), str(root).replace("\\", "\\\\")]
    for file in [file for file in named if file.is_relative_to(root)] + scratch.layout.files:
        with suppress(OSError):
            if file not in inputs and file.stat().st_size < _LARGEST_SOURCE:
                source = file.read_bytes()
                if len(_PASTED_LINE.findall(source)) >= 100:
                    return "pasted", _nearby(file)
                if b"\0" not in source and any(os.fsencode(s) in source for s in spellings):
                    return "absolute", _nearby(file)
    return None
