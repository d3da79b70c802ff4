"""Lists the inputs that a command may be reading, of which one is the user's own."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from aoc23_check.inputs import OwnInput, Saved, is_large
from aoc23_check.project.project_copy import ProjectCopy
from aoc23_check.project.routes import Block, InputFile, PastedInput, Route, blocks_in
from aoc23_check.puzzle import Puzzle

_LARGEST_INPUT = 100_000  # bytes; a real one has 20,000 or fewer
_LARGEST_SOURCE = 10_000_000  # bytes; a notebook's pictures make it large

# This reads a file or some text as an input of the day, or raises ValueError.
InputReader: TypeAlias = Callable[[Path | bytes], OwnInput]


class Candidate(NamedTuple):
    """An input in the project, with all the files that hold it in the very same bytes."""

    input: OwnInput
    routes: tuple[Route, ...]


def nearby_name(file: Path) -> str:
    here = Path.cwd().resolve()
    return os.path.relpath(file, here) if file.drive == here.drive else str(file)


def _pasted_in(
    file: Path, copy: ProjectCopy, puzzle: Puzzle, read_input: InputReader
) -> Iterator[tuple[OwnInput, Route]]:
    source = copy.of(file).read_bytes()
    if b"\0" in source:
        return
    blocks: dict[bytes, list[Block]] = defaultdict(list)
    for block, text in blocks_in(source, puzzle.LINE_PATTERN):
        blocks[text].append(block)
    for text, same in blocks.items():
        with suppress(ValueError):
            found = read_input(text)._replace(name=f"the input in {nearby_name(file)}")
            if is_large(found.tidy):
                yield found, PastedInput(file, source, tuple(same))


def candidates_in(copy: ProjectCopy, puzzle: Puzzle, read_input: InputReader) -> list[Candidate]:
    """Those of the puzzle's size come first: whole files before pasted ones, the nearest first."""
    whole: list[tuple[OwnInput, Route]] = []
    pasted: list[tuple[OwnInput, Route]] = []
    for file, stamp in copy.listing.files.items():
        with suppress(ValueError, OSError):
            if stamp.size < _LARGEST_INPUT:
                whole.append((read_input(file)._replace(name=nearby_name(file)), InputFile(file)))
                continue
        with suppress(OSError):
            if stamp.size < _LARGEST_SOURCE:
                pasted += _pasted_in(file, copy, puzzle, read_input)
    inputs: dict[Saved, OwnInput] = {}
    routes = defaultdict(list)
    for found, route in whole + pasted:
        inputs.setdefault(found.saved, found)
        routes[found.saved].append(route)
    candidates = [Candidate(found, tuple(routes[saved])) for saved, found in inputs.items()]
    return sorted(candidates, key=lambda each: is_large(each.input.tidy), reverse=True)


def cached_by_aocd(day: int, read_input: InputReader) -> OwnInput | None:
    """Of several users' inputs, this takes the one that was downloaded last."""
    cache = Path(os.path.expanduser(os.environ.get("AOCD_DIR", "~/.config/aocd")))
    with suppress(ValueError, OSError):
        newest = max(cache.glob(f"*/2023_{day:02}_input.txt"), key=os.path.getmtime)
        return read_input(newest)._replace(name="the input in aocd's cache", path=None)
    return None
