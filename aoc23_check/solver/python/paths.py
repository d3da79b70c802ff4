"""Leads the paths that a function and the user's modules hold to the copy of the project."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from operator import is_
from pathlib import PurePath
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

# Whatever lies beyond these limits is taken for data.
_DEEPEST = 5
_MOST_ITEMS = 100
_PARTS: dict[type, list[str]] = {
    FunctionType: ["__code__", "__defaults__", "__closure__", "__globals__"],
    MethodType: ["__self__", "__func__"],
    CellType: ["cell_contents"],
}


class _Mover:
    def __init__(self, redirect: Callable[[str], str]) -> None:
        self._redirect = redirect
        self._seen: set[int] = set()

    def _moved(self, value: Any, depth: int) -> Any:
        if isinstance(value, str | PurePath):
            name = self._redirect(str(value)) if os.path.isabs(value) else str(value)
            return value if name == str(value) else type(value)(name)
        if isinstance(value, CodeType):
            return value.replace(co_consts=self._moved(value.co_consts, _DEEPEST))
        if not depth or id(value) in self._seen or isinstance(value, ModuleType | int):
            return value
        if type(value) is tuple:
            items = [self._moved(item, depth - 1) for item in value[:_MOST_ITEMS]]
            return value if all(map(is_, items, value)) else (*items, *value[_MOST_ITEMS:])
        self.look_into(value, depth - 1)
        return value

    def look_into(self, holder: Any, depth: int) -> None:
        self._seen.add(id(holder))
        if type(holder) in (dict, list):
            keys = list(islice(holder if type(holder) is dict else range(len(holder)), _MOST_ITEMS))
            for key in keys:
                with suppress(Exception):
                    holder[key] = self._moved(holder[key], depth)
            return
        kind: Any = type if isinstance(holder, type) else object  # this passes by the user's hooks
        names = kind.__getattribute__(holder, "__dict__") if type(holder).__dictoffset__ else ()
        for name in [*names, *_PARTS.get(type(holder), ())]:
            with suppress(Exception):
                old = kind.__getattribute__(holder, name)
                if (new := self._moved(old, depth)) is not old:
                    kind.__setattr__(holder, name, new)


def lead_to_the_copy(holders: Iterable[object], redirect: Callable[[str], str]) -> None:
    """Changes what they hold, in place."""
    mover = _Mover(redirect)
    for holder in holders:
        mover.look_into(holder, _DEEPEST)
