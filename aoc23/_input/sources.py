"""Turns every kind of source into chunks of bytes."""

import codecs
import io
import os
from collections.abc import Iterator, Sequence

from aoc23 import _core
from aoc23._errors import InputError
from aoc23._puzzle import Puzzle
from aoc23._text import clipped

# Importing `typing` would take longer than all the rest of a plain command.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from _typeshed import ReadableBuffer as Buffer
    from _typeshed import SupportsRead

    File = SupportsRead[bytes] | SupportsRead[str]
else:
    Buffer, File = bytes | bytearray | memoryview, io.IOBase


FileName = str | os.PathLike[str]
Source = str | Buffer | os.PathLike[str] | File | Sequence[str] | Sequence[bytes] | Puzzle

CHUNK_SIZE = 1 << 16


def encoding_of(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return "utf-8-sig" if head.startswith(codecs.BOM_UTF8) else "utf-8"


def name_of(source: Source) -> str | None:
    """For anything but a path."""
    if isinstance(source, Puzzle):
        return source.path
    name = getattr(source, "name", None)
    if hasattr(source, "read") and isinstance(name, str | bytes | os.PathLike):
        return os.fsdecode(name)
    return None  # the name of a pandas Series is not that of a file


def _as_bytes(chunk: str | Buffer) -> bytes:
    return chunk.encode(errors="surrogatepass") if isinstance(chunk, str) else bytes(chunk)


def _is_array_of_strings(source: object) -> bool:
    """NumPy or pandas. Their buffers hold padding or pointers, but for a row of single bytes."""
    dtype = getattr(source, "dtype", None)
    if getattr(dtype, "kind", None) not in ("U", "S", "O", "T"):
        return False
    return (str(dtype), getattr(source, "ndim", None)) != ("|S1", 1)


def _as_line(line: "Any") -> bytes:  # noqa: ANN401
    text = _joined_characters(line) if isinstance(line, list | tuple) else line
    if isinstance(text, str | bytes):
        return _as_bytes(text)
    raise TypeError(
        "each line of the source must be a str, bytes or a row of single characters, "
        f"but one is {clipped(repr(line))}"
    )


def _joined_characters(items: "Sequence[Any]") -> str | bytes | None:
    """Returns None unless each item is a single character."""
    try:
        joined: str | bytes = (items[0][:0] if items else "").join(items)
    except (TypeError, LookupError, AttributeError):
        return None
    return joined if len(joined) <= len(items) else None


def text_of_lines(lines: "Sequence[Any]") -> bytes | bytearray:
    """They may also be rows of characters, or all the characters of a text."""
    if lines and isinstance(lines[0], str | bytes) and len(lines[0]) <= 1:
        lines = [whole] if (whole := _joined_characters(lines)) else lines
    try:
        return _core.join_lines(lines)
    except (TypeError, UnicodeError):
        return _core.join_lines(list(map(_as_line, lines)))


def _lines_in(array: "Any") -> "Any":  # noqa: ANN401
    """A row of single characters lies in memory just as one string of that length does."""
    if getattr(array, "ndim", 0) == 2 and array.size and array.dtype in ("U1", "S1"):
        array = array.copy().view(f"{array.dtype.kind}{array.shape[1]}").ravel()
    return array.tolist()


def chunks_of(source: Source) -> Iterator[bytes]:
    """For anything but a path."""
    if isinstance(source, Puzzle):
        source = source._text
    if _is_array_of_strings(source):
        source = _lines_in(source)
    if isinstance(source, list | tuple):
        source = text_of_lines(source)
    text: str | bytes | memoryview
    try:
        text = source if isinstance(source, str) else _flat(memoryview(source))  # type: ignore[arg-type]
    except TypeError:
        if hasattr(source, "read"):
            return _from_file(source)  # type: ignore[arg-type]
        raise TypeError(
            "the source must be text, bytes, a list of lines, a path object or an open file, "
            f"not {type(source).__name__}"
        ) from None
    return (_as_bytes(text[at : at + CHUNK_SIZE]) for at in range(0, len(text), CHUNK_SIZE))


def _flat(view: memoryview) -> memoryview | bytes:
    return view.cast("B") if view.c_contiguous and view.nbytes else view.tobytes()


def _from_file(file: File) -> Iterator[bytes]:
    # On a non-blocking pipe an empty read need not be the end, and half an input would solve.
    try:
        must_wait = not os.get_blocking(descriptor := file.fileno())  # type: ignore[union-attr]
    except (OSError, AttributeError):
        must_wait = False
    try:
        if must_wait:
            os.set_blocking(descriptor, True)
        file = _bytes_under(file) or file
        while chunk := file.read(CHUNK_SIZE):
            yield _as_bytes(chunk)
    except UnicodeDecodeError as error:
        raise InputError(
            f"the file is not in {error.encoding}, as it was opened; pass its path instead"
        ) from None
    finally:
        if must_wait:
            os.set_blocking(descriptor, False)


def _bytes_under(file: File) -> File | None:
    """A BOM says more about a text file than the encoding that `open` assumed for it."""
    buffer = getattr(file, "buffer", None)
    if not isinstance(buffer, io.BufferedReader | io.BufferedRandom) or (
        buffer.seekable() and buffer.tell()
    ):
        return None
    head = buffer.peek(4)
    return None if encoding_of(head) == "utf-8" or head.startswith(codecs.BOM_UTF32_LE) else buffer
