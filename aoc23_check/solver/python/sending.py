"""Sends a function to a new process, where a fork cannot serve. What would change is refused."""

import builtins
import functools
import importlib
import io
import linecache
import marshal
import multiprocessing
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from operator import attrgetter
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

from aoc23_check.solver.outcome import UnsendableError
from aoc23_check.solver.project import guard
from aoc23_check.solver.project.own_files import own_modules
from aoc23_check.solver.project.project_copy import ProjectCopy
from aoc23_check.solver.python.paths import lead_to_the_copy

_CACHED = type(functools.cache(int))
_CANNOT_SEND = "Here your function must be sent to a new process, and check cannot send"
_SAFE_DEPTH = 1000  # with a higher limit on recursion, pickling could overflow the caller's stack


def _can_be_imported(value: Any) -> bool:
    with suppress(AttributeError, KeyError):
        found = attrgetter(value.__qualname__)(sys.modules[value.__module__])
        return found is value and value.__module__ != "__main__"
    return bool(value.__module__ == "builtins")


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return functools.lru_cache(**parameters)(function)


class _Pickler(cloudpickle.Pickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.met: list[Any] = [None]  # all but plain data, in order

    def reducer_override(self, value: Any) -> Any:
        self.met.append(value)
        if isinstance(value, type) and not _can_be_imported(value):
            raise UnsendableError(f"{_CANNOT_SEND} the class `{value.__name__}`.")
        if isinstance(value, CodeType):  # cloudpickle may drop the name of its file
            return marshal.loads, (marshal.dumps(value),)
        if isinstance(value, _CACHED) and not _can_be_imported(value):
            return _cached, (value.__wrapped__, value.cache_parameters())
        if not isinstance(value, FunctionType) and getattr(value, "__module__", "") == "__main__":
            raise pickle.PicklingError  # it would be looked up by a name that is not there
        return super().reducer_override(value)


def _as_bytes(value: object) -> bytes | None:
    with suppress(Exception):
        _Pickler(file := io.BytesIO()).dump(value)
        return file.getvalue()
    return None


def _dump_all(pickler: _Pickler, function: object, copy: ProjectCopy) -> None:
    """One pickler sends all, so that what is one object here is one object there."""
    pickler.dump(function)
    waiting = own_modules(copy.scratch)
    main = vars(waiting.pop("__main__"))
    for each in pickler.met:  # which grows meanwhile
        name = each.__name__ if isinstance(each, ModuleType) else getattr(each, "__module__", "")
        if module := waiting.pop(name, None):
            variables = {key: value for key, value in vars(module).items() if key[:2] != "__"}
            unsent = [key for key in variables if not _as_bytes(variables[key])]
            pickler.dump((name, {k: v for k, v in variables.items() if k not in unsent}, unsent))
    # A pool finds its workers by name.
    met = {id(each) for each in [*pickler.met, main.get("__file__")]}
    pickler.dump(("__main__", {key: each for key, each in main.items() if id(each) in met}, []))
    pickler.dump(None)


def pickled(function: Callable[[str], object], copy: ProjectCopy) -> bytes:
    """Raises UnsendableError."""
    pickler = _Pickler(file := io.BytesIO())
    limit = sys.getrecursionlimit()
    cells = {
        name: linecache.getlines(name) for name in [*linecache.cache] if not os.path.exists(name)
    }
    method = multiprocessing.get_start_method(allow_none=True)
    try:
        sys.setrecursionlimit(min(limit, _SAFE_DEPTH))
        pickler.dump((copy.redirection, sys.path, sys.argv, limit, method, cells))
        _dump_all(pickler, function, copy)
    except UnsendableError:
        raise
    except Exception:
        culprit = pickler.met[-1]
        names = [key for key, each in vars(sys.modules["__main__"]).items() if each is culprit]
        what = f"the variable `{names[0]}`" if names else f"a `{type(culprit).__name__}` of yours"
        raise UnsendableError(f"{_CANNOT_SEND} {what}.") from None
    finally:
        sys.setrecursionlimit(limit)
    return file.getvalue()


def _restore(module: ModuleType, variables: dict[str, object], unsent: list[str]) -> None:
    """What the import has made alike is kept, since a default or a class may hold it too."""
    for key in unsent:
        if _as_bytes(vars(module).get(key)):
            raise pickle.PicklingError(
                f"the variable `{key}` of `{module.__name__}` cannot be sent"
            )
    for key, value in variables.items():
        if key not in vars(module) or _as_bytes(vars(module)[key]) != _as_bytes(value):
            setattr(module, key, value)


def received(path: str, scratch: Path) -> Callable[[str], object]:
    # A notebook has this name without an import.
    vars(builtins)["display"] = lambda *shown, **_: print(*shown)
    with open(path, "rb") as file, redirect_stdout(open(os.devnull, "w", encoding="utf-8")):
        load = pickle.Unpickler(file).load
        redirection, folders, sys.argv[:], limit, method, cells = load()
        sys.path[:] = [*guard.__path__, *map(redirection.of_word, folders)]
        multiprocessing.set_start_method(method, force=True)
        linecache.cache.update({name: (0, None, lines, name) for name, lines in cells.items()})
        function: Callable[[str], object] = load()
        for name, variables, unsent in iter(load, None):
            _restore(importlib.import_module(name), variables, unsent)
    sys.setrecursionlimit(limit)
    lead_to_the_copy([*own_modules(scratch).values(), function], redirection.of_word)
    return function
