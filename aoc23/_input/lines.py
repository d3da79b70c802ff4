"""Tells lines apart: a hand, a row, a title, or a sign that this is some other file."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from aoc23 import _core
from aoc23._text import clipped, decoded, is_stray_byte

MOST_TITLES = 5
_SAMPLE_BYTES = 1 << 15

_SYMBOLS = {7: _core.CARDS + _core.CARDS.lower(), 10: _core.TILES}
_CARD, _TILE = (f"[{re.escape(symbols)}]" for symbols in _SYMBOLS.values())
_LONGEST_LINE = {7: _core.MAX_LINE_BYTES, 10: _core.MAX_SIDE}
_LINE_NAMES = {7: "a hand and a bid", 10: "a row of tiles"}
_DAY_NAMES = {7: "day 7 (hands of cards)", 10: "day 10 (a maze of pipes)"}

_LINE = re.compile(rb"[^\r\n]+")
_FIELD = re.compile(r'[^\s",;\ufeff\x1a]+')
_TYPICAL = {
    7: re.compile(rf'\W*{_CARD}{{5}}[\s",;]+\d+\W*'),
    10: re.compile(rf"[\s\ufeff]*{_TILE}{{2,}}[\s\x1a]*"),
}
# However damaged the rest of it, a line is data if it has one of these outside its ordinary words:
# five symbols in a row, or on day 7 a number after five characters or after a spreadsheet's error.
_DATA = {
    7: re.compile(rf'{_CARD}{{5}}|(?<![^\s",;])[^\s",;]{{5}}[\s",;]+[-+]?\d|^"?#\S+[,;\t]"?\d+"?$'),
    10: re.compile(rf"((?=[!-~]){_TILE}){{5}}"),  # boxes also decorate titles
}
_WORD = re.compile(r"(?<![^\W_])[^\W\d_]{2,}(?![^\W\d_])")
_RULE = re.compile(r"(?<!\S)([-.])\1+(?!\S)")
_MOSTLY = {7: 0.6, 10: 0.8}
_STAND_IN = {7: "x" * 9, 10: " "}  # for a word: too long for a hand; apart from a rule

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


def _lines(head: bytes) -> Iterator[tuple[re.Match[bytes], str]]:
    """Those that have something on them."""
    lines = ((match, decoded(match[0])) for match in _LINE.finditer(head))
    return ((match, line) for match, line in lines if _FIELD.search(line))


def _foreign(day: int, text: str) -> list[str]:
    return [letter for letter in text if letter.isalpha() and letter not in _SYMBOLS[day]]


def _is_ordinary(day: int, word: str) -> bool:
    """On day 7 a lost line changes the answers. On day 10 it breaks the loop or is harmless."""
    foreign = len(set(_foreign(day, word)))
    if day == 10:
        return foreign > 0 and (word[1:].islower() or word.isupper())
    if word.isupper():  # as hands are
        return foreign >= 4 and word.isascii()
    return foreign >= (1 if word.istitle() else 3) and not any(map(str.isupper, word[1:]))


def _is_title(day: int, line: str) -> bool:
    def unless_ordinary(word: re.Match[str]) -> str:
        return _STAND_IN[day] if _is_ordinary(day, word[0]) else word[0]

    rest = _RULE.sub("", _WORD.sub(unless_ordinary, line.strip("\ufeff").strip()))
    return len(_foreign(day, line)) >= 2 and not _DATA[day].search(rest)


def without_titles(day: int, head: bytes) -> tuple[bytes, list[tuple[int, str]]]:
    """The text with its titles blanked, which keeps every line's number; and those titles."""
    titles = []
    for match, line in islice(_lines(head), MOST_TITLES):
        if len(match[0]) > _LONGEST_LINE[day] or not _is_title(day, line):
            break
        above = head[: match.start()]
        titles.append((len((above + b".").splitlines()), clipped(line.strip("\ufeff").strip())))
        head = above + b" " * len(match[0]) + head[match.end() :]
    return head, titles


def day_of(head: bytes) -> int | None:
    """A title may look like a row, but hardly like a hand."""
    day = None
    for _, line in islice(_lines(head), MOST_TITLES + 1):
        if _TYPICAL[7].fullmatch(line):
            return 7
        day = 10 if not day and _TYPICAL[10].fullmatch(line) else day
    if day:
        return day
    counts = _resemblances([line for _, line in _lines(head.lstrip()[:_SAMPLE_BYTES])])
    return counts.most_common(1)[0][0] if counts else None


def _resembles(day: int, line: str) -> bool:
    """It is typical, or starts with mostly the day's own symbols, in their proper case."""
    start = _FIELD.findall(line)[0]
    own = sum(symbol in _SYMBOLS[day] and not symbol.islower() for symbol in start)
    return bool(_TYPICAL[day].fullmatch(line)) or own >= max(2, _MOSTLY[day] * len(start))


def _resemblances(lines: list[str]) -> Counter[int]:
    return Counter(day for line in lines for day in _SYMBOLS if _resembles(day, line))


def wrong_file(day: int | None, head: bytes) -> str | None:
    """Says what a refused text is, if it is plainly not an input of that day."""
    sample = head.lstrip()[:_SAMPLE_BYTES]
    for words, cause in _FAILED_DOWNLOADS.items():
        if words.encode() in sample:
            page = "web page" if b"<html" in sample.lower() else "message"
            return f"this is the {page} of a failed download, not a puzzle input: {cause}"
    for pattern, kind in _OTHER_FORMATS.items():
        if re.search(pattern, sample):
            return f"this is {kind}"
    text = decoded(sample)
    noise = [c for c in text if is_stray_byte(c) or (c < " " and not c.isspace())]
    lines = [line for _, line in _lines(sample)]
    counts = _resemblances(lines)
    if len(set(noise)) > 3 and len(noise) > len(text) / 5:
        return "this is not text; it may be encrypted, as git-crypt and GPG leave such inputs"
    if not lines:
        return None if day else "the input is empty"
    if day and counts[other := 7 + 10 - day] > max(2 * counts[day], len(lines) / 3):
        return f"this looks like the input of {_DAY_NAMES[other]}, not of day {day}"
    if (day and counts[day]) or len(lines[0]) > _LONGEST_LINE[day or 10] or "\0" in lines[0]:
        return None
    wanted = _LINE_NAMES[day] if day else " or ".join(_LINE_NAMES.values())
    return f"no line is {wanted}; the first is: {clipped(lines[0].strip())}"


def is_file_name(text: str) -> bool:
    if len(text) > 1000 or not text.isprintable() or re.match(f"[<{{]|{_CARD}{{5}} ", text):
        return False
    named_like_one = re.search(r"[/\\]|\w\.[a-zA-Z]{2,4}$|^(input|day)\w*$", text)
    return bool(named_like_one) or os.path.isfile(text)
