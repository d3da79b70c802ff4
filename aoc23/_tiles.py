"""The forms in which people hold a set of tiles."""

from collections.abc import Iterable, Mapping
from itertools import chain
from operator import index
from typing import Any, TypeAlias

from aoc23._chart import Pair

# Pairs, complex numbers, or a boolean for each tile.
Tiles: TypeAlias = Iterable[Pair] | Iterable[complex] | Iterable[Iterable[bool]]

_FORMS = (
    "the tiles must be (row, column) pairs of ints, whole complex numbers, or a grid of booleans "
    'such as array == "I"'
)


def _items_of(tiles: Any) -> Iterable[Any]:  # noqa: ANN401
    """A dict gives its keys, and if its values say yes or no, just those with a yes."""
    if isinstance(tiles, Mapping) and all(value in (0, 1) for value in tiles.values()):
        return filter(tiles.get, tiles)
    tiles = tiles.to_numpy() if hasattr(tiles, "to_numpy") else tiles
    return list(tiles.tolist() if hasattr(tiles, "tolist") else tiles)


def _as_tuple(item: Any) -> tuple[Any, ...]:  # noqa: ANN401
    if isinstance(item, complex) and item.real.is_integer() and item.imag.is_integer():
        return int(item.real), int(item.imag)
    return tuple(item.tolist() if hasattr(item, "tolist") else item)


def _is_a_mask(items: list[tuple[Any, ...]]) -> bool:
    """A row of two numbers is a pair, even if those are 0 or 1."""
    cells = chain.from_iterable(items)
    if items and len(items[0]) > 2:
        return all(cell in (0, 1) for cell in cells)
    return bool(items) and all(type(cell) is bool for cell in cells)


def _set_in(mask: list[tuple[bool, ...]], shape: Pair) -> set[Pair]:
    if list(map(len, mask)) != [shape[1]] * shape[0]:
        raise ValueError("a mask must have the maze's shape, {} × {}".format(*shape))
    return {(r, c) for r, row in enumerate(mask) for c, is_set in enumerate(row) if is_set}


def swapped(tiles: Iterable[Pair]) -> set[Pair]:
    return {(second, first) for first, second in tiles}


def positions_in(tiles: Tiles, shape: Pair, xy: bool = False) -> set[Pair]:
    """They may be off the grid. With `xy`, the tiles have the column first."""
    if xy:
        return swapped(positions_in(tiles, shape[::-1]))
    try:
        items = [item if type(item) is tuple else _as_tuple(item) for item in _items_of(tiles)]
        if not _is_a_mask(items):
            return {(index(row), index(column)) for row, column in items}
    except (TypeError, ValueError):
        raise TypeError(_FORMS) from None
    return _set_in(items, shape)
