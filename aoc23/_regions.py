"""What a maze hands out: regions of tiles, and lists of positions."""

import struct
from collections.abc import Iterator, Set
from enum import IntEnum
from operator import index
from typing import Any, NamedTuple, overload

from aoc23 import _chart
from aoc23._chart import Pair
from aoc23._packed import BYTE_ORDER, Table
from aoc23._text import count_of
from aoc23._tiles import Tiles, positions_in
from aoc23._views import Image, html, require_pillow, text


class Region(IntEnum):
    """Where a tile lies with respect to the loop."""

    __module__ = "aoc23"

    OUTSIDE = _chart.OUTSIDE
    LOOP = _chart.LOOP
    INSIDE = _chart.INSIDE


_REGIONS = tuple(Region)


class Position(NamedTuple):
    """A tile's place, counted from 0. It prints as a plain pair."""

    row: int
    column: int

    def __repr__(self) -> str:
        return f"({self.row}, {self.column})"


Position.__module__ = "aoc23"


class RegionGrid:
    """A `Region` for each cell: `grid[row, column]`, or `numpy.asarray(grid)` with no copy.

    `grid[rows, columns]`, with slices, is a part of it.
    """

    # Which rows and columns of a doubled grid these are. Tiles are where both are odd.
    _doubled: tuple[range, range] | None = None

    def __init__(
        self, cells: bytes, shape: Pair, doubled: tuple[range, range] | None = None
    ) -> None:
        self._cells, self._shape, self._doubled = cells, shape, doubled

    @property
    def shape(self) -> Pair:
        """The numbers of rows and columns."""
        return self._shape

    def __len__(self) -> int:
        return self._shape[0]

    @overload
    def __getitem__(self, key: Pair) -> Region: ...
    @overload
    def __getitem__(self, key: int) -> tuple[Region, ...]: ...
    @overload
    def __getitem__(self, key: slice | tuple[slice, slice]) -> "RegionGrid": ...
    def __getitem__(self, key: Any) -> "Region | tuple[Region, ...] | RegionGrid":
        rows, columns = self._shape
        try:
            if isinstance(key, tuple):
                row, column = map(index, key)
                return _REGIONS[self._cells[range(rows)[row] * columns + range(columns)[column]]]
            start = range(rows)[index(key)] * columns
            return tuple(_REGIONS[cell] for cell in self._cells[start : start + columns])
        except IndexError:
            raise IndexError(f"{key} is outside the {rows} × {columns} grid") from None
        except (TypeError, ValueError):
            parts = key if isinstance(key, tuple) else (key, slice(None))
        if list(map(type, parts)) != [slice, slice]:
            raise TypeError("use [row, column], [row], or [top:bottom, left:right]")
        return self._cut(*parts)

    def _cut(self, rows: slice, columns: slice) -> "RegionGrid":
        height, width = self._shape
        lines = [self._cells[r * width : (r + 1) * width][columns] for r in range(height)[rows]]
        if not any(lines):
            raise ValueError(f"this part has no cell of the {height} × {width} grid")
        doubled = self._doubled and (self._doubled[0][rows], self._doubled[1][columns])
        return RegionGrid(b"".join(lines), (len(lines), len(lines[0])), doubled)

    def _shades(self) -> bytes:
        """The cells, with BETWEEN for the inner ones that are no tiles."""
        if self._doubled is None:
            return self._cells
        rows, columns = self._doubled
        shades = bytearray(self._cells.replace(bytes([Region.INSIDE]), bytes([_chart.BETWEEN])))
        for start, row in zip(range(0, len(shades), len(columns)), rows, strict=True):
            for first, column in enumerate(columns[:2], start):
                if row % 2 and column % 2:
                    tiles = slice(first, start + len(columns), 2)
                    shades[tiles] = self._cells[tiles]
        return bytes(shades)

    def __iter__(self) -> Iterator[tuple[Region, ...]]:
        return (self[row] for row in range(len(self)))

    def __contains__(self, region: object) -> bool:
        return region in _REGIONS and _REGIONS.index(region) in self._cells

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int | float):
            raise TypeError("to compare each cell, use numpy.asarray(grid) == region")
        if not isinstance(other, RegionGrid):
            return NotImplemented
        return (self._shape, self._cells) == (other._shape, other._cells)

    @property
    def __array_interface__(self) -> dict[str, Any]:
        return {"version": 3, "data": self._cells, "shape": self._shape, "typestr": "|u1"}

    def __repr__(self) -> str:
        counts = (f"{self._cells.count(region):,} {region.name.lower()}" for region in Region)
        return f"<{self._shape[0]} × {self._shape[1]} regions: {', '.join(counts)}>"

    def image(self) -> Image:
        """The picture that a notebook shows. It needs Pillow."""
        require_pillow()
        from aoc23._views import picture

        return picture.of_regions(self._shades(), self._shape, bool(self._doubled))

    def _repr_mimebundle_(self, **_: object) -> html.Bundle:
        title = html.title(repr(self).strip("<>"), None)
        return html.bundle(
            title, repr(self), self.image, lambda: text.regions(self._shades(), self._shape[1])
        )


class Positions(Table[Position]):
    """A sequence of `(row, column)`. `in` takes constant time, and NumPy needs no copy."""

    _layout = struct.Struct("=ii")
    _NAME = "these positions"

    def __init__(
        self,
        packed: bytes,
        indexes: range | None = None,
        whole: tuple[RegionGrid, Region] | None = None,
    ) -> None:
        """`whole` says that these are all the tiles of one region."""
        super().__init__(packed, indexes)
        self._whole = whole

    def _row(self, fields: Pair) -> Position:
        return tuple.__new__(Position, fields)  # quicker than Position(*fields)

    def _mark_of(self, position: Any) -> tuple[bytes, int]:  # noqa: ANN401
        return self._layout.pack(*map(int, position)), 0

    def __contains__(self, position: Any) -> bool:  # noqa: ANN401
        try:
            row, column = position
            if type(row) is not int or type(column) is not int:
                tile = int(row), int(column)
                return tile == (row, column) and tile in self
        except (TypeError, ValueError, OverflowError):
            return False
        if self._whole is None:
            return super().__contains__((row, column))
        grid, region = self._whole
        rows, columns = grid._shape
        is_on_the_grid = 0 <= row < rows and 0 <= column < columns
        return is_on_the_grid and grid._cells[row * columns + column] == region

    def __sub__(self, tiles: "Set[Any] | list[Any] | Positions") -> set[Position]:
        if not isinstance(tiles, Set | list | Positions):
            return NotImplemented  # which leaves NumPy its arithmetic
        return set(self).difference(self._read(tiles))

    def __rsub__(self, tiles: Set[Any] | list[Any]) -> set[Position]:
        if not isinstance(tiles, Set | list):
            return NotImplemented
        return set(map(Position._make, self._read(tiles).difference(self)))

    def _read(self, tiles: Tiles) -> set[Pair]:
        return positions_in(tiles, self._whole[0].shape if self._whole else (0, 0))

    @property
    def __array_interface__(self) -> dict[str, Any]:
        return self._array(f"{BYTE_ORDER}i4", (2, self._layout.size // 2))

    def __repr__(self) -> str:
        shown = ", ".join(map(str, self[:4])) + (", ..." if len(self) > 4 else "")
        summary = count_of(len(self), "position")
        return f"<{summary}: {shown}>" if shown else f"<{summary}>"
