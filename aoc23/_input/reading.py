"""The one way from any source to its answers.

The core alone decides what is valid. Titles and wrong files are looked for only once it has refused
a text, or if the text is so long that looking costs nothing.
"""

import codecs
import os
from collections.abc import Iterable, Iterator
from itertools import chain

from aoc23 import _core
from aoc23._errors import InputError, InputWarning, located
from aoc23._input.blocks import head_of, whole_lines, whole_maze
from aoc23._input.damage import damage_to
from aoc23._input.sources import CHUNK_SIZE, FileName, Source, chunks_of, encoding_of, name_of


class Reading:
    """What came of reading one source."""

    answers: tuple[int, int]
    text = b""  # in UTF-8, with the titles blanked; of a long one, only if it was to be kept
    notes: tuple[str, ...] = ()
    opened: "_core.Game | _core.Maze"  # if it was to be kept

    def __init__(self, day: int, path: str | None) -> None:
        self.day, self.path = day, path

    def warn(self) -> "Reading":
        """Passes the notes on to whoever called the caller."""
        for note in self.notes:
            import warnings

            warnings.warn(note, InputWarning, stacklevel=3)
        return self

    def doubt(self) -> str | None:
        """Says if this is nearly the puzzle's input, and so probably a damaged copy of it."""
        if self.day != 7 or not 0 < len(self.text) < CHUNK_SIZE:
            return None
        damage = damage_to(memoryview(_core.bids(_core.deal(self.text))).cast("I").tolist())
        return damage and located(damage, self.path, None)

    def all_notes(self) -> list[str]:
        return [*self.notes, *filter(None, [self.doubt()])]

    def _solve_whole(self, text: bytes, keep: bool) -> None:
        self.text = text
        if not keep:
            self.answers = _core.camel_cards(text) if self.day == 7 else _core.pipe_maze(text)
        elif self.day == 7:
            self.opened = game = _core.deal(text)
            self.answers = _core.finish_game(game)
        else:
            self.opened = maze = _core.open_maze(text)
            self.answers = _core.outline(maze)[0]

    def _solve_long(self, chunks: Iterable[bytes], keep: bool) -> None:
        if keep:
            self._solve_whole(
                b"".join(whole_lines(chunks) if self.day == 7 else [whole_maze(chunks)]), keep
            )
        elif self.day == 7:
            game = _core.open_game()
            for block in whole_lines(chunks):
                _core.read_block(game, block)
            self.answers = _core.finish_game(game)
        else:
            self.answers = _core.pipe_maze(whole_maze(chunks))

    def _without_titles(self, head: bytes) -> bytes:
        from aoc23._input.lines import without_titles

        head, titles = without_titles(self.day, head)
        self.notes = tuple(located(f"skipped a title line: {t}", self.path, n) for n, t in titles)
        return head

    def solve(self, head: bytes, rest: Iterable[bytes] | None, keep: bool) -> None:
        if rest is not None:
            return self._solve_long(chain([self._without_titles(head)], rest), keep)
        try:
            return self._solve_whole(head, keep)
        except InputError:
            head = self._without_titles(head)
            if not self.notes:
                raise
        return self._solve_whole(head, keep)


def _read(day: int | None, chunks: Iterator[bytes], path: str | None, keep: bool) -> Reading:
    head = b""
    try:
        head, is_all = head_of(chunks)
        if encoding_of(head) == "utf-16":
            chunks = map(str.encode, codecs.iterdecode(chain([head], chunks), "utf-16", "replace"))
            head, is_all = head_of(chunks)
        reading = Reading(day or _day_of(head), path)
        if not is_all and reading.day == 10 and path and _size_of(path) > _core.MAX_MAZE_BYTES:
            raise InputError(_core.MAZE_TOO_LARGE)
        reading.solve(head, None if is_all else chunks, keep)
    except InputError as refusal:
        from aoc23._input.lines import wrong_file

        cause = head and wrong_file(day, head)
        error = InputError(cause) if cause else refusal
        error.path = path
        raise error.with_traceback(None) from None  # the frames in here would only distract
    return reading


def _size_of(path: str) -> int:
    return os.path.getsize(path) if os.path.isfile(path) else 0


def _day_of(head: bytes) -> int:
    from aoc23._input.lines import day_of

    if day := day_of(head):
        return day
    raise InputError("cannot tell which day this is" if head else "the input is empty")


def read_file(day: int | None, path: FileName, *, keep: bool = False) -> Reading:
    """Solves the file. Without a day, tells it from the content."""
    name = os.fsdecode(path)
    if "\n" in name and not os.path.exists(name):
        raise ValueError("this is text, not a file name; pass it to solve, CamelCards or PipeMaze")
    with open(name, "rb", buffering=0) as file:
        return _read(day, iter(lambda: file.read(CHUNK_SIZE), b""), name, keep)


def read(day: int, source: Source, *, keep: bool = False) -> Reading:
    if isinstance(source, os.PathLike):
        return read_file(day, source, keep=keep)
    try:
        return _read(day, chunks_of(source), name_of(source), keep)
    except InputError:
        from aoc23._input.lines import is_file_name

        if isinstance(source, str) and is_file_name(source):
            raise InputError(
                f"{source!r} looks like a file name or a link, but a str is taken as the puzzle's "
                "text; use solve_file or load to read a file"
            ) from None
        raise
