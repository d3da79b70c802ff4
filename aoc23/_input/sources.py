"""Turns every kind of source into chunks of UTF-8."""

from __future__ import annotations

import codecs
import os

from aoc23 import _core
from aoc23._errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any, TypeAlias

    from _typeshed import ReadableBuffer, SupportsRead

    File: TypeAlias = SupportsRead[bytes] | SupportsRead[str]
    Source: TypeAlias = str | ReadableBuffer | os.PathLike[str] | File

_CHUNK_SIZE = 1 << 18  # stays in the cache between being read and being solved
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def name_of(source: Source) -> str | None:
    name = source if isinstance(source, os.PathLike) else getattr(source, "name", None)
    return os.fsdecode(name) if isinstance(name, str | bytes | os.PathLike) else None


def size_of(source: Any) -> int:  # noqa: ANN401
    """About how many bytes are to come, or 0 if that cannot be told without reading them."""
    try:
        if isinstance(source, os.PathLike):
            return os.stat(source).st_size
        if hasattr(source, "fileno"):
            return max(0, os.fstat(source.fileno()).st_size - int(source.tell()))
        return len(source) if isinstance(source, str) else memoryview(source).nbytes
    except (OSError, ValueError, TypeError, AttributeError):
        return 0


def chunks_of(source: Source) -> Generator[bytes]:
    """The first chunk holds enough to tell what kind of text this is."""
    if isinstance(source, os.PathLike):
        with open(source, "rb", buffering=0) as file:
            yield from _in_utf8(_from_file(file))
    else:
        yield from _in_utf8(_raw_chunks(source))


def _raw_chunks(source: Any) -> Iterator[bytes]:  # noqa: ANN401
    if isinstance(source, str):
        return _from_memory(source)
    try:
        view = memoryview(source)
    except TypeError:
        if hasattr(source, "read"):
            return _from_file(_bytes_under(source) or source)
        raise TypeError(
            "the source must be text, bytes, a path object or an open file, "
            f"not {type(source).__name__}"
        ) from None
    return _from_memory(view.cast("B") if view.c_contiguous and view.nbytes else view.tobytes())


def _as_bytes(chunk: str | ReadableBuffer) -> bytes:
    return chunk.encode(errors="surrogatepass") if isinstance(chunk, str) else bytes(chunk)


def _from_memory(text: str | bytes | memoryview) -> Iterator[bytes]:
    for start in range(0, len(text), _CHUNK_SIZE):
        yield _as_bytes(text[start : start + _CHUNK_SIZE])


def _bytes_under(file: File) -> File | None:
    """A BOM says more about a text file than the encoding that `open` assumed for it."""
    buffer = getattr(file, "buffer", None)
    if buffer is None or not hasattr(buffer, "peek") or (buffer.seekable() and buffer.tell()):
        return None
    head = buffer.peek(4)
    marks = (codecs.BOM_UTF8, *_UTF16_MARKS)
    return buffer if head.startswith(marks) and not head.startswith(codecs.BOM_UTF32_LE) else None


def _from_file(file: File) -> Iterator[bytes]:
    # read1 takes what a pipe has, and does not wait for more. It is looked up on the class, since
    # wrappers such as those of codecs.open pass it on to a file whose data they have read ahead.
    read = getattr(file, "read1" if hasattr(type(file), "read1") else "read")
    try:
        while chunk := read(_CHUNK_SIZE) or (_waited_for(file) and read(_CHUNK_SIZE)):
            yield _as_bytes(chunk)
    except UnicodeDecodeError as error:
        raise InputError(
            f"the file is not in {error.encoding}, as it was opened; pass its path instead"
        ) from None


def _waited_for(file: Any) -> bool:  # noqa: ANN401
    """On a non-blocking pipe an empty read need not be the end, and half an input would solve."""
    try:
        if os.get_blocking(file.fileno()):
            return False
    except (OSError, AttributeError):
        return False
    import select

    waiter = select.poll()
    waiter.register(file, select.POLLIN)
    waiter.poll()
    return True


def _in_utf8(chunks: Iterator[bytes]) -> Iterator[bytes]:
    head = b""
    while len(head) <= _core.MAX_LINE_BYTES:
        chunk = next(chunks, b"")
        if not chunk:
            break
        head += chunk
    if not head.startswith(_UTF16_MARKS):
        yield head
        yield from chunks
        return
    decoder = codecs.getincrementaldecoder("utf-16")(errors="replace")
    yield decoder.decode(head).encode()
    for chunk in chunks:
        yield decoder.decode(chunk).encode()
    yield decoder.decode(b"", final=True).encode()
