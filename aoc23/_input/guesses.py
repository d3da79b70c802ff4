"""Guesses at what a text is, for when the core has refused it or the day is not given."""

import os
import re

from aoc23 import _core
from aoc23._errors import InputError, decoded

SAMPLE_BYTES = 1 << 16
_MOST_LOOK_ALIKES = 5  # titles that could pass for the other day's lines

_SYMBOLS = {7: "23456789TJQKAtjqka", 10: "|-LJ7F.SIOljfsio"}
_LONGEST_LINE = {7: _core.MAX_LINE_BYTES, 10: _core.MAX_SIDE}
_CARD, _TILE = (f"[{re.escape(symbols)}]" for symbols in _SYMBOLS.values())

# However damaged the rest of it, a line with one of these is data and not a title.
_DATA = {
    7: re.compile(rf'{_CARD}{{5}}|(?<![^\s",;])[^\s",;]{{5}}[\s",;]+[-+]?\d'),
    10: re.compile(f"{_TILE}{{5}}"),
}
_TYPICAL = {
    7: re.compile(rf'"?{_CARD}{{5}}[\s",;]+\d+"?'),
    10: re.compile(f"{_TILE}{{2,}}"),
}
_DAY_NAMES = {7: "day 7 (hands of cards)", 10: "day 10 (a maze of pipes)"}

_FAILED_DOWNLOADS = {
    "Puzzle inputs differ by user": "you were not logged in, or the session cookie has expired",
    "before it unlocks": "it was too early, and the puzzle was still locked",
    "404 Not Found": "the server found nothing at that address",
    "Internal Server Error": "the server failed, as it does when the session cookie is bad",
}
_OTHER_FORMATS = {
    rb"(?im)^[ \t]*<(!doctype|html|head|body|pre|meta)\b": "a web page; download the input itself",
    rb"\A\{\\rtf": "rich text (RTF); save the input as plain text",
    rb"\APK\x03\x04": "a zip archive or an office document; save the input as plain text",
    rb"\A\x1f\x8b": "compressed with gzip; unpack it first",
    rb"\A\0?([^\0]\0){3}": "UTF-32, or UTF-16 without a byte order mark; save it as UTF-8",
}


def is_title(day: int, line: bytes | bytearray) -> bool:
    text = decoded(line)
    foreign_letters = sum(c.isalpha() and c not in _SYMBOLS[day] for c in text)
    return len(line) <= _LONGEST_LINE[day] and foreign_letters >= 2 and not _DATA[day].search(text)


def _typical_lines(sample: bytes | bytearray) -> dict[int, int]:
    lines = [line.strip("\ufeff\x1a").strip() for line in decoded(sample).splitlines()]
    return {day: sum(bool(form.fullmatch(x)) for x in lines) for day, form in _TYPICAL.items()}


def _no_puzzle(sample: bytes | bytearray) -> str | None:
    for words, cause in _FAILED_DOWNLOADS.items():
        if words.encode() in sample:
            page = "web page" if b"<html" in sample.lower() else "message"
            return f"this is the {page} of a failed download, not a puzzle input: {cause}"
    for pattern, kind in _OTHER_FORMATS.items():
        if re.search(pattern, sample):
            return f"this is {kind}"
    return None


def wrong_file(day: int, sample: bytes | bytearray) -> str | None:
    """Says what the text is, if it is plainly not an input of that day."""
    if cause := _no_puzzle(sample):
        return cause
    other, lines = 10 if day == 7 else 7, _typical_lines(sample)
    if lines[other] > _MOST_LOOK_ALIKES * lines[day]:
        return f"this looks like the input of {_DAY_NAMES[other]}, not of day {day}"
    return None


def day_of(sample: bytes) -> int:
    lines = _typical_lines(sample)
    if lines[7] or lines[10]:
        return 10 if lines[10] > _MOST_LOOK_ALIKES * lines[7] else 7
    raise InputError(
        _no_puzzle(sample)
        or "this looks like neither hands (day 7) nor a maze (day 10); give the day to see why"
    )


def is_file_name(text: str) -> bool:
    if len(text) > 1000 or not text.isprintable() or re.match(f"[<{{]|{_CARD}{{5}} ", text):
        return False
    named_like_one = re.search(r"[/\\]|\w\.[a-zA-Z]{2,4}$|^(input|day)\w*$", text)
    return bool(named_like_one) or os.path.isfile(text)
