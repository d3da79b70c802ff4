"""Sets a command up in a copy of its project, and finds the file from which it reads its input."""

import os
import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from aoc23._debug.running.command import Command, Launch
from aoc23._debug.running.inputs import NONSENSE, OwnInput, Saved, is_large
from aoc23._debug.running.outcome import Outcome
from aoc23._debug.running.printout import numbers_differ
from aoc23._debug.running.project_copy import ProjectCopy
from aoc23._debug.running.project_files import folders_around, missed_in, named_by
from aoc23._debug.running.runner import Runner
from aoc23._text import printable

_LARGEST_INPUT = 100_000  # bytes; a real one has 20,000 or fewer
_MOST_TRIED = 12

# Reads a file as an input of the day, or raises ValueError.
InputReader: TypeAlias = Callable[[Path], OwnInput]


_HARM = (
    "Your real {} changes when the command runs, even in a scratch copy, so check has stopped. "
    "The usual causes are an absolute path, an editable install (put env PYTHONPATH=src before "
    "the command), a build folder that remembers where it is, and "
    "another program that writes there."
)


class HarmError(Exception):
    """The command writes to the real project."""


class Candidate(NamedTuple):
    """An input in the project, with all the files that hold it."""

    input: OwnInput
    files: tuple[Path, ...]


class FirstRun(NamedTuple):
    """A command that has run once, as by hand, and left the real project alone."""

    command: Command
    given: Saved
    outcome: Outcome
    candidates: list[Candidate]


def _nearby_name(file: Path) -> str:
    here = Path.cwd().resolve()
    return os.path.relpath(file, here) if file.drive == here.drive else str(file)


def _candidates(copy: ProjectCopy, read_input: InputReader) -> list[Candidate]:
    """Those of the puzzle's size come first, and the nearest of them."""
    inputs, files = dict[str, OwnInput](), defaultdict(list)
    for file, (size, _) in copy.listing.files.items():
        with suppress(ValueError, OSError):
            if size < _LARGEST_INPUT:
                found = read_input(file)
                inputs.setdefault(found.tidy, found._replace(name=_nearby_name(file)))
                files[found.tidy].append(file)
    by_size = sorted(inputs, key=is_large, reverse=True)
    return [Candidate(inputs[text], tuple(files[text])) for text in by_size]


@contextmanager
def _run_as_by_hand(
    runner: Runner,
    launch: Launch,
    wanted: list[Path],
    own: OwnInput | None,
    read_input: InputReader,
    probe: Saved,
) -> Iterator[FirstRun]:
    """In a new copy. The outcome is not remembered, since a first run may also build."""
    with ProjectCopy(launch.folder, tuple(wanted)) as copy:
        candidates, files = _candidates(copy, read_input), []
        given = candidates[0].input.saved if candidates else probe
        if own:
            given = own.saved
            files = [
                file for each in candidates if each.input.tidy == own.tidy for file in each.files
            ]
            if own.path:
                files.append(own.path.resolve())
        command = Command(tuple(launch.words), copy, tuple(files))
        yield FirstRun(command, given, runner.run(command, given), candidates)


@contextmanager
def first_run(
    runner: Runner, launch: Launch, own: OwnInput | None, read_input: InputReader, probe: Saved
) -> Iterator[FirstRun]:
    """Starts again with a new copy if the command misses a file, or if a real file changes.

    That may be the user saving it, so only a second change in a row raises HarmError. After the
    search, the same second look leaves the file as a run by hand would.
    """
    words, folder = launch
    wanted = list(named_by([shutil.which(words[0]) or words[0], *words[1:]], folder))
    if own and own.path:
        wanted.append(own.path)
    has_changed = has_searched = False
    while has_changed or not has_searched:
        with _run_as_by_hand(runner, launch, wanted, own, read_input, probe) as first:
            copy = first.command.copy
            changed = copy.changed_originals()
            if changed and has_changed:
                raise HarmError(_HARM.format(printable(_nearby_name(changed[0]))))
            missed = _missed(copy, first.outcome, wanted)
            wanted += missed
            if not (changed or missed or has_searched):
                yield first
                has_searched, changed = True, copy.changed_originals()
            has_changed = bool(changed)


def _missed(copy: ProjectCopy, outcome: Outcome, wanted: list[Path]) -> list[Path]:
    """What the command's error asks for, is really there, and is not in the copy."""
    folders = folders_around(copy.folder) + [path.parent for path in wanted]
    paths = missed_in(outcome.message, folders)
    return [path for path in paths if path not in wanted and not os.path.lexists(copy.of(path))]


def find_input(runner: Runner, first: FirstRun) -> tuple[Command, OwnInput | None]:
    """The input is the one that matters: with nonsense in its place, the outcome differs."""
    command, copy = first.command, first.command.copy
    if command.takes_a_name:
        return command, None
    two_usual_runs = cache(lambda: [runner.run(command, first.given) for _ in range(2)])
    for found, files in first.candidates[:_MOST_TRIED]:
        if first.outcome.read_stdin and not is_large(found.tidy):
            break  # an example, on which it only checks itself
        changed = runner.run(replace(command, files=files, other_stdin=first.given), NONSENSE)
        for file in files:
            copy.write(copy.of(file), file.read_bytes())
        if changed.symptom != first.outcome.symptom or numbers_differ(changed, *two_usual_runs()):
            return replace(command, files=files), found
    return command, None
