"""Lets `check` tidy up when it is told to stop, as it can after Ctrl-C."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn


class Terminated(BaseException):
    """This process got TERM."""


def _raise_terminated(*_: object) -> NoReturn:
    raise Terminated


@contextmanager
def tidying_up_on_term() -> Iterator[None]:
    """Turns TERM into an exception inside the block, and then dies of that signal after all."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not is_main_thread or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGTERM, _raise_terminated)
    try:
        yield
    except Terminated:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTERM)
        raise
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
