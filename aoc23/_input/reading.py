"""The long way to the answers, for any source.

The core alone decides what is valid. When it refuses a line above the data, and that is a title,
the line is blanked and the core asked again. So clean input pays nothing for titles.
"""

from __future__ import annotations

from itertools import chain

from aoc23 import _core
from aoc23._errors import InputError, InputWarning, clipped, decoded, located
from aoc23._input.blocks import whole_lines, whole_maze
from aoc23._input.sources import chunks_of, name_of, size_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Self, TypeVar

    from aoc23._input.sources import Source

    Result = TypeVar("Result")

_MOST_TITLES = 5
_EMPTINESS = "\ufeff \t\xa0\r\n\x1a".encode()


class Reading:
    """What came of reading one source."""

    def __init__(self, day: int, path: str | None) -> None:
        self.day = day
        self.path = path
        self.answers = (0, 0)
        self.hands = 0
        self.text = bytearray()  # if it was to be kept: UTF-8, with the titles blanked
        self.notes: list[str] = []

    def warn(self) -> Self:
        """Passes the notes on to whoever called the caller."""
        for note in self.notes:
            import warnings

            warnings.warn(note, InputWarning, stacklevel=3)
        return self

    def take_hands(self, chunks: Iterable[bytes], size: int, keep: bool) -> None:
        game = _core.open_game(size)
        for block in whole_lines(chunks):
            self.hands = self._past_titles(lambda text: _core.read_block(game, text), block)
            if keep:
                self.text += block
        self.answers = _core.finish_game(game)

    def take_maze(self, chunks: Iterable[bytes], size: int, keep: bool) -> None:
        if size > _core.MAX_MAZE_BYTES:
            raise InputError(_core.MAZE_TOO_LARGE)
        text = whole_maze(chunks)
        self.answers = self._past_titles(_core.pipe_maze, text)
        if keep:
            self.text = text

    def _past_titles(self, attempt: Callable[[bytearray], Result], text: bytearray) -> Result:
        while True:
            try:
                return attempt(text)
            except InputError as error:
                self._blank_title_or_raise(error, text)

    def _blank_title_or_raise(self, error: InputError, text: bytearray) -> None:
        from aoc23._input import guesses

        if not error._above_data:
            raise error
        start, end = error._above_data
        if cause := guesses.wrong_file(self.day, text[start : start + guesses.SAMPLE_BYTES]):
            raise InputError(cause) from None
        if not guesses.is_title(self.day, text[start:end]):
            raise error
        if len(self.notes) == _MOST_TITLES:
            error.args = (f"{error.args[0]} (at most {_MOST_TITLES} title lines are skipped)",)
            raise error
        title = clipped(decoded(text[start:end]).strip())
        self.notes.append(located(f"skipped a title line: {title}", self.path, error.line))
        text[start:end] = b" " * (end - start)


def read(day: int | None, source: Source, *, keep: bool = False) -> Reading:
    """Solves the source. Without a day, tells it from the content."""
    path, size, chunks = name_of(source), size_of(source), chunks_of(source)
    reading = Reading(day or 0, path)
    try:
        seen: list[bytes] = []
        reading.day = day or _day_of(chunks, seen)
        take = reading.take_hands if reading.day == 7 else reading.take_maze
        take(chain(seen, chunks), size, keep)
    except InputError as error:
        from aoc23._input import guesses

        if isinstance(source, str) and guesses.is_file_name(source):
            raise InputError(
                f"{source!r} looks like a file name, but a str is taken as the puzzle's text; "
                "use solve_file or load to read a file"
            ) from None
        error.path = path
        if error.line is None:  # what is missing may be what was skipped
            error._excerpt = "".join(f"\n{note}" for note in reading.notes)
        raise error.with_traceback(None) from None  # the frames in here would only distract
    finally:
        chunks.close()
    return reading


def _day_of(chunks: Iterable[bytes], seen: list[bytes]) -> int:
    from aoc23._input import guesses

    for chunk in chunks:
        seen.append(chunk)
        if sample := chunk.lstrip(_EMPTINESS):
            return guesses.day_of(sample[: guesses.SAMPLE_BYTES])
    raise InputError("the input is empty")
