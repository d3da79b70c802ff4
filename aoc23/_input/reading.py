"""The one way from any source to its answers.

The core alone decides what is valid. Titles and wrong files are looked for only once it has refused
a text, or if the text is so long that looking costs nothing. Their modules are imported only then,
because they need `re`.
"""

import codecs
import os
from collections.abc import Iterator
from itertools import chain

from aoc23 import _core
from aoc23._errors import InputError
from aoc23._input.blocks import head_of, whole_lines, whole_maze
from aoc23._input.sources import CHUNK_SIZE, FileName, Source, chunks_of, encoding_of, name_of
from aoc23._puzzle import Reading as Reading


def read(day: int, source: Source, *, keep: bool = False) -> Reading:
    """Solves the source. With `keep`, the result has all that the views need."""
    if isinstance(source, os.PathLike):
        return read_file(day, source, keep=keep)
    if keep and type(source) is bytes and (reading := _if_clean(day, None, source, keep)):
        return reading
    try:
        return _read(day, chunks_of(source), name_of(source), keep)
    except InputError:
        from aoc23._input.refusals import is_file_name

        if isinstance(source, str) and is_file_name(source):
            raise InputError(
                f"{source!r} looks like a file name or a link, but a str is taken as the puzzle's "
                "text; use solve_file or load to read a file"
            ) from None
        raise


def read_file(day: int | None, path: FileName, *, keep: bool = False) -> Reading:
    """Solves the file. Without a day, tells it from the content."""
    name = os.fsdecode(path)
    if "\n" in name and not os.path.exists(name):
        raise ValueError("this is text, not a file name; pass it to solve, CamelCards or PipeMaze")
    with open(name, "rb", buffering=0) as file:
        head = file.read(CHUNK_SIZE)
        if more := head and file.read(CHUNK_SIZE):
            chunks = chain([head, more], iter(lambda: file.read(CHUNK_SIZE), b""))
            return _read(day, chunks, name, keep)
    reading = day and _if_clean(day, name, head, keep)
    return reading or _read(day, iter([head]), name, keep, is_refused=bool(day))


def _if_clean(day: int, path: str | None, text: bytes, keep: bool) -> Reading | None:
    """Most inputs need nothing but the core."""
    try:
        return _solve(day, path, [], text, keep)
    except InputError:
        return None


def _read(
    day: int | None, chunks: Iterator[bytes], path: str | None, keep: bool, is_refused: bool = False
) -> Reading:
    head = b""
    try:
        head, is_all = head_of(chunks)
        if encoding_of(head) == "utf-16":
            chunks = map(str.encode, codecs.iterdecode(chain([head], chunks), "utf-16", "replace"))
            head, is_all = head_of(chunks)
        if day is None:
            from aoc23._input.lines import day_of

            day = day_of(head)
        if is_all:
            reading = None if is_refused else _if_clean(day, path, head, keep)
            return reading or _solve_titled(day, path, head, keep)
        return _solve_long(day, path, head, chunks, keep)
    except InputError as refusal:
        from aoc23._input.refusals import explained

        error = explained(refusal, day, head)
        error.path = path
        raise error.with_traceback(None) from None  # the frames in here would only distract


def _solve_titled(day: int, path: str | None, text: bytes, keep: bool) -> Reading:
    from aoc23._input.words import without_titles

    text, notes = without_titles(day, path, text)
    return _solve(day, path, notes, text, keep)


def _solve_long(
    day: int, path: str | None, head: bytes, rest: Iterator[bytes], keep: bool
) -> Reading:
    from aoc23._input.words import without_titles

    if day == 10 and path and os.path.isfile(path) and os.path.getsize(path) > _core.MAX_MAZE_BYTES:
        raise InputError(_core.MAZE_TOO_LARGE)
    head, notes = without_titles(day, path, head)
    chunks = chain([head], rest)
    if keep:
        text = b"".join(whole_lines(chunks)) if day == 7 else bytes(whole_maze(chunks))
        return _solve(day, path, notes, text, keep)
    if day == 10:
        return Reading(day, path, notes, _core.pipe_maze(whole_maze(chunks)))
    game = _core.open_game()
    for block in whole_lines(chunks):
        _core.read_block(game, block)
    return Reading(day, path, notes, _core.finish_game(game))


def _solve(day: int, path: str | None, notes: list[str], text: bytes, keep: bool) -> Reading:
    if not keep:
        answers = _core.camel_cards(text) if day == 7 else _core.pipe_maze(text)
        return Reading(day, path, notes, answers, text)
    if day == 7:
        game = _core.deal(text)
        return Reading(day, path, notes, _core.finish_game(game), text, game)
    maze = _core.open_maze(text)
    return Reading(day, path, notes, _core.outline(maze)["answers"], text, maze)
