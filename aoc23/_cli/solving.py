"""`aoc23 DAY FILE ...`: the answers for each file."""

import os
import sys
from collections.abc import Callable, Iterable

from aoc23._cli.streams import complain, say
from aoc23._errors import InputError
from aoc23._input.reading import Reading, read, read_file
from aoc23._text import printable

DAYS = {"7": 7, "07": 7, "day7": 7, "day07": 7, "10": 10, "day10": 10}


def expanded(names: list[str]) -> list[str]:
    """On Windows the shell leaves patterns such as day7*.txt to the program."""
    if os.name != "nt" or not {"*", "?"}.intersection("".join(names)):
        return names
    import glob

    files = []
    for name in names:
        files += sorted(glob.glob(name.replace("[", "[[]"))) or [name]
    return files


def _read_named(day: int, name: str, keep: bool) -> Reading:
    if name != "-":
        return read_file(day, name, keep=keep)
    if sys.stdin is None:
        raise OSError("standard input is closed")
    return read(day, sys.stdin.buffer, keep=keep)


def complain_of(name: str, error: OSError | ValueError | MemoryError) -> int:
    """Says why an input cannot be had, and returns the exit status."""
    if isinstance(error, InputError):
        complain(str(error))
    elif isinstance(error, MemoryError):
        complain(f"{printable(name)}: out of memory")
    else:
        complain(f"{printable(name)}: cannot read it: {getattr(error, 'strerror', 0) or error}")
    return 1


def solve_files(
    day: int,
    names: list[str],
    part: int | None = None,
    *,
    as_json: bool = False,
    view: Callable[[Reading], Iterable[str]] | None = None,
) -> int:
    """Returns the exit status. `view` gives lines to print above a file's answers."""
    status = 0
    gap: list[str] = []
    for name in names:
        try:
            reading = _read_named(day, name, keep=view is not None)
        except (OSError, ValueError, MemoryError) as error:
            status = complain_of(name, error)
            continue
        for note in reading.all_notes():
            complain(note)
        heading = [*gap, f"{printable(name)}:"] if len(names) > 1 and not as_json else []
        shown = view(reading) if view else []
        if not (say(heading) and say(shown) and say(_answers(name, reading, part, as_json))):
            break
        gap = [""]
    return status


def _answers(name: str, reading: Reading, part: int | None, as_json: bool) -> list[str]:
    answers = {number: reading.answers[number - 1] for number in ([part] if part else [1, 2])}
    if as_json:
        import json

        named = {f"part{number}": answer for number, answer in answers.items()}
        return [json.dumps({"file": name, "day": reading.day, **named})]
    return [str(a) if part else f"Part {number}: {a}" for number, a in answers.items()]
