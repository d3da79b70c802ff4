"""Lists the inputs that a command may be reading, of which one is the user's own."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from aoc23_check.inputs import OwnInput, Saved, is_large
from aoc23_check.own_input import own_input_from
from aoc23_check.puzzle import Puzzle
from aoc23_check.solver.project.aocd_cache import users_cached_input
from aoc23_check.solver.project.project_copy import ProjectCopy
from aoc23_check.solver.project.routes import Block, InputFile, PastedInput, Route, blocks_in

_LARGEST_INPUT = 100_000  # bytes; a real one has 20,000 or fewer
_LARGEST_SOURCE = 10_000_000  # bytes; a notebook's pictures make it large


class Candidate(NamedTuple):
    """An input in the project, with all the files that hold it in the very same bytes."""

    input: OwnInput
    routes: tuple[Route, ...]


def nearby_name(file: Path) -> str:
    here = Path.cwd().resolve()
    return os.path.relpath(file, here) if file.drive == here.drive else str(file)


def _pasted_in(file: Path, copy: ProjectCopy, puzzle: Puzzle) -> Iterator[tuple[OwnInput, Route]]:
    source = copy.of(file).read_bytes()
    if b"\0" in source:
        return
    blocks: dict[bytes, list[Block]] = defaultdict(list)
    for block, text in blocks_in(source, puzzle.LINE_PATTERN):
        blocks[text].append(block)
    for text, same in blocks.items():
        with suppress(ValueError):
            found = own_input_from(puzzle.NUMBER, text)._replace(
                name=f"the input in {nearby_name(file)}"
            )
            if is_large(found.tidy):
                yield found, PastedInput(file, source, tuple(same))


def candidates_in(copy: ProjectCopy, puzzle: Puzzle) -> list[Candidate]:
    """Those of the puzzle's size come first: whole files before pasted ones, the nearest first."""
    whole: list[tuple[OwnInput, Route]] = []
    pasted: list[tuple[OwnInput, Route]] = []
    for file, size in copy.listing.files.items():
        with suppress(ValueError, OSError):
            if size < _LARGEST_INPUT:
                found = own_input_from(puzzle.NUMBER, file)._replace(name=nearby_name(file))
                whole.append((found, InputFile(file)))
                continue
        with suppress(OSError):
            if size < _LARGEST_SOURCE:
                pasted += _pasted_in(file, copy, puzzle)
    inputs: dict[Saved, OwnInput] = {}
    routes = defaultdict(list)
    for found, route in whole + pasted:
        inputs.setdefault(found.saved, found)
        routes[found.saved].append(route)
    candidates = [Candidate(found, tuple(routes[saved])) for saved, found in inputs.items()]
    return sorted(candidates, key=lambda each: is_large(each.input.tidy), reverse=True)


def cached_by_aocd(day: int) -> OwnInput | None:
    if cached := users_cached_input(day):
        with suppress(ValueError, OSError):
            return own_input_from(day, cached)._replace(name="the input in aocd's cache", path=None)
    return None
