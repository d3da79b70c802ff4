"""`--show` and `-o`."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain
from typing import IO

from aoc23._cards import CamelCards
from aoc23._cli.console import Failure, can_print, wants_color
from aoc23._errors import printable
from aoc23._input.reading import Reading
from aoc23._maze import PipeMaze
from aoc23._views import drawing, tables


def unfit(output: str, day: int, names: list[str]) -> str | None:
    """Says why `-o` cannot be done as asked."""
    if len(names) > 1:
        return "-o takes one input"
    suffix, result = (".csv", "ranking") if day == 7 else (".png", "picture")
    if not output.lower().endswith(suffix):
        return f"day {day} saves its {result} as a {suffix} file; name one for -o"
    with suppress(OSError, AttributeError):
        source = os.fstat(sys.stdin.fileno()) if names[0] == "-" else os.stat(names[0])
        if os.path.samestat(source, os.stat(output)):
            return "-o would write over the input"
    return None


def present(
    reading: Reading, *, part: int | None, show: bool, ascii: bool, output: str | None
) -> Iterable[str]:
    """Saves the output file, if there is one, and returns the lines to show."""
    if reading.day == 7:
        cards = CamelCards._from_reading(reading)
        if output:
            lines = tables.csv_lines(cards.ranking(jokers=part == 2))
            _save(output, lambda file: file.writelines(f"{line}\n".encode() for line in lines))
        return tables.ranking_lines(cards, part, color=wants_color()) if show else []

    maze = PipeMaze._from_reading(reading)
    if output:
        try:
            picture = maze.image()
        except ImportError as error:
            raise Failure(str(error)) from None
        _save(output, lambda file: picture.save(file, "PNG"))
    ascii = ascii or not can_print(drawing.BOX_CHARACTERS)
    rows = drawing.draw_maze(maze, ascii=ascii, color=wants_color())
    return chain(rows, ["", drawing.maze_legend(ascii=ascii, color=wants_color())]) if show else []


def _save(name: str, write: Callable[[IO[bytes]], None]) -> None:
    """The file appears whole or not at all."""
    target = os.path.realpath(name)  # keeps a link a link
    try:
        if os.path.exists(target) and not os.path.isfile(target):
            raise OSError("it is not an ordinary file")
        with tempfile.TemporaryDirectory(prefix=".aoc23-", dir=os.path.dirname(target)) as folder:
            draft = os.path.join(folder, "draft")
            with open(draft, "wb") as file:
                write(file)
            with suppress(FileNotFoundError):
                os.chmod(draft, os.stat(target).st_mode)
            os.replace(draft, target)
    except OSError as error:
        raise Failure(f"cannot write {printable(name)}: {error.strerror or error}") from None
