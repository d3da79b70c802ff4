"""Joins and cuts chunks into what the core takes, and stops early where a limit is passed."""

from collections.abc import Iterable, Iterator

from aoc23 import _core

BLANKS = "\ufeff \t\xa0\r\n\x1a".encode()

_HEAD_BYTES = 1 << 15  # room for any titles, and more than a real input has
_MOST_BLANK_BYTES = 1 << 22
_UNCOUNTED = len("\ufeff\r".encode())  # bytes that a line may have on top of its limit
_NO_TILE_STARTS = b' \t,;"' + bytes(range(0x80, 0xC3))  # and the later bytes of a character


def head_of(chunks: Iterator[bytes]) -> tuple[bytes, bool]:
    """Enough of the text to tell what it is, and whether that is all of it."""
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) > _HEAD_BYTES and (
            len(head.lstrip(BLANKS)) > _HEAD_BYTES or len(head) > _MOST_BLANK_BYTES
        ):
            return head, False
    return head, True


def _after_last_line_end(text: bytes | bytearray, end: int) -> int:
    after_feed = text.rfind(b"\n") + 1
    return max(after_feed, text.rfind(b"\r", after_feed, end) + 1)


def whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Day 7: blocks that end where a line does."""
    rest = b""
    for chunk in chunks:
        rest += chunk
        cut = _after_last_line_end(rest, -1)  # a last CR may be half of a CRLF
        if len(rest) - cut > _core.MAX_LINE_BYTES + _UNCOUNTED:
            break  # the core will refuse that line
        if cut:
            yield rest[:cut]
            rest = rest[cut:]
    yield rest


def whole_maze(chunks: Iterable[bytes]) -> bytearray:
    """Day 10: all of the text, or enough of it for the core to refuse."""
    text = bytearray()
    row = 0  # tiles since the last line end
    for chunk in chunks:
        text += chunk
        cut = _after_last_line_end(chunk, len(chunk))
        row = (0 if cut else row) + len(chunk[cut:].translate(None, _NO_TILE_STARTS))
        if row > _core.MAX_SIDE + _UNCOUNTED or len(text) > _core.MAX_MAZE_BYTES:
            break
    return text
