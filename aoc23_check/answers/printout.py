"""Finds the numbers in a solver's output, each with its context and its label.

In "Part 2: 42 (in 3 ms)" the only number is 42. Its label is part 2, and it stands between a colon
and a bracket. Another input gives another number, but in the same context.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from aoc23_check.project.aocd_cache import SUBMITTED
from aoc23_check.running.outcome import Outcome
from aoc23_check.running.python.record import CELL_HEADING

NO_LABEL = 0

_TOKEN = r"""
    parts? [ _]? 1 [ ]? (?: & | \+ | and ) [ ]? (?: part [ _]? )? 2
  | (?<![/\\]) (?P<label> (?: part [ _\#-]{0,3} 0? | \b p(?=\d)
          | \b (?: answer | ans | solution | result | res | star | task | q )
            [ _]? (?= \d [ ]? [:=] ) )
        (?: (?P<second> 2 | two | ii | b ) | 1 | one | i | a ) ) (?! [a-z0-9/\\] | \.[a-z] )
  | (?: \b 2023 \W{1,3} )? \b day [ _]? (?: 0?7 | 10 ) (?!\d)
  | \.[a-z]{1,5} (?: :\d+ | ",\ line\ \d+ )+     # a place in a stack trace
  | (?<!\S) (?: [a-z]: )? [/\\] [a-z] \S*       # a path
  | (?P<measure>
        \d{1,2} : \d\d : \d\d (?: [.,]\d+ )?     # a time of day
      | (?: \b (?: time | took | elapsed | duration | runtime ) \b [ :=]{0,3} (?= [\d.] ) )?
        \d[\d.,]*+ (?: e[-+]\d+ )? [ ]?
        (?: [nµμum]?s | secs? | [a-z]*seconds | min | [kmg]i?b | bytes ) \b
      | \b (?: time | elapsed | duration | runtime ) [ ]? [:=] [ ]? [\d.:]+ (?: e-\d+ )? )
  | (?<![a-z_\d]) (?<!\d\.) (?P<whole> -? (?: GROUPS \d{1,99} (?!\d) ) )
        (?P<fraction> \.\d{1,99} (?: e[-+]?\d\d? )? )?"""
_GROUPED_DIGITS = r"\d{1,3} (?: [ ,._'’\xa0\u2009\u202f] \d{3} ){1,9} (?!\d)"
_FLAGS = re.IGNORECASE | re.VERBOSE
# "123 456" may be one number or two, so such a line is read in both ways.
_GROUPED_TOKEN = re.compile(_TOKEN.replace("GROUPS", f"{_GROUPED_DIGITS} |"), _FLAGS)
_UNGROUPED_TOKEN = re.compile(_TOKEN.replace("GROUPS", ""), _FLAGS)
_HAS_GROUPS = re.compile(_GROUPED_DIGITS, _FLAGS)

_ESCAPE_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|\(B)")
_LONG_LINE = re.compile(r"^(.{200}).+(.{200})$", re.MULTILINE)  # only its two ends are read
_MOST_LINES = 10_000  # at each end of a stream
_LONGEST_STATEMENT = 10  # numbers on a line; of more, only those at its ends are read
_NO_NUMBER = re.compile(r"\b(None|nan|null|nil|undefined)\b", re.IGNORECASE)
_HAS_WORDS = re.compile(r"\w")
_WORTH_READING = re.compile(r"\d|part", re.IGNORECASE)
_HEADING = re.compile(r"^\W*$|:$")  # once its labels are taken out
_LAST_WORD = re.compile(r"(?:\d|[^\W\d]{0,20})[\W_]{0,20}$")
_NEXT_SIGN = re.compile(r"(\w|\W\d?|$)")
_LONGEST_CONTEXT = 40  # characters
_AS_ZEROS = str.maketrans("123456789", "0" * 9)
# With no other words than these around it, a labelled number can be nothing but the answer.
_PLAIN_WORDS = re.compile(
    r"([\W_]|answer|ans|result|total|solution|sum|winnings|steps|tiles|is|for|the|to|of|in)*",
    re.IGNORECASE,
)


class Claim(IntEnum):
    """How firmly the output says that a number is the answer to the part in its label."""

    NONE = 0  # even in "Part 2: the loop has 42 corners"
    STATED = 1  # as in "Part 2: 42"
    SUBMITTED = 2  # through aocd


class Context(NamedTuple):
    """This stays the same from run to run, while the number changes."""

    stream: int
    cell: int  # of a notebook, or 0
    label: int  # a part, or NO_LABEL
    before: str  # the word and the signs that come before the number
    after: str  # the sign that follows it, "a" for a word, or "0" for a number

    @property
    def is_bare(self) -> bool:
        return not self.before and not self.after


class Number(NamedTuple):
    value: int | float
    context: Context
    claim: Claim
    line: str
    line_number: int  # it counts on through all cells and both streams
    columns: range

    @property
    def order(self) -> tuple[int, int]:
        return self.line_number, self.columns.start

    @property
    def may_be_two(self) -> bool:
        return " " in self.line[self.columns.start : self.columns.stop]

    def overlaps(self, other: "Number") -> bool:
        """Says whether the two are different readings of the same digits."""
        if self.line_number != other.line_number or self.columns == other.columns:
            return False
        return self.columns.start < other.columns.stop and other.columns.start < self.columns.stop


class _Line(NamedTuple):
    text: str
    number: int
    stream: int
    cell: int
    heading: Sequence[int]  # the parts that are named on the line above, if that is all it does


def _value_of(token: re.Match[str]) -> int | float:
    whole = re.sub(r"[^-\d]", "", token["whole"])
    if not token["fraction"]:
        return int(whole)
    value = float(whole + token["fraction"])
    return int(value) if value.is_integer() else value


def _part_of(label: re.Match[str]) -> int:
    return 2 if label["second"] else 1


def _heading_of(line: str) -> list[int]:
    """Returns the parts that the line names, if it only announces what comes below it."""
    tokens = list(_UNGROUPED_TOKEN.finditer(line))
    if any(token["whole"] or token["measure"] for token in tokens):
        return []
    if not _HEADING.search(_UNGROUPED_TOKEN.sub("", line)):
        return []
    return [_part_of(token) for token in tokens if token["label"]]


def _labels_of(tokens: Sequence[re.Match[str]], line: _Line) -> list[tuple[int, bool]]:
    """Returns the part for each number among the tokens, and whether it is next to that label."""
    if len(line.heading) > 1 and not any(token["label"] for token in tokens):
        is_table_row = len(tokens) == len(line.heading)
        return [(part, True) for part in line.heading] if is_table_row else []
    last = tokens[-1]
    if tokens[0]["whole"] and last["label"] and not re.search("[:=]", line.text[last.end() :]):
        return _labels_of(tokens[::-1], line)[::-1]  # each label follows its number
    part = line.heading[0] if len(line.heading) == 1 else NO_LABEL
    is_next_to_label = True
    labels = []
    for token in tokens:
        if token["label"]:
            part = _part_of(token)
        else:
            labels.append((part, is_next_to_label))
        is_next_to_label = bool(token["label"])
    return labels


@lru_cache(maxsize=4096)
def _signs_around(before: str, after: str) -> tuple[str, str]:
    """Reduces the text on each side of a number, in which every digit is 0, to what is stable."""
    word = _LAST_WORD.search(before)
    sign = _NEXT_SIGN.match(after)
    stable_before = "".join(word[0].split()) if word else ""
    stable_after = re.sub(r"[^\W\d]", "a", sign[1]) if sign else ""
    return stable_before, stable_after


def _context_of(token: re.Match[str], label: int, line: _Line) -> Context:
    before = line.text[max(0, token.start() - _LONGEST_CONTEXT) : token.start()]
    after = line.text[token.end() :].lstrip()[:2]
    signs = _signs_around(before.translate(_AS_ZEROS), after.translate(_AS_ZEROS))
    return Context(line.stream, line.cell, label, *signs)


def _claim_of(index: int, numbers: Sequence[re.Match[str]], line: _Line) -> Claim:
    """Weighs the words around a number that is next to its label."""
    if line.text.startswith(SUBMITTED):
        return Claim.SUBMITTED
    start = numbers[index - 1].end() if index else 0
    stop = numbers[index + 1].start() if numbers[index + 1 :] else None
    words = _GROUPED_TOKEN.sub("", line.text[start:stop])
    return Claim.STATED if _PLAIN_WORDS.fullmatch(words) else Claim.NONE


def _is_amid_data(index: int, numbers: Sequence[re.Match[str]], line: _Line) -> bool:
    is_at_an_end = index == 0 or numbers[index].end() == len(line.text)
    return len(numbers) > _LONGEST_STATEMENT and not is_at_an_end


def _numbers_on(line: _Line, pattern: re.Pattern[str]) -> Iterator[Number]:
    tokens = [each for each in pattern.finditer(line.text) if each["whole"] or each["label"]]
    numbers = [token for token in tokens if token["whole"]]
    if not numbers:
        return
    labels = _labels_of(tokens, line) or [(NO_LABEL, False)] * len(numbers)
    for index, (token, (part, is_next_to_label)) in enumerate(zip(numbers, labels, strict=True)):
        if part != NO_LABEL and is_next_to_label:
            claim = _claim_of(index, numbers, line)
        elif _is_amid_data(index, numbers, line):
            continue
        else:
            claim = Claim.NONE
        context = _context_of(token, part, line)
        yield Number(_value_of(token), context, claim, line.text, line.number, range(*token.span()))


def _both_readings_of(line: _Line) -> list[Number]:
    numbers = {number.columns: number for number in _numbers_on(line, _UNGROUPED_TOKEN)}
    if _HAS_GROUPS.search(line.text):
        numbers |= {number.columns: number for number in _numbers_on(line, _GROUPED_TOKEN)}
    return sorted(numbers.values(), key=lambda number: number.columns.start)


def _cells_of(output: str) -> Iterator[tuple[int, list[str]]]:
    """Yields the number and the lines of each cell. Other output is all in cell 0."""
    output = _ESCAPE_CODE.sub("", output).replace("\r", "\n")
    output = _LONG_LINE.sub(r"\1 ... \2", output)
    pieces = ["0", *CELL_HEADING.split(output)]
    for cell, text in zip(pieces[::2], pieces[1::2], strict=True):
        lines = [line.strip() for line in text.splitlines() if _HAS_WORDS.search(line)]
        del lines[_MOST_LINES:-_MOST_LINES]
        yield int(cell), lines


# The output for a full-size input may be megabytes, and is consulted for every likely place.
@lru_cache(maxsize=64)
def _by_context(streams: tuple[str, str]) -> dict[Context, list[Number]]:
    numbers = defaultdict(list)
    line_number = 0
    # An answer is likelier on standard output, so that is taken to come last.
    for stream in (1, 0):
        for cell, lines in _cells_of(streams[stream]):
            heading: list[int] = []
            for text in lines:
                line_number += 1
                found = []
                if is_worth_reading := _WORTH_READING.search(text):
                    found = _both_readings_of(_Line(text, line_number, stream, cell, heading))
                for number in found:
                    numbers[number.context].append(number)
                heading = _heading_of(text) if is_worth_reading and not found else []
    return dict(numbers)


@lru_cache(maxsize=64)
def _in_order(streams: tuple[str, str]) -> list[Number]:
    numbers = chain.from_iterable(_by_context(streams).values())
    return sorted(numbers, key=lambda number: number.order)


def numbers_by_context(outcome: Outcome) -> dict[Context, list[Number]]:
    return _by_context(outcome.streams)


def numbers_in(outcome: Outcome) -> list[Number]:
    """Returns them in the order of the output."""
    return _in_order(outcome.streams)


def values_in(outcome: Outcome) -> list[int | float]:
    return [number.value for number in numbers_in(outcome)]


def lines_that_hint_at(part: int, outcome: Outcome) -> Iterator[str]:
    """Yields the lines that have this part's label, or a word such as None for a number."""
    cells = (lines for stream in outcome.streams for _, lines in _cells_of(stream))
    for line in chain.from_iterable(cells):
        labels = (token for token in _UNGROUPED_TOKEN.finditer(line) if token["label"])
        if _NO_NUMBER.search(line) or part in map(_part_of, labels):
            yield line


def numbers_differ(changed: Outcome, usual: Outcome, repeat: Outcome) -> bool:
    """Numbers that also differ in a repeat of the usual run, such as timings, do not count."""
    in_changed = Counter(values_in(changed))
    in_usual = Counter(values_in(usual))
    in_repeat = Counter(values_in(repeat))
    has_more = in_changed.total() > max(in_usual.total(), in_repeat.total())
    return has_more or not in_usual & in_repeat <= in_changed
