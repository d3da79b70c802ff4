"""Finds the cause behind a refusal. The core sees only the first character that it cannot take."""

import os
import re
import textwrap

from aoc23 import _core
from aoc23._errors import InputError
from aoc23._input.lines import (
    CARD,
    LONGEST_LINE,
    MOST_TITLES,
    TYPICAL,
    count_by_day,
    lines_of,
    sample_of,
)
from aoc23._input.words import has_words, is_title
from aoc23._text import clipped, decoded, is_stray_byte

_LINE_NAMES = {7: "a hand and a bid", 10: "a row of tiles"}
_HAND_AND_BID = re.compile(rf'(?<![^\W_]){CARD}{{5}}[\s",;]+\d')
_SHORT_WORD = re.compile(r"\b[A-Z]?[a-z]{2,3}\b")  # such as Tag, of which only g is no card
_MOST_PADDING = 16  # times the text, so that one long line cannot fill the memory
_DAY_NAMES = {7: "day 7 (hands of cards)", 10: "day 10 (a maze of pipes)"}
_FAILED_DOWNLOADS = {
    b"Puzzle inputs differ by user": "you were not logged in, or the session cookie has expired",
    b"before it unlocks": "it was too early, and the puzzle was still locked",
    b"404 Not Found": "the server found nothing at that address",
    b"Internal Server Error": "the server failed, as it does when the session cookie is bad",
}
_OTHER_FORMATS = {
    rb"(?im)^[ \t]*<(!doctype|html|head|body|pre|meta)\b": "a web page; download the input itself",
    rb"\A\{\\rtf": "rich text (RTF); save the input as plain text",
    rb"\APK\x03\x04": "a zip archive or an office document; save the input as plain text",
    rb"\A\x1f\x8b": "compressed with gzip; unpack it first",
    rb"\A\0?([^\0]\0){3}": "UTF-32, or UTF-16 without a byte order mark; save it as UTF-8",
}


def explained(refusal: InputError, day: int | None, head: bytes) -> InputError:
    """An error that names the cause, or else the refusal itself."""
    sample = sample_of(head)
    if day == 10 and _has_spaces_for_ground(head):
        refusal.args = ("a space is no tile; write . for ground, up to the end of each row",)
        return refusal
    if cause := _other_format(sample) or _other_text(day, sample):
        return InputError(cause)
    if day == 10 and " " in refusal._line_text and is_title(10, refusal._line_text):
        error = InputError(
            f"up to {MOST_TITLES} lines of text may stand above the maze, but none within it or "
            f"after it: {clipped(refusal._line_text)}"
        )
        error.line = refusal.line
        return error
    if day and _may_be_meant_as_a_title(day, refusal, head):
        refusal.args = (f"{refusal.args[0]}; if this line is a title, delete it",)
    return refusal


def _has_spaces_for_ground(head: bytes) -> bool:
    """Whether it has spaces to the left of some tiles, and is a maze once those are ground."""
    text = textwrap.dedent("\n".join(decoded(head).lstrip("\ufeff").splitlines()))
    rows = [row.rstrip() for row in text.splitlines() if row]
    width = max(map(len, rows), default=0)
    if not any(" " in row for row in rows) or width * len(rows) > _MOST_PADDING * len(head):
        return False
    try:
        _core.pipe_maze("\n".join(row.ljust(width) for row in rows).replace(" ", "."))
    except InputError:
        return False
    return True


def _may_be_meant_as_a_title(day: int, refusal: InputError, head: bytes) -> bool:
    lines = head.splitlines()[: refusal.line or 0]
    above = lines_of(b"\n".join(lines[:-1]))
    if not lines or any(TYPICAL[day].fullmatch(each) for _, each in above):
        return False
    line = decoded(lines[-1]).strip()
    if day == 10:
        return has_words(day, line) or " " in line
    has_a_word = has_words(day, line) or bool(_SHORT_WORD.search(line))
    return has_a_word and not _HAND_AND_BID.search(line)


def _other_format(sample: bytes) -> str | None:
    for words, cause in _FAILED_DOWNLOADS.items():
        if words in sample:
            return f"this is the message or web page of a failed download: {cause}"
    for pattern, kind in _OTHER_FORMATS.items():
        if re.search(pattern, sample):
            return f"this is {kind}"
    text = decoded(sample)
    noise = [c for c in text if is_stray_byte(c) or (c < " " and not c.isspace())]
    if len(set(noise)) > 3 and len(noise) > len(text) / 5:
        return "this is not text; it may be encrypted, as git-crypt and GPG leave such inputs"
    return None


def _other_text(day: int | None, sample: bytes) -> str | None:
    lines = [line for _, line in lines_of(sample)]
    if day:
        own, other = count_by_day(sample)[day], 7 + 10 - day
        typical = sum(bool(TYPICAL[other].fullmatch(line)) for line in lines)
        if typical > max(2 * own, len(lines) / 3):
            return f"this looks like the input of {_DAY_NAMES[other]}, not of day {day}"
        if own:
            return None
    if not lines or len(lines[0]) > LONGEST_LINE[day or 10] or "\0" in lines[0]:
        return None
    wanted = _LINE_NAMES[day] if day else " or ".join(_LINE_NAMES.values())
    return f"no line is {wanted}; the first is: {clipped(lines[0])}"


def is_file_name(text: str) -> bool:
    if len(text) > 1000 or not text.isprintable() or re.match(f"[<{{]|{CARD}{{5}} ", text):
        return False
    named_like_one = re.search(r"[/\\]|\w\.[a-zA-Z]{2,4}$|^(input|day)\w*$", text)
    return bool(named_like_one) or os.path.isfile(text)
