"""What a line of each day looks like, and so which day a text is of."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from aoc23 import _core
from aoc23._errors import InputError
from aoc23._text import decoded

MOST_TITLES = 5
LONGEST_LINE = {7: _core.MAX_LINE_BYTES, 10: _core.MAX_SIDE}
SYMBOLS = {7: _core.CARDS + _core.CARDS.lower(), 10: _core.TILES}
CARD, _TILE = (f"[{re.escape(symbols)}]" for symbols in SYMBOLS.values())

_SAMPLE_BYTES = 1 << 15
_LINE = re.compile(rb"[^\r\n]+")
_FIELD = re.compile(r'[^\s",;\ufeff\x1a]+')
TYPICAL = {
    7: re.compile(rf'\W*{CARD}{{5}}[\s",;]+\d+\W*'),
    10: re.compile(rf'({_TILE}+|"?{_TILE}("?[,;\t ] ?"?{_TILE})+"?[,; ]*+)[\s\x1a]*'),
}
_MOSTLY = {7: 0.6, 10: 0.8}


def sample_of(head: bytes) -> bytes:
    return head.lstrip()[:_SAMPLE_BYTES]


def lines_of(head: bytes) -> Iterator[tuple[re.Match[bytes], str]]:
    """The place and the text of each line that has something on it."""
    for place in _LINE.finditer(head):
        line = decoded(place[0])
        if _FIELD.search(line):
            yield place, line.strip("\ufeff").strip()


def _resembles(day: int, line: str) -> bool:
    """It is typical, or starts with mostly the day's own symbols, in their proper case."""
    start = _FIELD.findall(line)[0]
    own = sum(symbol in SYMBOLS[day] and not symbol.islower() for symbol in start)
    return bool(TYPICAL[day].fullmatch(line)) or own >= max(2, _MOSTLY[day] * len(start))


def count_by_day(sample: bytes) -> Counter[int]:
    """How many lines resemble those of each day."""
    return Counter(day for _, line in lines_of(sample) for day in SYMBOLS if _resembles(day, line))


def day_of(head: bytes) -> int:
    first_lines = [line for _, line in islice(lines_of(head), MOST_TITLES + 1)]
    for day in (7, 10):  # a title may look like a row, but hardly like a hand
        if any(map(TYPICAL[day].fullmatch, first_lines)):
            return day
    if counts := count_by_day(sample_of(head)):
        return counts.most_common(1)[0][0]
    raise InputError("cannot tell which day this is" if first_lines else "the input is empty")
