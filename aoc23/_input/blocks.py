"""Joins and cuts chunks into what the core takes, and stops early where a limit is passed."""

from __future__ import annotations

from aoc23 import _core

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

_BLANK_BYTES = " \t\xa0".encode()
_UNCOUNTED = len("\ufeff\r".encode())  # bytes that a line may have on top of its limit


def _after_last_line_end(text: bytes | bytearray, end: int) -> int:
    after_feed = text.rfind(b"\n") + 1
    return max(after_feed, text.rfind(b"\r", after_feed, end) + 1)


def whole_lines(chunks: Iterable[bytes]) -> Iterator[bytearray]:
    """Day 7: blocks that end where a line does."""
    block = bytearray()
    for chunk in chunks:
        block += chunk
        cut = _after_last_line_end(block, -1)  # a last CR may be half of a CRLF
        if len(block) - cut > _core.MAX_LINE_BYTES + _UNCOUNTED:
            break  # the core will refuse that line
        if cut:
            rest = block[cut:]
            del block[cut:]
            yield block
            block = rest
    yield block


def whole_maze(chunks: Iterable[bytes]) -> bytearray:
    """Day 10: all of the text, or enough of it for the core to refuse."""
    text = bytearray()
    row = 0  # tiles since the last line end
    for chunk in chunks:
        text += chunk
        cut = _after_last_line_end(chunk, len(chunk))
        row = (0 if cut else row) + len(chunk[cut:].translate(None, _BLANK_BYTES))
        if row > _core.MAX_SIDE + _UNCOUNTED or len(text) > _core.MAX_MAZE_BYTES:
            break
    return text
