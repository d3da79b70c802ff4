"""Unpickles a function in the process of one run, and calls it. `sending.py` is the other half."""

import builtins
import faulthandler
import functools
import importlib
import linecache
import marshal
import multiprocessing
import numbers
import os
import pickle
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from types import CodeType, ModuleType
from typing import Any, NamedTuple

_LARGEST_ANSWER = 10**98


class Settings(NamedTuple):
    """These are as the caller of `check` has them."""

    path: list[str]
    arguments: list[str]
    recursion_limit: int
    start_method: str | None

    def apply(self) -> None:
        sys.path[:] = self.path
        sys.argv[:] = self.arguments
        sys.setrecursionlimit(self.recursion_limit)
        multiprocessing.set_start_method(self.start_method, force=True)


@contextmanager
def _silenced() -> Iterator[None]:
    """The streams stay the same objects, since a module may keep them."""
    kept = {number: os.dup(number) for number in (1, 2)}
    with open(os.devnull, "w") as nowhere:
        for number in kept:
            os.dup2(nowhere.fileno(), number)
    yield
    sys.stdout.flush()
    for number, stream in kept.items():
        os.dup2(stream, number)
        os.close(stream)


def module_from(identity: dict[str, Any]) -> ModuleType:
    """If it cannot be imported from the copy, it has only what is sent."""
    name = identity["__name__"]
    if name not in sys.modules:
        with _silenced(), suppress(Exception, SystemExit):
            return importlib.import_module(name)
    module = sys.modules.setdefault(name, ModuleType(name))
    vars(module).update(identity)
    return module


def globals_of(identity: dict[str, Any]) -> dict[str, object]:
    return vars(module_from(identity))


def code_from(data: bytes, constants: tuple[object, ...], name: str, lines: list[str]) -> CodeType:
    linecache.cache[name] = 0, None, lines, name
    code: CodeType = marshal.loads(data)
    return code.replace(co_consts=constants, co_filename=name)


def cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return functools.lru_cache(**parameters)(function)


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, path: str) -> str:
        return path


def _function_in(path: str) -> Callable[[str], object]:
    # A notebook has this name without an import.
    vars(builtins)["display"] = lambda *shown, **_: print(*shown)
    with open(path, "rb") as file:
        load = _Unpickler(file).load
        load().apply()
        function: Callable[[str], object] = load()
        for each in load():
            setattr(module_from({"__name__": each.__module__}), each.__qualname__, each)
    return function


def _as_text(number: Any) -> str:  # noqa: ANN401
    """Returns an empty str for anything that cannot be an answer."""
    if isinstance(number, str):
        return number
    is_number = isinstance(number, numbers.Real | Decimal) and number == number  # and not NaN
    if not is_number or abs(number) > _LARGEST_ANSWER:
        return ""
    return str(int(number)) if number == int(number) else f"{float(number):.9f}"


def result_as_text(result: Any) -> str:  # noqa: ANN401
    if hasattr(result, "tolist"):  # NumPy's and pandas's
        result = result.tolist()
    if isinstance(result, tuple | list) and len(result) == 2:
        return "Part 1: {}\nPart 2: {}".format(*map(_as_text, result))
    return _as_text(result)


def call(pickle_path: str) -> dict[str, object]:
    """The text comes on standard input. Returns some fields of the outcome."""
    faulthandler.enable()  # so that a crash in C shows the line too
    text = sys.stdin.buffer.read().decode(errors="surrogateescape")
    try:
        result = _function_in(pickle_path)(text)
    except BaseException as error:
        if isinstance(error, SystemExit) and not error.code:
            return {}
        traceback.print_exc()
        return {"exception": type(error).__name__}
    return {"result": result_as_text(result)}
