"""The two kinds of solver, a function and a command: how an input gets in, and what comes out."""

import ctypes
import io
import numbers
import os
import shutil
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, ClassVar, TextIO

from aoc23._debug.running.command import run_process
from aoc23._debug.running.outcome import Output, Transcript
from aoc23._debug.running.project_copy import Scratch
from aoc23._text import clipped

_LARGEST_ANSWER = 10**98


class _Switchboard:
    """Stands in for sys.stdout, and sends what a solver prints to its own thread's transcript.

    Whoever keeps a reference to it, as a logger does, reaches the real stream afterwards.
    """

    _lines: ClassVar[dict[int, TextIO]] = {}
    _lock = threading.Lock()

    def __init__(self, real: TextIO) -> None:
        self._real = real

    def __getattr__(self, name: str) -> object:
        return getattr(self._lines.get(threading.get_ident(), self._real), name)

    @classmethod
    @contextmanager
    def connected_to(cls, transcript: Transcript) -> Iterator[None]:
        with cls._lock:
            cls._lines[threading.get_ident()] = io.TextIOWrapper(
                transcript,  # type: ignore[type-var]
                "utf-8",
                "replace",
                write_through=True,
            )
            board = sys.stdout = sys.stdout if isinstance(sys.stdout, cls) else cls(sys.stdout)
        try:
            yield
        finally:
            with cls._lock:
                with suppress(ValueError):  # left attached, it would close a buffer that was kept
                    cls._lines.pop(threading.get_ident()).detach()  # type: ignore[attr-defined]
                if not cls._lines:
                    sys.stdout = board._real


class _Overdue(BaseException):
    """Raised inside a function that is past its time."""


@contextmanager
def _stopped_after(seconds: float) -> Iterator[None]:
    """Unlike a signal, this works in any thread and on Windows. It cannot stop a call into C."""
    thread, done = ctypes.c_ulong(threading.get_ident()), threading.Event()

    def stop() -> None:
        if not done.wait(min(seconds, threading.TIMEOUT_MAX)):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(_Overdue))

    watchdog = threading.Thread(target=stop, daemon=True)
    watchdog.start()
    try:
        yield
    finally:
        done.set()
        watchdog.join()


@dataclass(frozen=True)
class Function:
    function: Callable[[Any], object]
    part: int

    def given(self, argument: object) -> "Function":
        """The same function, with this in place of any text."""
        return Function(lambda _: self.function(argument), self.part)

    def run(self, text: str, encoding: str, limit: float) -> Output:
        printed = Transcript()
        try:
            with _Switchboard.connected_to(printed), _stopped_after(limit):
                result = self.function(text)
        except _Overdue:
            return Output(str(printed), "", f"timed out after {limit:.3g} s", timed_out=True)
        except (Exception, SystemExit) as error:
            frames = error.__traceback__.tb_next if error.__traceback__ else None
            report = "".join(traceback.format_exception(type(error), error, frames))
            return Output(str(printed), report, f"raised {type(error).__name__}")
        return Output(str(printed)) if result is None else self._output_of(result)

    def _output_of(self, result: object) -> Output:
        if hasattr(result, "tolist"):  # NumPy's and pandas's
            result = result.tolist()
        if isinstance(result, tuple | list) and len(result) == 2:
            result = result[self.part - 1]
        if isinstance(result, str):
            return Output(result)
        number: Any = result
        if not isinstance(result, numbers.Real | Decimal):
            return Output(trouble=f"returned a {clipped(type(result).__name__)}, not a number")
        if number != number or abs(number) > _LARGEST_ANSWER:
            return Output(trouble="returned NaN, or a number too large to be an answer")
        return Output(
            str(int(number)) if number % 1 == 0 else f"{float(number):.9f}", returned=True
        )


@dataclass(frozen=True)
class Command:
    words: Sequence[str]
    scratch: Scratch
    files: Sequence[Path] = ()  # of the project; the input takes their place in the copy
    on_stdin: str | None = None  # in place of the input

    @property
    def takes_a_name(self) -> bool:
        return any("{}" in word for word in self.words)

    def run(self, text: str, encoding: str, limit: float) -> Output:
        data = text.encode(encoding, "surrogateescape")
        for file in self.files:
            self.scratch.write(file, data)
        path = self.scratch.write(None, self.on_stdin.encode() if self.on_stdin else data)
        # Left to itself, Windows looks beside the running Python first, and for .exe files only.
        program = shutil.which(self.words[0]) or self.words[0]
        words = [self.scratch.moved(program, is_program=True)]
        words += (self.scratch.moved(word, is_program=False) for word in self.words[1:])
        words = [word.replace("{}", str(path)) for word in words]
        with open(os.devnull if self.takes_a_name else path, "rb") as stdin:
            folder = self.scratch.copy_of(Path.cwd())
            output = run_process(words, folder, stdin, limit, self.scratch.watch)
        stdout, stderr = map(self.scratch.unmasked, output[:2])
        return output._replace(stdout=stdout, stderr=stderr)
