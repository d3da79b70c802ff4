"""The standard streams, which may be closed, full or unable to encode what is written."""

import errno
import io
import os
import sys
from collections.abc import Iterable


class CommandError(Exception):
    """Ends the command with a one-line message."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _silence(descriptor: int) -> None:
    """Otherwise Python would try again to flush the stream on exit, and print why it cannot."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def say(lines: Iterable[str]) -> bool:
    """Prints results. Returns whether anyone is still reading them."""
    if sys.stdout is None:
        raise CommandError("cannot write the output: standard output is closed")
    try:
        sys.stdout.writelines(f"{line}\n" for line in lines)
        sys.stdout.flush()
    except OSError as error:
        _silence(sys.stdout.fileno())
        if error.errno == errno.EPIPE or (error.errno, os.name) == (errno.EINVAL, "nt"):
            return False
        raise CommandError(f"cannot write the output: {error.strerror}") from None
    return True


def complain(message: str) -> None:
    try:
        if sys.stderr:
            print(message, file=sys.stderr, flush=True)
    except OSError:
        _silence(sys.stderr.fileno())


def terminal_width() -> int | None:
    try:
        return os.get_terminal_size(sys.stdout.fileno()).columns or None
    except (OSError, AttributeError):
        return None


def wants_color() -> bool:
    unwanted = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return bool(sys.stdout and sys.stdout.isatty()) and not unwanted and _heeds_escape_codes()


def _heeds_escape_codes() -> bool:
    """The classic console of Windows does so only when asked."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno())), ctypes.c_ulong()
        kernel, virtual_terminal = ctypes.windll.kernel32, 4
        known = kernel.GetConsoleMode(handle, ctypes.byref(mode))
        return bool(known and kernel.SetConsoleMode(handle, mode.value | virtual_terminal))
    return True


def can_print(text: str) -> bool:
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "ascii")
    except UnicodeEncodeError:
        return False
    return True
