"""Learns where a solver prints its answer, from its output on inputs whose answers are known.

A place is a kind of number, such as the second on lines like "Total: # in #", and which of those
it is, counted from either end. The place that best follows the known answers wins.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

_PARTS = {"1": 1, "one": 1, "i": 1, "a": 1, "2": 2, "two": 2, "ii": 2, "b": 2}
_ESCAPE_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|\(B)")
_TOKEN = r"""
    (?<![/\\]) (?: part [ _\#-]{0,3} 0? | \b p(?=\d) ) (?P<part> [12] | one | two | ii? | [ab] )
        (?! [a-z0-9/\\] | \.[a-z] | [ ]? (?: & | \+ | and ) [ ]? 2 )
  | \b day [ _]? (?: 0?7 | 10 ) (?!\d)
  | \d{1,2} : \d\d : \d\d (?: [.,]\d+ )?
  | (?<!\w) (?<!\d\.) (?P<whole> -? (?: GROUPS \d{1,99} (?!\d) ) )
        (?P<fraction> \.\d{1,99} (?: e[-+]?\d\d? )? )?
        (?P<unit> [ ]? (?: [nµμum]s | s | secs? | (?:milli|micro|nano)?seconds ) \b )?"""
# 123,456 may be one number or two, so both readings stand for election.
_TOKENS = [
    re.compile(_TOKEN.replace("GROUPS", groups), re.IGNORECASE | re.VERBOSE)
    for groups in (r"\d{1,3} (?: [,._'\xa0\u202f] \d{3} ){1,9} (?!\d) |", "")
]
_WORD = re.compile(r"[^\W\d_]+")
_ANSWER_WORD = re.compile(r"ans|result|total|solution|sum|winnings|\bis\b|\bfor\b|\bthe\b", re.I)
_TIME_WORD = re.compile(r"\b(time|elapsed|took|duration|runtime)", re.IGNORECASE)
_LINE_END = 200  # characters that are read at each end of a line
_MOST_LINES = 10_000  # with numbers, at each end of a stream
_WORTH_READING = re.compile(r"\d|part", re.IGNORECASE).search
_REACH = 4  # how far from either end of its kind an answer may be


class Number(NamedTuple):
    value: int | float
    line: str
    order: int  # in the whole output
    section: int  # the part that was last announced, or 0
    conclusive: bool  # as in "Part 2: 42", where nothing else can be meant

    @property
    def is_timing(self) -> bool:
        return bool(_TIME_WORD.search(self.line)) and not _ANSWER_WORD.search(self.line)


# The stream, how closely the kind is described (0 is closest), and the description.
Kind: TypeAlias = tuple[int, int, str]
_BY_LINE, _BY_WORD, _BY_STREAM = range(3)


class Printout:
    """The numbers in one output that could be this part's answer, by kind."""

    def __init__(self, streams: tuple[str, str], part: int, tokens: re.Pattern[str]) -> None:
        self.kinds: dict[Kind, list[Number]] = defaultdict(list)
        self.numbers: list[Number] = []
        self.announced = False  # this part's label stands somewhere
        self._part, self._tokens = part, tokens
        for stream, text in enumerate(streams):
            self._section = self._heading = 0
            lines = list(filter(_WORTH_READING, _ESCAPE_CODE.sub("", text).splitlines()))
            del lines[_MOST_LINES:-_MOST_LINES]
            for line in lines:
                if len(line) > 2 * _LINE_END:
                    line = f"{line[:_LINE_END]} ... {line[-_LINE_END:]}"
                self._read(stream, line.strip())

    def _read(self, stream: int, line: str) -> None:
        tokens = list(self._tokens.finditer(line))
        labels = {_PARTS.get(token["part"].lower(), 0) for token in tokens if token["part"]}
        numbers = [token for token in tokens if token["whole"] and not token["unit"]]
        self.announced |= labels == {self._part}
        label = max(labels) if len(labels) == 1 else 0
        if labels:
            bare = line.endswith(":") or not _WORD.search(self._tokens.sub("", line))
            self._section, self._heading = label, label if bare and not numbers else 0
        elif numbers:
            label, self._heading = self._heading, 0
        shape = " ".join(self._tokens.sub(lambda t: t[0] if t["part"] else "#", line).split())
        label_end, unused_label = None, 0
        for index, token in enumerate(tokens):
            if token["part"]:
                # "Part 1 and part 2: ..." labels no number.
                named = _PARTS.get(token["part"].lower(), 0)
                label = named if unused_label in (0, named) else 0
                label_end, unused_label = token.end(), named
            elif token["whole"] and not token["unit"]:
                unused_label = 0
                if label != 3 - self._part:
                    self._add(stream, f"{index} {shape}", token, label_end if label else None)

    def _add(self, stream: int, shape: str, token: re.Match[str], label_end: int | None) -> None:
        line = token.string
        value = _value_of(token)
        conclusive = False
        if label_end is not None:
            between, after = (
                _WORD.findall(self._tokens.sub("", text))
                for text in (line[label_end : token.start()], line[token.end() :])
            )
            conclusive = not after and all(map(_ANSWER_WORD.search, between))
        number = Number(value, line, len(self.numbers), self._section, conclusive)
        self.numbers.append(number)
        self.kinds[stream, _BY_LINE, shape].append(number)
        self.kinds[stream, _BY_STREAM, ""].append(number)
        if words := _WORD.findall(line, 0, token.start()):
            self.kinds[stream, _BY_WORD, words[-1]].append(number)

    def at(self, kind: Kind, index: int) -> Number | None:
        numbers = self.kinds.get(kind, [])
        return numbers[index] if -len(numbers) <= index < len(numbers) else None


# The output for a full-size input may be megabytes, and is consulted after each probe.
_printout = lru_cache(maxsize=16)(Printout)


def _value_of(token: re.Match[str]) -> int | float:
    whole, fraction = re.sub(r"[^-\d]", "", token["whole"]), token["fraction"] or ""
    if not fraction.strip(".0"):
        return int(whole)
    value = float(whole + fraction)
    return int(value) if value.is_integer() else value


def gist(streams: tuple[str, str]) -> list[int | float]:
    """What two runs on one input should agree on."""
    numbers = (n for part in (1, 2) for n in _printout(streams, part, _TOKENS[0]).numbers)
    return [n.value for n in numbers if isinstance(n.value, int) and not n.is_timing]


class Sample(NamedTuple):
    """An output, and what is known about the input behind it."""

    streams: tuple[str, str]
    ended_well: bool
    right: int
    other_part: int
    sizes: tuple[int, ...]  # its numbers of lines, line ends and columns, which programs often echo


class Reader(NamedTuple):
    part: int
    tokens: re.Pattern[str]
    places: list[tuple[Kind, int]]  # all named the same number in every sample; the best first
    constant: bool  # it was the same whatever the input

    def read(self, streams: tuple[str, str], hoped_for: int | None) -> Number | None:
        """The samples may have been too large for a pair to look like 123,456."""
        found = (self._read(streams, hoped_for, tokens) for tokens in (self.tokens, _TOKENS[-1]))
        return next(filter(None, found), None)

    def _read(
        self, streams: tuple[str, str], hoped_for: int | None, tokens: re.Pattern[str]
    ) -> Number | None:
        """One line more than usual moves the answer from one end, but not from the other."""
        printout = _printout(streams, self.part, tokens)
        kind = next((kind for kind, _ in self.places if kind in printout.kinds), None)
        found = [printout.at(*place) for place in self.places if place[0] == kind]
        hits = (number for number in found if number and number.value == hoped_for)
        return next(hits, found[0] if found else None)


class _Candidate:
    """A place, and the evidence for it."""

    def __init__(
        self, kind: Kind, index: int, samples: Sequence[Sample], printouts: Sequence[Printout]
    ) -> None:
        self.kind, self.index = kind, index
        self.found = [printout.at(kind, index) for printout in printouts]
        self._seen = [row for row in zip(self.found, samples, printouts, strict=True) if row[0]]

    def merit(self, part: int) -> tuple[int, ...] | None:
        """Higher is better. None if the place cannot be the answer."""
        seen = [(number, sample, out) for number, sample, out in self._seen if number]
        if not seen or all(n.value in s.sizes and n.value != s.right for n, s, _ in seen):
            return None
        first, _, printout = seen[0]
        follows = not self.is_constant()
        right = sum(n.value == s.right for n, s, _ in seen)
        telling = [n.value == s.other_part for n, s, _ in seen if s.other_part != s.right]
        near = all(s.right / 2 <= n.value <= 2 * s.right for n, s, _ in seen)
        # Lines of debugging come once for each hand or tile.
        steady = len({len(out.kinds[self.kind]) for _, s, out in seen if s.ended_well}) <= 1
        bare_end = all(n is out.numbers[-1] and _is_bare(n.line) for n, _, out in seen)
        in_section = first.section == part
        unopposed = in_section or not printout.announced  # by this part's label elsewhere
        credible = follows and steady and not first.is_timing and self.kind[1] != _BY_STREAM
        if not (
            first.conclusive
            or (follows and right > (0 if steady and unopposed else len(seen) // 2))
            or (unopposed and (credible or bare_end))
        ):
            return None
        return (
            first.conclusive and follows,
            not (telling and all(telling)),
            follows,
            steady and (right > 0 or near),
            right,
            len(seen),
            first.conclusive,
            in_section,
            all(isinstance(n.value, int) for n, _, _ in seen),
            bool(_ANSWER_WORD.search(first.line)),
            -self.kind[0],
            -first.order if part == 1 and (right or near) else first.order,
            -self.kind[1],
            self.index >= 0,
        )

    def is_constant(self) -> bool:
        values = [number.value for number in self.found if number]
        return len(values) > 1 and len(set(values)) == 1


def _is_bare(line: str) -> bool:
    return bool(_TOKENS[0].fullmatch(line))


def _candidates(samples: Sequence[Sample], printouts: Sequence[Printout]) -> Iterator[_Candidate]:
    endings = [out for out, sample in zip(printouts, samples, strict=True) if sample.ended_well]
    for kind in dict.fromkeys(kind for printout in printouts for kind in printout.kinds):
        if 2 * sum(kind in printout.kinds for printout in endings) > len(endings) - (not endings):
            for index in range(-_REACH, _REACH):
                yield _Candidate(kind, index, samples, printouts)


def learn(samples: Sequence[Sample], part: int) -> Reader | None:
    """None if nothing in the outputs can be this part's answer."""
    best: tuple[tuple[int, ...], Reader | None] = (), None
    for tokens in _TOKENS:
        printouts = [_printout(sample.streams, part, tokens) for sample in samples]
        rated = [(m, c) for c in _candidates(samples, printouts) if (m := c.merit(part))]
        rated.sort(key=lambda pair: pair[0], reverse=True)
        # The last three merits only break ties within one reading.
        if rated and rated[0][0][:-3] > best[0]:
            merit, winner = rated[0]
            loosest = max(winner.kind[1], _BY_WORD)
            twins = (c for _, c in rated if c.found == winner.found and c.kind[1] <= loosest)
            places = [(twin.kind, twin.index) for twin in twins]
            best = merit[:-3], Reader(part, tokens, places, winner.is_constant())
    return best[1]
