"""Lists the inputs that a command may be reading, and the files through which each gets in."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from aoc23_check.inputs import OwnInput, Saved, is_large, own_input_from
from aoc23_check.solver.project.aocd_cache import users_cached_input
from aoc23_check.solver.project.project_copy import ProjectCopy

_LARGEST_INPUT = 100_000  # bytes; a real one has 20,000 or fewer
_LARGEST_SOURCE = 10_000_000  # bytes; a notebook's pictures make it large
# Each matches one line of a full-size input.
_LINE_PATTERNS = {7: rb"[2-9TJQKA]{5} [0-9]{1,4}", 10: rb"(?<![-|LJ7F.S])[-|LJ7F.S]{50,}+"}
_FEWEST_PASTED_LINES = 50


class Route(NamedTuple):
    """A file that holds just the input, or a source file or notebook into which that is pasted."""

    path: Path
    blocks: tuple[re.Match[bytes], ...] = ()  # the group of each stands between two of its lines

    def content_with(self, given: Saved) -> bytes:
        if not self.blocks:
            return bytes(given)
        lines = given.text.lstrip("\ufeff").encode(errors="surrogateescape").splitlines()
        content = bytearray(self.blocks[0].string)
        for block in reversed(self.blocks):
            content[block.start() : block.end()] = block[1].join(lines)
        return bytes(content)

    def with_real_lines(self, trace: str, given: Saved) -> str:
        """A pasted input of another length moves the lines below it, which this undoes."""
        if not self.blocks:
            return trace
        source = self.blocks[0].string
        first = source.count(b"\n", 0, self.blocks[0].start()) + 1
        shift = source.count(b"\n") - self.content_with(given).count(b"\n")
        place = re.compile(rf'(\b{re.escape(self.path.name)}(?::|:line |"?,? line ))(\d+)')
        return place.sub(lambda at: f"{at[1]}{int(at[2]) + shift * (int(at[2]) > first)}", trace)


class Candidate(NamedTuple):
    """An input in the project, with all the files that hold it in the very same bytes."""

    input: OwnInput
    routes: tuple[Route, ...]


def nearby_name(file: Path) -> str:
    here = Path.cwd().resolve()
    return os.path.relpath(file, here) if file.drive == here.drive else str(file)


def _pasted_in(file: Path, copy: ProjectCopy, day: int) -> Iterator[tuple[OwnInput, Route]]:
    """No language needs to be known.

    Whether its lines are in one string, in a list of strings or in a notebook's JSON, the same few
    bytes stand between each line and the next.
    """
    source = copy.of(file).read_bytes()
    if b"\0" in source:
        return
    line = _LINE_PATTERNS[day]
    pattern = rb"%s([^0-9A-Z]{1,60}?)%s(?:\1%s){%d,}" % (line, line, line, _FEWEST_PASTED_LINES - 2)
    blocks = defaultdict(list)
    for block in re.finditer(pattern, source):
        blocks[block[0].replace(block[1], b"\n")].append(block)
    for text, same in blocks.items():
        with suppress(ValueError):
            found = own_input_from(day, text)._replace(name=f"the input in {nearby_name(file)}")
            if is_large(found.tidy):
                yield found, Route(file, tuple(same))


def candidates_in(copy: ProjectCopy, day: int) -> list[Candidate]:
    """Those of the puzzle's size come first: whole files before pasted ones, the nearest first."""
    whole: list[tuple[OwnInput, Route]] = []
    pasted: list[tuple[OwnInput, Route]] = []
    for file, size in copy.listing.files.items():
        with suppress(ValueError, OSError):
            if size < _LARGEST_INPUT:
                found = own_input_from(day, file)._replace(name=nearby_name(file))
                whole.append((found, Route(file)))
                continue
        with suppress(OSError):
            if size < _LARGEST_SOURCE:
                pasted += _pasted_in(file, copy, day)
    inputs: dict[Saved, OwnInput] = {}
    routes = defaultdict(list)
    for found, route in whole + pasted:
        inputs.setdefault(found.saved, found)
        routes[found.saved].append(route)
    candidates = [Candidate(found, tuple(routes[saved])) for saved, found in inputs.items()]
    return sorted(candidates, key=lambda each: is_large(each.input.tidy), reverse=True)


def routes_of(own: OwnInput | None, candidates: list[Candidate]) -> tuple[Route, ...]:
    """The program may also read a duplicate, however that is saved."""
    if not own:
        return ()
    routes = [route for each in candidates if each.input.tidy == own.tidy for route in each.routes]
    return (*routes, Route(own.path.resolve())) if own.path else tuple(routes)


def cached_by_aocd(day: int) -> OwnInput | None:
    if cached := users_cached_input(day):
        with suppress(ValueError, OSError):
            return own_input_from(day, cached)._replace(name="the input in aocd's cache", path=None)
    return None
