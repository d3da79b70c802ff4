"""Runs a function once, and holds back what it prints and displays."""

import io
import numbers
import sys
import threading
import traceback
from bdb import BdbQuit
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from types import TracebackType
from typing import Any, TextIO

from aoc23_check.inputs import Saved
from aoc23_check.project.project_copy import ProjectCopy
from aoc23_check.running.outcome import Ending, Outcome, Transcript
from aoc23_check.running.watchdog import Overdue, stopped_after
from aoc23_check.sandbox.audit import release_threads, this_thread_held

_LARGEST_ANSWER = 10**98
_DEBUGGER_MODULES = ("pdb", "cmd", "IPython.core.debugger")

# All threads share sys.stdout and the working folder, so only one function runs at a time.
_one_at_a_time = threading.Lock()
_running_thread: set[int] = set()
_held_streams: dict[str, TextIO] = {}  # by their names in `sys`, while a function runs


def is_inside_function() -> bool:
    return threading.get_ident() in _running_thread


class _StandIn:
    """Stands in for a stream. A debugger gets the real one, as does a logger after the run."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._real = getattr(sys, name)

    def __getattr__(self, attribute: str) -> object:
        if sys._getframe(1).f_globals.get("__name__") in _DEBUGGER_MODULES:
            return getattr(self._real, attribute)
        return getattr(_held_streams.get(self._name, self._real), attribute)


@contextmanager
def _held_in(name: str, transcript: Any) -> Iterator[Any]:  # noqa: ANN401
    stream = io.TextIOWrapper(transcript, "utf-8", "replace", write_through=True)
    _held_streams[name] = stream
    try:
        yield _StandIn(name)
    finally:
        del _held_streams[name]
        with suppress(ValueError):  # the function has closed it
            stream.detach()  # or else it would close a buffer that the function has kept


@contextmanager
def _output_into(printed: Transcript, complained: Transcript) -> Iterator[None]:
    with _one_at_a_time, ExitStack() as stack:
        stack.enter_context(redirect_stdout(stack.enter_context(_held_in("stdout", printed))))
        stack.enter_context(redirect_stderr(stack.enter_context(_held_in("stderr", complained))))
        if capture := sys.modules.get("IPython.utils.capture"):
            stack.enter_context(capture.capture_output(stdout=False, stderr=False))
        _running_thread.add(threading.get_ident())
        stack.callback(_running_thread.clear)
        yield


@contextmanager
def _held_to(copy: ProjectCopy | None) -> Iterator[None]:
    with ExitStack() as stack:
        if copy:
            stack.enter_context(chdir(copy.of(copy.folder)))
            stack.enter_context(this_thread_held(copy.scratch))
        yield


def _number_as_text(number: Any) -> str:  # noqa: ANN401
    """Returns an empty str for anything that cannot be an answer."""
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


def _own_frames_of(error: BaseException) -> TracebackType | None:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    return frames


@dataclass(frozen=True, eq=False)
class Function:
    function: Callable[[Any], object]
    copy: ProjectCopy | None = None  # of the project, if the function runs in the sandbox

    @contextmanager
    def in_the_sandbox(self) -> Iterator["Function"]:
        with ExitStack() as stack:
            with _one_at_a_time:  # or else the working folder may be the copy of another check
                copy = stack.enter_context(ProjectCopy(Path.cwd().resolve()))
            stack.callback(release_threads, copy.scratch)
            yield replace(self, copy=copy)

    def _call(self, text: str) -> object:
        try:
            return self.function(text)
        except SystemExit as ending:
            if ending.code:
                raise
            return None

    def _as_text(self, output: object) -> str:
        return self.copy.with_real_names(str(output)) if self.copy else str(output)

    def run(self, given: Saved, limit: float) -> Outcome:
        printed = Transcript()
        complained = Transcript()
        try:
            with _output_into(printed, complained), _held_to(self.copy), stopped_after(limit):
                result = self._call(given.text)
        except Overdue:
            return Outcome(self._as_text(printed), ending=Ending.TIMED_OUT, time_limit=limit)
        except BdbQuit:
            raise
        except (Exception, SystemExit) as error:
            frames = _own_frames_of(error)
            trace = "".join(traceback.format_exception(type(error), error, frames))
            streams = self._as_text(printed), self._as_text(trace)
            name = type(error).__name__
            return Outcome(*streams, Ending.CRASHED, exception=name, traceback=frames)
        if result is None:
            return Outcome(self._as_text(printed), self._as_text(complained))
        return _outcome_of(result)
