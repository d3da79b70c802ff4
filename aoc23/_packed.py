"""A sequence over rows that the core has packed into bytes."""

import struct
import sys
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Self, TypeVar, overload

Row = TypeVar("Row")

BYTE_ORDER = "<" if sys.byteorder == "little" else ">"


class Table(Sequence[Row]):
    """Rows become Python objects only when asked for. Slices and NumPy share the bytes."""

    _layout: ClassVar[struct.Struct]
    _NAME: ClassVar[str]  # for messages

    def __init__(self, packed: bytes, indexes: range | None = None) -> None:
        self._packed = packed
        self._indexes = range(len(packed) // self._layout.size) if indexes is None else indexes

    @abstractmethod
    def _row(self, fields: tuple[Any, ...]) -> Row:
        """Makes a row from the fields that `_layout` has unpacked."""

    @abstractmethod
    def _mark_of(self, value: Any) -> tuple[bytes, int]:  # noqa: ANN401
        """Some bytes that each row equal to the value has, and their offset. It may raise."""

    def _matches(self, row: Row, value: object) -> bool:
        return row == value

    def _places_of(self, value: object) -> Iterator[int]:
        """Searches the bytes, so that only the likely rows become objects."""
        try:
            mark, offset = self._mark_of(value)
        except (TypeError, ValueError, LookupError, AttributeError, OverflowError, struct.error):
            return
        rows, at = self._own_rows(), offset - 1
        while (at := rows.find(mark, at + 1)) >= 0 and mark:
            place, rest = divmod(at - offset, self._layout.size)
            if not rest and self._matches(self[place], value):
                yield place

    def __contains__(self, value: object) -> bool:
        return next(self._places_of(value), None) is not None

    def count(self, value: object) -> int:
        """How many rows match this."""
        return sum(1 for _ in self._places_of(value))

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        """The place of the first row that matches this, counting from 0."""
        for place in self[start:stop]._places_of(value):
            return range(len(self))[start:stop][place]
        raise ValueError(f"{value!r} is not in {self._NAME}")

    def _select(self, indexes: range) -> Self:
        return type(self)(self._packed, indexes)

    def _offsets(self) -> range:
        size, indexes = self._layout.size, self._indexes
        return range(indexes.start * size, indexes.stop * size, indexes.step * size)

    def _own_rows(self) -> bytes:
        size, offsets = self._layout.size, self._offsets()
        if offsets.step == size:
            return self._packed[offsets.start : offsets.stop]
        return b"".join(self._packed[offset : offset + size] for offset in offsets)

    def __getstate__(self) -> dict[str, Any]:
        """A slice leaves the other rows behind."""
        if len(self) * self._layout.size == len(self._packed):
            return vars(self)
        return vars(self) | {"_packed": self._own_rows(), "_indexes": range(len(self))}

    def __len__(self) -> int:
        return len(self._indexes)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> Row | Self:
        if isinstance(index, slice):
            return self._select(self._indexes[index])
        try:
            return self._row(self._layout.unpack_from(self._packed, self._offsets()[index]))
        except IndexError:
            raise IndexError(f"index {index} is out of range for {len(self)} rows") from None
        except TypeError:
            raise TypeError(f"an index is an int or a slice, not {type(index).__name__}") from None

    def __iter__(self) -> Iterator[Row]:
        return map(self._row, self._layout.iter_unpack(self._own_rows()))

    def __eq__(self, other: object) -> bool:
        if type(other) is type(self):
            return self._own_rows() == other._own_rows()
        if not isinstance(other, Table | list | tuple):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other, strict=True))

    def _array(self, typestr: str, *inner: tuple[int, int]) -> dict[str, Any]:
        """NumPy's array interface. `inner` has the length and stride of each further axis."""
        offsets = self._offsets()
        step = offsets.step if len(offsets) > 1 else self._layout.size
        shape, strides = zip((len(self), step), *inner, strict=True)
        return {
            "version": 3,
            "data": self._packed,
            "offset": offsets.start if offsets else 0,
            "shape": shape,
            "strides": strides,
            "typestr": typestr,
        }
