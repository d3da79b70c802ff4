"""Runs a function once, and holds back what it prints and displays."""

import io
import numbers
import sys
import threading
import traceback
from bdb import BdbQuit
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, TextIO

from aoc23._debug.running.inputs import Saved
from aoc23._debug.running.outcome import Ending, Outcome, Transcript
from aoc23._debug.running.watchdog import Overdue, stopped_after

_LARGEST_ANSWER = 10**98
_DEBUGGER_MODULES = ("pdb", "cmd", "IPython.core.debugger")

# All threads share sys.stdout, so only one function runs at a time. This has its thread and stream.
_one_at_a_time = threading.Lock()
_running: dict[int, TextIO] = {}


def is_inside_function() -> bool:
    return threading.get_ident() in _running


class _Stdout:
    """Stands in for sys.stdout. A debugger gets the real one, as does a logger after the run."""

    def __init__(self, real: TextIO) -> None:
        self._real = real

    def __getattr__(self, name: str) -> object:
        if sys._getframe(1).f_globals.get("__name__") in _DEBUGGER_MODULES:
            return getattr(self._real, name)
        return getattr(next(iter(_running.values()), self._real), name)


@contextmanager
def _output_into(transcript: Any) -> Iterator[None]:  # noqa: ANN401
    stream = io.TextIOWrapper(transcript, "utf-8", "replace", write_through=True)
    with _one_at_a_time, redirect_stdout(_Stdout(sys.stdout)), ExitStack() as stack:  # type: ignore[type-var]
        if capture := sys.modules.get("IPython.utils.capture"):
            stack.enter_context(capture.capture_output(stdout=False, stderr=False))
        _running[threading.get_ident()] = stream
        try:
            yield
        finally:
            _running.clear()
            with suppress(ValueError):  # the function has closed it
                stream.detach()  # or else it would close a buffer that the function has kept


def _number_as_text(number: Any) -> str:  # noqa: ANN401
    """Empty for anything that cannot be an answer."""
    if isinstance(number, str):
        return number
    is_number = isinstance(number, numbers.Real | Decimal) and number == number  # and not NaN
    if not is_number or abs(number) > _LARGEST_ANSWER:
        return ""
    return str(int(number)) if number % 1 == 0 else f"{float(number):.9f}"


def _outcome_of(result: Any) -> Outcome:  # noqa: ANN401
    if hasattr(result, "tolist"):  # NumPy's and pandas's
        result = result.tolist()
    if isinstance(result, tuple | list) and len(result) == 2:
        return Outcome(
            "Part 1: {}\nPart 2: {}".format(*map(_number_as_text, result)), returned=True
        )
    return Outcome(_number_as_text(result), returned=not isinstance(result, str))


@dataclass(frozen=True, eq=False)
class Function:
    function: Callable[[Any], object]

    def run(self, given: Saved, limit: float) -> Outcome:
        printed = Transcript()
        try:
            with _output_into(printed), stopped_after(limit):
                result = self.function(given.text)
        except Overdue:
            return Outcome(str(printed), "", Ending.TIMED_OUT, f"timed out after {limit:.3g} s")
        except BdbQuit:
            raise
        except (Exception, SystemExit) as error:
            frames = error.__traceback__ and error.__traceback__.tb_next
            trace = "".join(traceback.format_exception(type(error), error, frames))
            trouble = f"raised {type(error).__name__}"
            return Outcome(str(printed), trace, Ending.CRASHED, trouble, traceback=frames)
        return Outcome(str(printed)) if result is None else _outcome_of(result)
