"""What is raised about bad input and bad arguments, and how it reads."""

import operator

from aoc23._text import clipped, decoded, is_stray_byte, printable

_SHOWN_AROUND = 36  # characters on each side of the caret


class InputError(ValueError):
    """The input is not a puzzle of that day.

    `line` and `column` count from 1, in characters, and `path` is the file's name as a str.
    Each is None where the error has none.
    """

    __module__ = "aoc23"

    line: int | None = None
    column: int | None = None
    path: str | None = None
    _excerpt = ""
    _line_text = ""  # the part of that line which is near the place

    def __str__(self) -> str:
        return located(super().__str__(), self.path, self.line, self.column) + self._excerpt


class InputWarning(UserWarning):
    """A title line above the data was skipped, or a day 7 input seems not to be whole."""

    __module__ = "aoc23"


def located(message: str, path: str | None, line: int | None, column: int | None = None) -> str:
    numbers = {word: number for word, number in [("line", line), ("column", column)] if number}
    if path is None:
        place = ", ".join(f"{word} {number}" for word, number in numbers.items())
    else:
        place = ":".join([printable(path), *map(str, numbers.values())])
    return f"{place}: {message}" if place else message


def _describe(character: str) -> str:
    if not character:
        return "the end of the line"
    if is_stray_byte(character):
        return f"'{printable(character)}' (a byte that is not UTF-8)"
    # The number tells look-alikes apart, such as the Cyrillic А from the Latin A.
    return repr(character) if character.isascii() else f"{character!r} (U+{ord(character):04X})"


def _excerpt(before: str, after: str) -> str:
    # Blanks of any kind become one space each, which keeps the caret in line.
    before = ("..." if len(before) > _SHOWN_AROUND else "") + before[-_SHOWN_AROUND:]
    before = printable(before.replace("\t", " ").replace("\xa0", " "))
    return f"\n  {before}{clipped(after, _SHOWN_AROUND)}\n  {' ' * len(before)}^"


def from_fault(
    message: str, got: int, wanted: int, place: tuple[int, int, bytes, bytes] | None
) -> InputError:
    """The core calls this with its `struct fault`, and raises the result."""
    line, column, before, after = place or (None, None, b"", b"")
    found = _describe(decoded(after)[:1])
    error = InputError(message.format(found=found, got=f"{got:,}", wanted=f"{wanted:,}"))
    if place:
        error.line, error.column = line, column
        error._excerpt = _excerpt(decoded(before), decoded(after))
        error._line_text = decoded(before + after).strip()
    return error


def whole_number(name: str, value: int) -> int:
    """Also takes NumPy's integers, but not True or False."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    return operator.index(value)


def checked_day(day: int) -> int:
    day = whole_number("day", day)
    if day not in (7, 10):
        raise ValueError(f"there is no solver for day {day}; the days are 7 and 10")
    return day
