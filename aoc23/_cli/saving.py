"""The rules of every `-o`: whole or not at all, and never over the input or a read-only file."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from aoc23._cli.streams import CommandError
from aoc23._text import printable


def refuse_input_as(output: str, name: str) -> None:
    with suppress(OSError, AttributeError):
        source = os.fstat(sys.stdin.fileno()) if name == "-" else os.stat(name)
        if os.path.samestat(source, os.stat(output)):
            raise CommandError("-o would write over the input", status=2)


@contextmanager
def saving(name: str) -> Iterator[TextIO]:
    """Gives a draft beside the file, where it gets that folder's usual permissions."""
    target = os.path.realpath(name)  # keeps a link a link
    draft = os.path.join(os.path.dirname(target), f".aoc23-{os.urandom(6).hex()}")
    try:
        mode = os.stat(target).st_mode if os.path.exists(target) else None
        if mode is not None and not os.path.isfile(target):
            raise OSError("it is not an ordinary file")
        if mode is not None and not (mode & 0o222 and os.access(target, os.W_OK)):
            raise OSError(errno.EACCES, "it is read-only")
        with open(draft, "x", encoding="utf-8", errors="surrogateescape", newline="") as file:
            yield file
        if mode is not None:
            os.chmod(draft, mode)
        os.replace(draft, target)
    except OSError as error:
        raise CommandError(f"cannot write {printable(name)}: {error.strerror or error}") from None
    finally:
        with suppress(OSError):
            os.remove(draft)
