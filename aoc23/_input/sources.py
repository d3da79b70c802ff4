"""Turns every kind of source into chunks of bytes."""

import codecs
import io
import os
from collections.abc import Iterator, Sequence

from aoc23._errors import InputError

# Importing `typing` would take longer than all the rest of a plain command.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from _typeshed import ReadableBuffer as Buffer
    from _typeshed import SupportsRead

    File = SupportsRead[bytes] | SupportsRead[str]
else:
    Buffer, File = bytes | bytearray | memoryview, io.IOBase


class Loaded:
    """A puzzle that has been read, and kept its text."""

    _text: bytes
    _path: str | None


FileName = str | os.PathLike[str]
Source = str | Buffer | os.PathLike[str] | File | Sequence[str] | Sequence[bytes] | Loaded

CHUNK_SIZE = 1 << 16


def encoding_of(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return "utf-8-sig" if head.startswith(codecs.BOM_UTF8) else "utf-8"


def name_of(source: Source) -> str | None:
    if isinstance(source, Loaded):
        return source._path
    name = source if isinstance(source, os.PathLike) else getattr(source, "name", None)
    return os.fsdecode(name) if isinstance(name, str | bytes | os.PathLike) else None


def _as_bytes(chunk: str | Buffer) -> bytes:
    return chunk.encode(errors="surrogatepass") if isinstance(chunk, str) else bytes(chunk)


def chunks_of(source: Source) -> Iterator[bytes]:
    """For anything but a path."""
    if isinstance(source, Loaded):
        source = source._text
    if isinstance(source, list | tuple):
        if not all(isinstance(line, str | bytes) for line in source):
            raise TypeError("each line of the source must be a str or bytes")
        source = b"".join(_as_bytes(line).removesuffix(b"\n") + b"\n" for line in source)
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
