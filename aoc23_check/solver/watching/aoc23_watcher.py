"""Watches a Python program for anything that may stand for tiles of a maze.

It keeps the variables of each of the user's functions as that last returned, and notes the whole
numbers at hand whenever a counter goes up by one. `reading/sightings.py` judges what it reports.
This runs under the user's Python, which may be an old one, so it imports nothing of aoc23.
"""

from __future__ import annotations

import json
import linecache
import os
import re
import sys
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from itertools import permutations
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

SIGHTINGS = "sightings.jsonl"  # in the scratch folder

_MOST_CELLS = 200_000  # of one variable
_MOST_MARKS = 20  # in one grid
_MOST_COUNTED = 3000
_COUNTING = re.compile(r"([A-Za-z_][\w.]*) *(\+=|= *\1 *\+)")
_COLLECTIONS = (list, tuple, set, frozenset, deque)
_AXES = [("x", "y"), ("row", "col"), ("row", "column"), ("r", "c"), ("i", "j")]


def _attributes_of(value: object) -> dict[str, Any]:
    if isinstance(value, (type, ModuleType)) or callable(value):
        return {}
    slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
    return {**slots, **getattr(value, "__dict__", {})}


def _is_whole(value: object) -> bool:
    return isinstance(value, int) or type(value).__name__.startswith(("int", "uint"))


def _as_position(value: Any) -> tuple[int, int] | None:
    if isinstance(value, complex):
        return int(value.real), int(value.imag)
    if not isinstance(value, (tuple, list)):
        attributes = _attributes_of(value)
        axes = next((pair for pair in _AXES if attributes.keys() >= set(pair)), ())
        value = [attributes[name] for name in axes]
    is_pair = len(value) == 2 and all(map(_is_whole, value))
    return (int(value[0]), int(value[1])) if is_pair else None


def _marks_of(cell: object) -> list[str]:
    plain = (str, int, float, Enum, type(None))
    if isinstance(cell, plain):
        return [repr(cell.name if isinstance(cell, Enum) else cell)]
    attributes = _attributes_of(cell).items()
    return [f"{name}={each!r}" for name, each in attributes if isinstance(each, (str, bool, Enum))]


def _marked_positions(value: Any) -> Iterator[tuple[tuple[int, int] | None, list[str]]]:
    """Yields positions with their marks. To be in a set or a list is the empty mark."""
    if isinstance(value, dict):
        yield from ((_as_position(key), ["", *_marks_of(cell)]) for key, cell in value.items())
    elif isinstance(value, _COLLECTIONS):
        for row, item in enumerate(value):
            if position := _as_position(item):
                yield position, [""]
            elif isinstance(item, (str, bytearray, *_COLLECTIONS)):
                for column, cell in enumerate(item):
                    yield (row, column), _marks_of(cell)
                    yield _as_position(cell), [""]


def _positions_by_mark(value: Any) -> list[tuple[str, list[tuple[int, int]]]]:
    if type(value).__name__ == "ndarray":
        value = value.tolist()
    positions = defaultdict(list)
    for position, marks in _marked_positions(
        value.splitlines() if isinstance(value, str) else value
    ):
        for mark in marks if position else ():
            positions[mark].append(position)
    commonest = sorted(positions.items(), key=lambda item: -len(item[1]))[:_MOST_MARKS]
    return [item for item in commonest if len(item[1]) <= _MOST_CELLS]  # type: ignore[misc]


def _numbers_in(frame: FrameType) -> dict[str, int]:
    numbers = {}
    for name, value in list(frame.f_locals.items()):
        if _is_whole(value) and not isinstance(value, type):
            numbers[name] = int(value)
        elif position := _as_position(value):
            numbers[f"{name}[0]"], numbers[f"{name}[1]"] = position
    return numbers


def _value_in(frame: FrameType, name: str) -> Any:
    first, *attributes = name.split(".")
    value = frame.f_locals.get(first, frame.f_globals.get(first))
    for attribute in attributes:
        value = getattr(value, attribute, None)
    return value


def _place_of(code: CodeType) -> str:
    """Names the function, or else the file or the cell."""
    if not code.co_name.startswith("<"):
        return f"`{code.co_name}`"
    return re.sub(r"^.*\.ipynb, |^.*[/\\](?=[^/\\]*\.py$)", "", code.co_filename)


class Watcher:
    """It watches from the moment that it is made."""

    def __init__(self, is_own_code: Callable[[str, bool, Path], bool]) -> None:
        self._scratch = scratch = Path(os.environ["AOC23_INSIDE_A_RUN"])
        self._is_own = lru_cache(None)(
            lambda name: is_own_code(name, bool(linecache.getlines(name)), scratch)
        )
        self._locals: dict[CodeType, dict[str, Any]] = {}
        self._results: dict[CodeType, Any] = {}
        self._globals: dict[int, tuple[str, dict[str, Any]]] = {}
        self._homes: dict[str, str] = {}  # the cell or the file that has made each global
        self._counters: dict[CodeType, dict[int, str]] = {}  # by their lines
        self._counted: dict[tuple[str, str], list[tuple[int, dict[str, int]]]] = defaultdict(list)
        threading.settrace(self._on_call)
        sys.settrace(self._on_call)

    def _on_call(self, frame: FrameType, *_: object) -> Any:
        code = frame.f_code
        if not self._is_own(code.co_filename):
            return None
        if code not in self._counters:
            lines = enumerate(linecache.getlines(code.co_filename), 1)
            matches = ((number, _COUNTING.search(line)) for number, line in lines)
            self._counters[code] = {number: match[1] for number, match in matches if match}
            self._globals[id(frame.f_globals)] = _place_of(code), frame.f_globals
        return self._tracer_for(code)

    def _tracer_for(self, code: CodeType) -> Any:
        counters = self._counters[code]
        pending: list[tuple[str, int, int]] = []  # a counter, its line, and its value before that

        def trace(frame: FrameType, event: str, result: object) -> Any:
            if pending:
                self._note_count(frame, *pending.pop())
            if event == "return":
                self._note_return(frame, result)
            elif event == "line" and (name := counters.get(frame.f_lineno)):
                pending.append((name, frame.f_lineno, _value_in(frame, name)))
            return trace

        return trace

    def _note_count(self, frame: FrameType, name: str, line: int, before: int) -> None:
        counted = self._counted[name, _place_of(frame.f_code)]
        if _is_whole(before) and len(counted) < _MOST_COUNTED:
            with suppress(Exception):
                if _value_in(frame, name) == before + 1:
                    counted.append((line, _numbers_in(frame)))

    def _note_return(self, frame: FrameType, result: object) -> None:
        self._results[frame.f_code] = result
        if frame.f_locals is not frame.f_globals:
            self._locals[frame.f_code] = dict(frame.f_locals)
        else:
            self._homes = {**dict.fromkeys(frame.f_globals, _place_of(frame.f_code)), **self._homes}

    def _variables(self) -> Iterator[tuple[str, Any]]:
        """Yields each in words, with its value. Those with the best names come first."""
        scopes = [(_place_of(code), each, False) for code, each in self._locals.items()]
        scopes = [*((*each, True) for each in self._globals.values()), *reversed(scopes)]
        for scope, variables, is_global in scopes:
            for name, value in list(variables.items()):
                if name[0] not in "_.@":
                    place = self._homes.get(name, scope) if is_global else scope
                    yield f"`{name}` in {place}", value
                    for attribute, inner in _attributes_of(value).items():
                        yield f"`{name}.{attribute}` in {place}", inner
        for code, result in self._results.items():
            is_named = not code.co_name.startswith("<")
            line = "" if is_named else f"line {code.co_firstlineno} of "
            yield f"the result of {line}{_place_of(code)}", result

    def _sightings(self) -> Iterator[tuple[str, str, object]]:
        """Yields the name of each, what tells it from others of that name, and its positions."""
        seen = set()
        for name, value in self._variables():
            if id(value) not in seen:
                seen.add(id(value))
                with suppress(Exception):
                    for mark, positions in _positions_by_mark(value):
                        yield f"the cells with {mark} of {name}" if mark else name, "", positions
        for (name, place), counted in self._counted.items():
            yield from _sightings_of_a_counter(f"`{name}` in {place}", counted)

    def report(self) -> None:
        sys.settrace(None)
        with suppress(Exception), open(self._scratch / SIGHTINGS, "a") as file:
            file.writelines(f"{json.dumps(each)}\n" for each in self._sightings())


def _sightings_of_a_counter(
    name: str, counted: list[tuple[int, dict[str, int]]]
) -> Iterator[tuple[str, str, object]]:
    """Any two numbers that never repeat as a pair may be the position."""
    if not 0 < len(counted) < _MOST_COUNTED:
        return
    rows = [numbers for _, numbers in counted]
    for one, other in permutations(set(rows[0]).intersection(*rows), 2):
        positions = {(row[one], row[other]) for row in rows}
        if one < other and len(positions) == len(rows):
            yield f"the counter {name}, at line {counted[0][0]}", f"{one} {other}", list(positions)
