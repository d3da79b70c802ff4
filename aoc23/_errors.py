"""What is raised about bad input, and how it reads."""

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
    _above_data: tuple[int, int] | None = None  # the line's bytes, if no data came before it

    def __str__(self) -> str:
        return located(super().__str__(), self.path, self.line, self.column) + self._excerpt


class InputWarning(UserWarning):
    """A title line above the data was skipped."""

    __module__ = "aoc23"


def located(message: str, path: str | None, line: int | None, column: int | None = None) -> str:
    numbers = {word: number for word, number in [("line", line), ("column", column)] if number}
    if path is None:
        place = ", ".join(f"{word} {number}" for word, number in numbers.items())
    else:
        place = ":".join([printable(path), *map(str, numbers.values())])
    return f"{place}: {message}" if place else message


def printable(text: str) -> str:
    """Escapes whatever could move the cursor, or would not be seen."""
    return "".join(c if c.isprintable() else _escape(c) for c in text)


def clipped(text: str, most: int = 2 * _SHOWN_AROUND) -> str:
    return printable(text[:most]) + ("..." if len(text) > most else "")


def decoded(text: bytes | bytearray) -> str:
    return text.decode(errors="surrogateescape")


def _is_stray_byte(character: str) -> bool:
    return "\udc80" <= character <= "\udcff"


def _escape(character: str) -> str:
    return f"\\x{ord(character) % 256:x}" if _is_stray_byte(character) else ascii(character)[1:-1]


def _describe(character: str) -> str:
    if not character:
        return "the end of the line"
    if _is_stray_byte(character):
        return f"'{_escape(character)}' (a byte that is not UTF-8)"
    # The number tells look-alikes apart, such as the Cyrillic А from the Latin A.
    return repr(character) if character.isascii() else f"{character!r} (U+{ord(character):04X})"


def _excerpt(before: str, after: str) -> str:
    # Blanks of any kind become one space each, which keeps the caret in line.
    before = ("..." if len(before) > _SHOWN_AROUND else "") + before[-_SHOWN_AROUND:]
    before = printable(before.replace("\t", " ").replace("\xa0", " "))
    return f"\n  {before}{clipped(after, _SHOWN_AROUND)}\n  {' ' * len(before)}^"


def from_fault(
    message: str,
    got: int,
    wanted: int,
    number: int,
    column: int,
    line: bytes,
    line_start: int,
    offset: int,
    above_data: bool,
) -> InputError:
    """The core calls this with its `struct fault`, and raises the result."""
    before, after = decoded(line[:offset]), decoded(line[offset:])
    error = InputError(
        message.format(found=_describe(after[:1]), got=f"{got:,}", wanted=f"{wanted:,}")
    )
    if number:
        error.line, error.column = number, column
        error._excerpt = _excerpt(before, after)
    if above_data:
        error._above_data = line_start, line_start + len(line)
    return error
