"""The numbers in a solver's output, sorted into kinds.

In "Part 2: 42 (in 3 ms)" the only number is 42. It is of two kinds: the second token on lines of
that shape, and a number on that stream.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from aoc23._debug.running.outcome import Outcome

_ESCAPE_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|\(B)")
_TOKEN = r"""
    parts? [ _]? 1 [ ]? (?: & | \+ | and ) [ ]? (?: part [ _]? )? 2
  | (?<![/\\]) (?P<label> (?: part [ _\#-]{0,3} 0? | \b p(?=\d)
          | \b (?: answer | solution | result | star | task | q ) [ _]? (?= \d [ ]? [:=] ) )
        (?: (?P<second> 2 | two | ii | b ) | 1 | one | i | a ) ) (?! [a-z0-9/\\] | \.[a-z] )
  | ^ ---\ (?P<cell> code\ cell\ \d+ ) \ --- $   # as notebook.py prints
  | \b day [ _]? (?: 0?7 | 10 ) (?!\d)
  | \d{1,2} : \d\d : \d\d (?: [.,]\d+ )?         # a time of day
  | \.[a-z]{1,5} (?: :\d+ | ",\ line\ \d+ )+     # a place in a stack trace
  | \d[\d.,]{0,20} (?: e-\d+ )? [ ]?
        (?: [nµμum]?s | secs? | [a-z]*seconds | [kmg]i?b | bytes ) \b
  | (?<![a-z_\d]) (?<!\d\.) (?P<whole> -? (?: GROUPS \d{1,99} (?!\d) ) )
        (?P<fraction> \.\d{1,99} (?: e[-+]?\d\d? )? )?"""
# "123 456" may be one number or two, so there are two ways to read an output.
GROUPED, UNGROUPED = (
    re.compile(_TOKEN.replace("GROUPS", groups), re.IGNORECASE | re.VERBOSE)
    for groups in (r"\d{1,3} (?: [ ,._'’\xa0\u2009\u202f] \d{3} ){1,9} (?!\d) |", "")
)
_WORTH_READING = re.compile(r"\d|part", re.IGNORECASE)
_LONG_LINE = re.compile(r"^(.{200}).+(.{200})$", re.MULTILINE)  # only its two ends are read
_MOST_LINES = 10_000  # with numbers, at each end of a stream
_HEADING = re.compile(r"^\W*$|:$")  # once its label is masked


class Number(NamedTuple):
    value: int | float
    line: str
    shape: str  # the line, with # for each label and number
    token: int  # which of those it is
    order: int  # of the line in its stream
    label: int  # the part that is named on its line or in a heading just above, or 0
    cell: str  # of a notebook


Kind: TypeAlias = tuple[object, ...]


def _value_of(token: re.Match[str]) -> int | float:
    whole = re.sub(r"[^-\d]", "", token["whole"])
    if not token["fraction"]:
        return int(whole)
    value = float(whole + token["fraction"])
    return int(value) if value.is_integer() else value


def _numbers_in(text: str, tokens: re.Pattern[str]) -> Iterator[Number]:
    text = _LONG_LINE.sub(r"\1 ... \2", _ESCAPE_CODE.sub("", text))
    lines = list(filter(_WORTH_READING.search, map(str.strip, text.splitlines())))
    del lines[_MOST_LINES:-_MOST_LINES]
    label, cell = 0, ""
    for order, line in enumerate(lines):
        shape = re.sub(r"\s+|\d", "", tokens.sub("#", line))
        is_heading = _HEADING.search(shape) is not None
        for index, token in enumerate(tokens.finditer(line)):
            cell = token["cell"] or cell
            if token["label"]:
                label = 2 if token["second"] else 1
            elif token["whole"]:
                is_heading = False
                yield Number(_value_of(token), line, shape, index, order, label, cell)
        if not is_heading:
            label = 0


# The output for a full-size input may be megabytes, and is consulted for every likely place.
@lru_cache(maxsize=64)
def kinds_in(streams: tuple[str, str], tokens: re.Pattern[str]) -> dict[Kind, list[Number]]:
    kinds: dict[Kind, list[Number]] = defaultdict(list)
    for stream, text in enumerate(streams):
        for number in _numbers_in(text, tokens):
            kinds[stream, number.shape, number.token, number.label].append(number)
            kinds[stream,].append(number)
    return kinds


def values_in(outcome: Outcome) -> list[int | float]:
    kinds = kinds_in(outcome.streams, GROUPED)
    return [number.value for stream in (0, 1) for number in kinds[stream,]]


def numbers_differ(changed: Outcome, usual: Outcome, repeat: Outcome) -> bool:
    """Apart from those, such as timings, that also differ in a repeat of the usual run."""
    other, first, second = (Counter(values_in(each)) for each in (changed, usual, repeat))
    has_more = other.total() > max(first.total(), second.total())
    return has_more or not first & second <= other
