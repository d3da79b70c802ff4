"""Pickles a function with all that it uses, as it is now. `calling.py` is the other half.

cloudpickle does most of it. Beyond that, the user's functions keep their modules, so that a pool
can find its worker by name, and their source, so that a crash can show its line.
"""

import functools
import io
import linecache
import marshal
import multiprocessing
import os
import pickle
import sys
from collections.abc import Callable, Mapping
from pathlib import Path, PurePath
from types import CodeType, FunctionType, ModuleType
from typing import Any

from cloudpickle import cloudpickle

from aoc23_check.progress import kernel_shell
from aoc23_check.solver.project.own_files import is_own
from aoc23_check.solver.project.project_copy import ProjectCopy
from aoc23_check.solver.python import calling

_CACHED = type(functools.cache(int))


class UnsendableError(Exception):
    """Its message names what cannot be pickled."""


class _DataPickler(cloudpickle.Pickler):
    """It stops at code, whose own variables are looked at when their turn comes."""

    def persistent_id(self, value: object) -> str | None:
        return "code" if isinstance(value, FunctionType | _CACHED | type | ModuleType) else None


def _can_be_sent(value: object) -> bool:
    try:
        _DataPickler(io.BytesIO()).dump(value)
    except Exception:
        return False
    return True


def _sendable(variables: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in variables.items() if _can_be_sent(value)}


def _insist_on(variables: Mapping[str, object]) -> None:
    for name, value in variables.items():
        if not _can_be_sent(value):
            raise UnsendableError(f"the variable `{name}`")


def _own_module(name: str | None, scratch: Path) -> ModuleType | None:
    module = sys.modules.get(name or "")
    file = getattr(module, "__file__", None) or ""
    is_theirs = name == "__main__" or (file.endswith(".py") and is_own(file, scratch))
    return module if is_theirs else None


def _identity_of(module: ModuleType) -> dict[str, object]:
    names = ("__name__", "__file__", "__package__")
    return {name: value for name, value in vars(module).items() if name in names}


def _has_its_name(value: Any) -> bool:  # noqa: ANN401
    return getattr(sys.modules.get(value.__module__), value.__qualname__, None) is value


def _reduced_code(code: CodeType) -> tuple[object, ...]:
    """Its constants go by themselves, since a path may be among them."""
    name = code.co_filename
    if (shell := kernel_shell()) and (cell := shell.compile.format_code_name(name)):
        name = " ".join(cell)
    lines = linecache.getlines(code.co_filename)
    return calling.code_from, (marshal.dumps(code), code.co_consts, name, lines)


class _Globals:
    """This arrives as the variables of a module."""

    def __init__(self, module: ModuleType) -> None:
        self._identity = _identity_of(module)

    def __reduce__(self) -> tuple[Any, ...]:
        return calling.globals_of, (self._identity,)


class _Pickler(cloudpickle.Pickler):
    def __init__(self, file: io.BytesIO, copy: ProjectCopy) -> None:
        super().__init__(file)
        self._redirect = copy.redirection.of_word
        self._scratch = copy.scratch
        self.named: list[Any] = []  # the user's functions and classes that have been sent

    def persistent_id(self, value: object) -> str | None:
        if type(value) is str and os.path.isabs(value) and "\0" not in value:
            return self._redirect(value)
        return None

    def reducer_override(self, value: Any) -> Any:  # noqa: ANN401
        if isinstance(value, PurePath):
            return type(value), (str(value),)
        if isinstance(value, CodeType):
            return _reduced_code(value)
        if isinstance(value, functools.cached_property):  # it may hold a lock
            return type(value), (value.func,), {"attrname": value.attrname}
        if isinstance(value, ModuleType) and _own_module(value.__name__, self._scratch) is value:
            variables = {name: each for name, each in vars(value).items() if name[:2] != "__"}
            return calling.module_from, (_identity_of(value),), _sendable(variables)
        if isinstance(value, FunctionType | _CACHED | type):
            return self._reduced_definition(value)
        return NotImplemented

    def _reduced_definition(self, value: Any) -> Any:  # noqa: ANN401
        is_own = _own_module(value.__module__, self._scratch) is not None
        if _has_its_name(value):
            if not is_own:
                return NotImplemented
            self.named.append(value)
        if isinstance(value, _CACHED):
            return calling.cached, (value.__wrapped__, value.cache_parameters())
        if not is_own:
            return super().reducer_override(value)
        if isinstance(value, type):
            return cloudpickle._dynamic_class_reduce(value)
        return self._reduced_function(value)

    def _reduced_function(self, function: FunctionType) -> tuple[object, ...]:
        make, (code, namespace, *others), state, *rest = self._dynamic_function_reduce(function)
        slots = state[1]
        module = _own_module(function.__globals__.get("__name__"), self._scratch)
        if module and vars(module) is function.__globals__:
            namespace = _Globals(module)
            if module.__name__ != "__main__":  # to import it makes the rest again
                slots["__globals__"] = _sendable(slots["__globals__"])
        cells = dict(zip(code.co_freevars, function.__closure__ or (), strict=True))
        _insist_on(slots["__globals__"] | cells)
        return make, (code, namespace, *others), state, *rest


def pickled(function: Callable[[str], object], copy: ProjectCopy) -> bytes:
    """Raises UnsendableError."""
    _insist_on(getattr(getattr(function, "__self__", function), "__dict__", {}))
    pickler = _Pickler(file := io.BytesIO(), copy)
    start_method = multiprocessing.get_start_method(allow_none=True)
    try:
        pickler.dump(calling.Settings(sys.path, sys.argv, sys.getrecursionlimit(), start_method))
        pickler.dump(function)
        pickler.dump(list(pickler.named))
    except (pickle.PicklingError, TypeError, ValueError, RuntimeError) as error:
        raise UnsendableError(f"all that it uses ({error})") from None
    return file.getvalue()
