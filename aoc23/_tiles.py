"""The forms in which people hold a set of tiles."""

from collections.abc import Iterable
from itertools import chain
from operator import index
from typing import Any, TypeAlias

from aoc23._chart import Pair

# Pairs, complex numbers, or a boolean for each tile.
Tiles: TypeAlias = Iterable[Pair] | Iterable[complex] | Iterable[Iterable[bool]]

_FORMS = "the tiles must be (row, column) pairs of ints, whole complex numbers, or booleans"


def listed(tiles: Any) -> list[Any]:  # noqa: ANN401
    try:
        return list(tiles.tolist() if hasattr(tiles, "tolist") else tiles)
    except TypeError:
        raise TypeError(_FORMS) from None


def _as_sequence(item: Any) -> tuple[Any, ...]:  # noqa: ANN401
    if isinstance(item, complex) and item.real.is_integer() and item.imag.is_integer():
        return int(item.real), int(item.imag)
    return tuple(item.tolist() if hasattr(item, "tolist") else item)


def _set_in(mask: list[tuple[bool, ...]], shape: Pair) -> set[Pair]:
    if list(map(len, mask)) != [shape[1]] * shape[0]:
        raise ValueError("a mask must have the maze's shape, {} × {}".format(*shape))
    return {(r, c) for r, row in enumerate(mask) for c, is_set in enumerate(row) if is_set}


def positions_in(tiles: Tiles, shape: Pair, xy: bool = False) -> set[Pair]:
    """They may be off the grid. `xy` swaps pairs and complex numbers, but not a mask."""
    try:
        items = [item if type(item) is tuple else _as_sequence(item) for item in listed(tiles)]
        if not items or not all(type(cell) is bool for cell in chain.from_iterable(items)):
            return {(index(b), index(a)) if xy else (index(a), index(b)) for a, b in items}
    except (TypeError, ValueError):
        raise TypeError(_FORMS) from None
    return _set_in(items, shape)
