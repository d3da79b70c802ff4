"""Finds the numbers in a solver's output, each with its context and its label.

In "Part 2: 42 (in 3 ms)" the only number is 42. Its label is part 2, and it stands between a colon
and a bracket. Another input gives another number, but in the same context.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count, groupby
from typing import NamedTuple

from aoc23_check.solver.outcome import CELL_HEADING, Outcome

NO_LABEL = 0
RESULT = 2  # the stream of what a function returns; it follows standard error and standard output

_LABEL = r"""(?<![/\\])
    (?: part [ _\#-]{0,3} 0?
      | \b p (?=\d)
      | \b (?: answer | ans | solution | result | res | star | task | q ) [ _]? (?= \d [ ]? [:=] ) )
    (?: (?P<second> 2 | two | ii | b ) | 1 | one | i | a )
    (?! [a-z0-9/\\] | \.[a-z] )"""
_BOTH_PARTS = r"parts? [ _]? 1 [ ]? (?: & | \+ | and ) [ ]? (?: part [ _]? )? 2"
_DAY = r"(?: \b 2023 \W{1,3} )? \b day [ _]? (?: 0?7 | 10 ) (?!\d)"
_HAND = r"(?-i: \b (?= \d* [TJQKA] ) [2-9TJQKA]{5} \b )"
_PLACE_IN_A_TRACE = r"""\.[a-z]{1,5} (?: :\d+ | ",\ line\ \d+ )+"""
_PATH = r"(?<!\S) (?: [a-z]: )? [/\\] [a-z] \S*"
_TIME_OF_DAY = r"\d{1,2} : \d\d : \d\d (?: [.,]\d+ )?"
_WITH_A_UNIT = r"""(?: \b (?: time | took | elapsed | duration | runtime ) \b [ :=]{0,3} )?
    \d[\d.,]*+ (?: e[-+]\d+ )? [ ]?
    (?: [nµμum]?s | secs? | [a-z]*seconds | min | [kmg]i?b | bytes ) \b"""
_NAMED_TIME = r"""\b (?: (?: time | elapsed | duration | runtime ) [ ]? [:=] | took (?=[ ]\d+\.) )
    [ ]? [\d.:]+ (?: e-\d+ )?"""
_DIGITS = r"\d{1,99} (?!\d)"
_GROUPED_DIGITS = r"\d{1,3} (?: [ ,._'’\xa0\u2009\u202f] \d{3} ){1,9} (?!\d)"
_FRACTION = r"\.\d{1,99} (?: e[-+]?\d\d? )?"
_FLAGS = re.IGNORECASE | re.VERBOSE


def _token_with(digits: str) -> re.Pattern[str]:
    """A token that has no name is matched only so that its digits are not taken for a number."""
    tokens = [
        _BOTH_PARTS,
        f"(?P<label> {_LABEL} )",
        _DAY,
        _HAND,
        _PLACE_IN_A_TRACE,
        _PATH,
        f"(?P<measure> {_TIME_OF_DAY} | {_WITH_A_UNIT} | {_NAMED_TIME} )",
        rf"(?<![a-z_\d]) (?<!\d\.) (?P<whole> -? (?: {digits} ) ) (?P<fraction> {_FRACTION} )?",
    ]
    return re.compile("|".join(tokens), _FLAGS)


# "123 456" may be one number or two, so such a line is read in both ways.
_GROUPED_TOKEN = _token_with(f"{_GROUPED_DIGITS} | {_DIGITS}")
_UNGROUPED_TOKEN = _token_with(_DIGITS)
_HAS_GROUPS = re.compile(_GROUPED_DIGITS, _FLAGS)

ESCAPE_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|\(B)")
# These match the reprs of aoc23's own objects. A program may use `Answers` for its own numbers.
_OUR_VIEW = re.compile(
    r"<(PipeMaze|CamelCards|Ranking|Comparison|Diagnosis|Region|HandType|rows \d|"
    r"[\d,]+ (×|position))[^>\n]*>|RankedHand\([^)\n]*\)"
)
_OUR_ANSWERS = re.compile(r"\bAnswers\(part1=\d+, part2=\d+\)")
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
_ONLY_NUMBERS = re.compile(r"[-\d\s,()\[\]]*")
_NOT_IN_A_DRAWING = re.compile(r"[0-689:=]")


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

    @property
    def counts_beside_a_result(self) -> bool:
        """Beside what a function returns, only what it prints with a label counts."""
        return self.stream == RESULT or self.label != NO_LABEL


class Number(NamedTuple):
    value: int | float
    context: Context
    line: str
    line_number: int  # it counts on through all cells and streams
    columns: range
    takes_a_label: bool = False  # in this reading of its line, the 1 of "part 1" is a number

    @property
    def order(self) -> tuple[int, int]:
        return self.line_number, self.columns.start

    @property
    def may_be_two(self) -> bool:
        return " " in self.digits

    @property
    def digits(self) -> str:
        return self.line[self.columns.start : self.columns.stop]

    @property
    def ends_a_labelled_line(self) -> bool:
        """A number that is alone on a line has the label above it."""
        tokens = _tokens_in(self.line, _UNGROUPED_TOKEN)
        is_last = not any(token["whole"] and token.start() >= self.columns.stop for token in tokens)
        return is_last and (self.context.is_bare or any(token["label"] for token in tokens))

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
    heading: Sequence[int]  # the parts that a line above has announced


def _value_of(token: re.Match[str]) -> int | float:
    whole = re.sub(r"[^-\d]", "", token["whole"])
    if not token["fraction"]:
        return int(whole)
    value = float(whole + token["fraction"])
    return int(value) if value.is_integer() else value


def _part_of(label: re.Match[str]) -> int:
    return 2 if label["second"] else 1


def _heading_below(line: _Line) -> Sequence[int]:
    """A line that only names a part labels all up to the next label. A table has just one row."""
    tokens = list(_UNGROUPED_TOKEN.finditer(line.text))
    parts = [_part_of(token) for token in tokens if token["label"]]
    if not parts:
        return line.heading if len(line.heading) == 1 else []
    has_numbers = any(token["whole"] or token["measure"] for token in tokens)
    return parts if not has_numbers and _HEADING.search(_UNGROUPED_TOKEN.sub("", line.text)) else []


def _labels_of(tokens: Sequence[re.Match[str]], line: _Line) -> Sequence[int]:
    """Returns the part for each number among the tokens."""
    if len(line.heading) == len(tokens) > 1 and not any(token["label"] for token in tokens):
        return line.heading
    last = tokens[-1]
    if tokens[0]["whole"] and last["label"] and not re.search("[:=]", line.text[last.end() :]):
        return _labels_of(tokens[::-1], line)[::-1]  # each label follows its number
    part = line.heading[0] if len(line.heading) == 1 else NO_LABEL
    labels = []
    for token in tokens:
        if token["label"]:
            part = _part_of(token)
        else:
            labels.append(part)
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


def _tokens_in(text: str, pattern: re.Pattern[str]) -> list[re.Match[str]]:
    return [token for token in pattern.finditer(text) if token["whole"] or token["label"]]


def _numbers_among(tokens: Sequence[re.Match[str]], line: _Line) -> Iterator[Number]:
    numbers = [token for token in tokens if token["whole"]]
    if not numbers:
        return
    previous = None
    for token, part in zip(numbers, _labels_of(tokens, line), strict=True):
        if len(numbers) <= _LONGEST_STATEMENT or part != previous or token.end() == len(line.text):
            context = _context_of(token, part, line)
            yield Number(_value_of(token), context, line.text, line.number, range(*token.span()))
        previous = part


def _readings_of(line: _Line) -> list[Number]:
    """The line "Second part 1" may end in a label or in an answer, which only other runs show."""
    tokens = _tokens_in(line.text, _UNGROUPED_TOKEN)
    numbers = list(_numbers_among(tokens, line))
    if _HAS_GROUPS.search(line.text):
        numbers += _numbers_among(_tokens_in(line.text, _GROUPED_TOKEN), line)
    numbers = list({number.columns: number for number in numbers}.values())
    last = tokens[-1] if tokens else None
    if last and last["label"] and (digit := _UNGROUPED_TOKEN.match(line.text, last.end() - 1)):
        others = _numbers_among([*tokens[:-1], digit], line)
        numbers += [each._replace(takes_a_label=True) for each in others if each not in numbers]
    return sorted(numbers, key=lambda number: number.columns.start)


def _may_be_a_row(line: str) -> bool:
    """Beside its pipes, a drawing of the maze may have a mark or two, but it has no words."""
    if _NOT_IN_A_DRAWING.search(line) or _ONLY_NUMBERS.fullmatch(line):
        return False
    return len(set(filter(str.isalpha, line)).difference("LJFS")) <= 2


def _without_drawings(lines: Iterable[str]) -> Iterator[str]:
    for are_rows, group in groupby(lines, _may_be_a_row):
        rows = list(group)
        if not are_rows or len(set("LJF").intersection("".join(rows))) < 2:
            yield from rows


def _lines_by_cell(output: str) -> Iterator[tuple[int, list[str]]]:
    """Yields the number and the lines of each cell. Other output is all in cell 0."""
    output = _OUR_VIEW.sub("", ESCAPE_CODE.sub("", output)).replace("\r", "\n")
    pieces = ["0", *CELL_HEADING.split(output)]
    for cell, text in zip(pieces[::2], pieces[1::2], strict=True):
        lines = text.splitlines()
        del lines[_MOST_LINES:-_MOST_LINES]
        shortened = (_LONG_LINE.sub(r"\1 ... \2", line).strip() for line in lines)
        yield int(cell), list(_without_drawings(filter(_HAS_WORDS.search, shortened)))


def _lines_of(streams: Sequence[str]) -> Iterator[_Line]:
    numbering = count()
    for stream, output in enumerate(streams):
        for cell, texts in _lines_by_cell(output):
            heading: Sequence[int] = []
            for text in filter(_WORTH_READING.search, texts):
                yield (line := _Line(text, next(numbering), stream, cell, heading))
                heading = _heading_below(line)


def _streams_of(outcome: Outcome) -> Sequence[str]:
    """A printed `Answers` is left out, unless a run that ends well has nothing else to offer."""
    theirs = [_OUR_ANSWERS.sub("", stream) for stream in outcome.streams]
    if outcome.symptom or theirs == list(outcome.streams):
        return theirs
    has_more = any(_tokens_in(line.text, _UNGROUPED_TOKEN) for line in _lines_of(theirs))
    return theirs if has_more else outcome.streams


# The output for a full-size input may be megabytes, and is consulted for every likely place.
@lru_cache(maxsize=64)
def _readings_in(outcome: Outcome) -> list[Number]:
    return list(chain.from_iterable(map(_readings_of, _lines_of(_streams_of(outcome)))))


def numbers_in(outcome: Outcome) -> list[Number]:
    return [number for number in _readings_in(outcome) if not number.takes_a_label]


@lru_cache(maxsize=64)
def numbers_by_context(outcome: Outcome) -> dict[Context, list[Number]]:
    numbers = defaultdict(list)
    for number in _readings_in(outcome):
        numbers[number.context].append(number)
    return dict(numbers)


def values_in(outcome: Outcome) -> list[int | float]:
    return [number.value for number in numbers_in(outcome)]


def lines_that_hint_at(part: int, outcome: Outcome) -> Iterator[str]:
    """Yields the lines that have this part's label, or a word such as None for a number."""
    streams = [outcome.result] if outcome.result else _streams_of(outcome)
    cells = (lines for stream in streams for _, lines in _lines_by_cell(stream))
    for line in chain.from_iterable(cells):
        labels = (token for token in _UNGROUPED_TOKEN.finditer(line) if token["label"])
        if _NO_NUMBER.search(line) or part in map(_part_of, labels):
            yield line


def numbers_differ(changed: Outcome, usual: Outcome, repeat: Outcome) -> bool:
    """Numbers that also differ in a repeat of the usual run, such as timings, do not count."""
    in_changed = Counter(values_in(changed))
    in_usual = Counter(values_in(usual))
    in_repeat = Counter(values_in(repeat))
    steady = in_usual & in_repeat
    has_lost_one = bool(steady - in_changed)
    has_more = in_changed.total() > max(in_usual.total(), in_repeat.total())
    return has_lost_one or has_more
