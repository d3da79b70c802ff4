"""The numbers in a solver's output, sorted into kinds.

In "Part 2: 42 (in 3 ms)" the only number is 42. It is of three kinds: the second token on lines of
that shape, a number after the word "Part", and a number on that stream.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from aoc23._debug.running.outcome import Outcome

_PARTS = {"1": 1, "one": 1, "i": 1, "a": 1, "2": 2, "two": 2, "ii": 2, "b": 2}
_ESCAPE_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|\(B)")
_TOKEN = r"""
    parts? [ _]? 1 [ ]? (?: & | \+ | and ) [ ]? (?: part [ _]? )? 2
  | (?<![/\\]) (?: part [ _\#-]{0,3} 0? | \b p(?=\d) ) (?P<part> [12] | one | two | ii? | [ab] )
        (?! [a-z0-9/\\] | \.[a-z] )
  | \b day [ _]? (?: 0?7 | 10 ) (?!\d)
  | \d{1,2} : \d\d : \d\d (?: [.,]\d+ )?        # a time of day
  | \.[a-z]{1,5} (?: :\d+ | ",\ line\ \d+ )+    # a place in a stack trace
  | (?<![a-z_\d]) (?<!\d\.) (?P<whole> -? (?: GROUPS \d{1,99} (?!\d) ) )
        (?P<fraction> \.\d{1,99} (?: e[-+]?\d\d? )? )?
        (?P<unit> [ ]? (?: [nµμum]?s | secs? | [a-z]*seconds | [kmg]i?b | bytes ) \b )?"""
# "123 456" may be one number or two, so there are two ways to read an output.
GROUPED, UNGROUPED = (
    re.compile(_TOKEN.replace("GROUPS", groups), re.IGNORECASE | re.VERBOSE)
    for groups in (r"\d{1,3} (?: [ ,._'’\xa0\u2009\u202f] \d{3} ){1,9} (?!\d) |", "")
)
_WORD = re.compile(r"[^\W\d_]+")
_DIGITS = re.compile(r"\d+")
_CELL = re.compile(r"--- (cell \d+) ---")  # as notebook.py prints
_WORTH_READING = re.compile(r"\d|part", re.IGNORECASE)
_LINE_END = 200  # characters that are read at each end of a line
_MOST_LINES = 10_000  # with numbers, at each end of a stream


class Number(NamedTuple):
    value: int | float
    line: str
    words: list[str]  # of that line, apart from labels and units
    cell: str  # of a notebook
    order: int  # in the whole output
    label: int  # the part that is named on its line or in a heading just above, or 0
    section: int  # the part that was last named, or 0


class Kind(NamedTuple):
    stream: int
    shape: str = ""  # of the line, with the number's place in it
    word: str = ""  # before the number


def _lines_of(text: str) -> list[str]:
    lines = list(filter(_WORTH_READING.search, _ESCAPE_CODE.sub("", text).splitlines()))
    del lines[_MOST_LINES:-_MOST_LINES]
    for index, line in enumerate(lines):
        if len(line) > 2 * _LINE_END:
            lines[index] = f"{line[:_LINE_END]} ... {line[-_LINE_END:]}"
    return [line.strip() for line in lines]


def _value_of(token: re.Match[str]) -> int | float:
    whole, fraction = re.sub(r"[^-\d]", "", token["whole"]), token["fraction"] or ""
    if not fraction.strip(".0"):
        return int(whole)
    value = float(whole + fraction)
    return int(value) if value.is_integer() else value


class Printout:
    def __init__(self, streams: tuple[str, str], tokens: re.Pattern[str]) -> None:
        self.numbers: list[Number] = []
        self.kinds: dict[Kind, list[Number]] = defaultdict(list)
        self.parts_named: set[int] = set()
        for stream, text in enumerate(streams):
            self._section, self._heading, cell = 0, 0, ""
            for line in _lines_of(text):
                if marker := _CELL.fullmatch(line):
                    cell = marker[1]
                else:
                    self._read_line(stream, line, cell, tokens)

    def _read_line(self, stream: int, line: str, cell: str, tokens: re.Pattern[str]) -> None:
        masked = tokens.sub("#", line)
        shape, words = " ".join(_DIGITS.sub("#", masked).split()), _WORD.findall(masked)
        label, count_before = self._heading, len(self.numbers)
        for index, token in enumerate(tokens.finditer(line)):
            if token["part"]:
                label = self._section = _PARTS.get(token["part"].lower(), 0)
                self.parts_named.add(label)
            elif token["whole"] and not token["unit"]:
                number = Number(
                    _value_of(token), line, words, cell, len(self.numbers), label, self._section
                )
                self.numbers.append(number)
                self.kinds[Kind(stream, shape=f"{index} {label} {shape}")].append(number)
                self.kinds[Kind(stream)].append(number)
                if before := _WORD.findall(line, 0, token.start()):
                    self.kinds[Kind(stream, word=before[-1])].append(number)
        is_heading = len(self.numbers) == count_before and (line.endswith(":") or not words)
        self._heading = label if is_heading else 0


# The output for a full-size input may be megabytes, and is consulted for every likely place.
printout_of = lru_cache(maxsize=80)(Printout)


def values_in(outcome: Outcome) -> list[int | float]:
    return [number.value for number in printout_of(outcome.streams, GROUPED).numbers]


def numbers_differ(changed: Outcome, usual: Outcome, repeat: Callable[[], Outcome]) -> bool:
    """Apart from those, such as timings, that also differ in a repeat of the usual run."""
    other, first = values_in(changed), values_in(usual)
    if other == first:
        return False
    second = values_in(repeat())
    if len(other) != len(first):
        return len(second) == len(first)
    return any(a == b != c for a, b, c in zip(first, second, other, strict=False))


def differs(changed: Outcome, usual: Outcome, repeat: Callable[[], Outcome]) -> bool:
    return changed.symptom != usual.symptom or numbers_differ(changed, usual, repeat)
