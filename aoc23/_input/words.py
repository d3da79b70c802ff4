"""Tells a title from a line of data, however damaged, and skips the titles."""

import re
from itertools import islice

from aoc23._errors import located
from aoc23._input.lines import CARD, LONGEST_LINE, MOST_TITLES, SYMBOLS, lines_of
from aoc23._text import clipped

_NUMBERS_IN_TITLES = ["1", "2", "7", "10", "2023"]  # a part, a day or the year
_LAST_NUMBER = re.compile(r'(?<!\d)(\d+)[\s",;]*$')
_FIELD_BEFORE_A_NUMBER = re.compile(r'"?([^\s",;]{4,})[\s",;]+[-+]?\d')
_FIVE_CARDS = re.compile(rf"{CARD}{{5}}")
_FIVE_TILES = re.compile(r"(?!(.)\1{4})[-|LJ7F.S]{5}")  # but no rule, such as -----


def has_words(day: int, line: str) -> bool:
    return sum(letter.isalpha() and letter not in SYMBOLS[day] for letter in line) >= 2


def _is_like_a_hand(field: str) -> bool:
    """XXXXX and cd8J are, while Table and PART are words."""
    has_capitals = any(map(str.isupper, field[1:]))
    return has_capitals and (len(field) == 5 or not field.isalpha())


def _may_be_a_hand(line: str) -> bool:
    """To skip a hand would change the answers, so a line that is in doubt is one."""
    if (number := _LAST_NUMBER.search(line)) and number[1].lstrip("0") not in _NUMBERS_IN_TITLES:
        return True
    field = _FIELD_BEFORE_A_NUMBER.match(line)
    return bool(_FIVE_CARDS.search(line) or (field and _is_like_a_hand(field[1])))


def is_title(day: int, line: str) -> bool:
    """On day 10 less care is needed, since a lost row either breaks the loop or is harmless."""
    may_be_data = _may_be_a_hand(line) if day == 7 else _FIVE_TILES.search(line)
    return has_words(day, line) and not may_be_data


def without_titles(day: int, path: str | None, head: bytes) -> tuple[bytes, list[str]]:
    """The text with its titles blanked, which keeps every line's number; and a note for each."""
    text, notes = head, []
    for place, line in islice(lines_of(head), MOST_TITLES):
        if len(place[0]) > LONGEST_LINE[day] or not is_title(day, line):
            break
        number = len(head[: place.end()].splitlines())
        notes.append(located(f"skipped a title line: {clipped(line)}", path, number))
        text = text[: place.start()] + b" " * len(place[0]) + text[place.end() :]
    return text, notes
