"""Tells a line of words from a line of data, however damaged, and skips the titles."""

import re
from itertools import islice

from aoc23._errors import located
from aoc23._input.lines import CARD, LONGEST_LINE, MOST_TITLES, SYMBOLS, TILE, TYPICAL, lines_of
from aoc23._text import clipped

_WORD = re.compile(r"(?<![^\W_])[^\W\d_]{2,}(?![^\W\d_])")
_RULE = re.compile(r"(?<!\S)([-.])\1+(?!\S)")
# Tiles that spell a word, as in "Silos": a vowel and a consonant, and no letter thrice in a row.
_SAYABLE = re.compile(r"(?=.*[io])(?=.*[fjls])(?!.*(.)\1\1)", re.IGNORECASE)
_PIPES = re.compile(r"[|│─-]|\S7|[FL]J", re.IGNORECASE)  # usual in a row, and rare in a word
_STAND_IN = {7: "x" * 9, 10: " "}  # for a word: too long for a hand; apart from a rule
# Five symbols in a row, or on day 7 a number after five characters or after a spreadsheet's error.
_DATA = {
    7: re.compile(rf'{CARD}{{5}}|(?<![^\s",;])[^\s",;]{{5}}[\s",;]+[-+]?\d|^"?#\S+[,;\t]"?\d+"?$'),
    10: re.compile(rf"((?=[!-~]){TILE}){{5}}"),  # boxes also decorate titles
}


def _foreign(day: int, text: str) -> list[str]:
    return [letter for letter in text if letter.isalpha() and letter not in SYMBOLS[day]]


def _is_ordinary(day: int, word: str) -> bool:
    """On day 7 a lost line changes the answers. On day 10 it breaks the loop or is harmless."""
    foreign = len(set(_foreign(day, word)))
    if day == 10:
        is_spelled = foreign > 0 or bool(_SAYABLE.match(word))
        return foreign > 1 or (is_spelled and (word[1:].islower() or word.isupper()))
    if word.isupper():  # as hands are
        return foreign >= 4 and word.isascii()
    return foreign >= (1 if word.istitle() else 3) and not any(map(str.isupper, word[1:]))


def _without_words(day: int, line: str) -> str:
    """What is left once ordinary words, and rules such as -----, are taken out."""

    def unless_ordinary(word: re.Match[str]) -> str:
        return _STAND_IN[day] if _is_ordinary(day, word[0]) else word[0]

    return _RULE.sub("", _WORD.sub(unless_ordinary, line))


def is_words_in_maze(line: str, head: bytes) -> bool:
    """Whether the line has more letters in words than tiles outside them. `head` has its maze."""
    letters = sum(len(word) for word in _WORD.findall(line) if _is_ordinary(10, word))
    if not letters or letters <= len(re.findall(TILE, _without_words(10, line))):
        return False
    slips = len(re.sub(TILE, "", line))
    if slips <= 1 and _PIPES.search(line):
        return False
    # A row that is marked up with I and O can spell a word. Then it is as wide as the others.
    widths = {len(row) for _, row in lines_of(head) if row != line and TYPICAL[10].fullmatch(row)}
    return slips > 0 or len(line) not in widths


def _is_title(day: int, line: str, head: bytes) -> bool:
    if len(_foreign(day, line)) >= 2 and not _DATA[day].search(_without_words(day, line)):
        return True
    return day == 10 and is_words_in_maze(line, head)


def without_titles(day: int, path: str | None, head: bytes) -> tuple[bytes, list[str]]:
    """The text with its titles blanked, which keeps every line's number; and a note for each."""
    text, notes = head, []
    for place, line in islice(lines_of(head), MOST_TITLES):
        if len(place[0]) > LONGEST_LINE[day] or not _is_title(day, line, head):
            break
        number = len(head[: place.end()].splitlines())
        notes.append(located(f"skipped a title line: {clipped(line)}", path, number))
        text = text[: place.start()] + b" " * len(place[0]) + text[place.end() :]
    return text, notes
