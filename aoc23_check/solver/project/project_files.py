"""Decides which files make up the user's project."""

import glob
import os
import re
import tempfile
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from aoc23_check.inputs import absolute
from aoc23_check.solver.project.cleanup import PREFIX
from aoc23_check.solver.project.own_files import is_library

MOST_FILES = 20_000
MOST_MEGABYTES = 200
_NEVER_COPIED = (".git", "__pycache__", ".ipynb_checkpoints")
_IS_MISSING = re.compile(
    r"no such file|no module|no rule to make|not ?found|can.{0,3}t (find|open|locate)", re.I
)
_MOST_MISSING_LINES = 20
_FILE_NAME = re.compile(r"""(?<=['"`])[^'"`\n]+(?=['"])|[^\s:'"`]*\w[./]\w+""")


def is_shared(folder: Path) -> bool:
    """Says whether the folder holds much more than one project."""
    home = Path(os.path.realpath(os.path.expanduser("~")))
    temporary = Path(tempfile.gettempdir()).resolve()
    return folder in (Path(folder.anchor), home, *home.parents, temporary)


def folders_around(folder: Path) -> list[Path]:
    """Returns them from the inside out, as far as they can belong to a project."""
    return [folder, *(parent for parent in folder.parents if not is_shared(parent))]


def root_of(folder: Path) -> Path:
    return next((each for each in folders_around(folder) if os.path.exists(each / ".git")), folder)


def _is_left_out(path: Path) -> bool:
    """Build folders such as Cargo's say that they are caches. So do uv's environments."""
    is_cache = os.path.exists(path / "CACHEDIR.TAG") and not os.path.exists(path / "pyvenv.cfg")
    return is_cache or path.name in _NEVER_COPIED or path.name.startswith(PREFIX)


def _entries_of(folder: Path) -> list[Path]:
    entries = sorted(folder.iterdir())
    if is_shared(folder):
        return [path for path in entries if os.path.isfile(path) and not path.name.startswith(".")]
    return [path for path in entries if not _is_left_out(path)]


@dataclass
class Listing:
    files: dict[Path, int] = field(default_factory=dict)  # with their sizes
    folders: list[Path] = field(default_factory=list)
    links: list[Path] = field(default_factory=list)
    libraries: list[Path] = field(default_factory=list)  # too large to copy


def listing_of(starts: Sequence[Path]) -> Listing:
    """Lists what is at and below these paths, and where links lead. The nearest comes first."""
    listing = Listing()
    waiting = deque(starts)
    seen = set[Path]()
    while waiting and len(seen) < MOST_FILES:
        path = waiting.popleft()
        if path in seen:
            continue
        seen.add(path)
        with suppress(OSError):  # what we cannot read, the command could not either
            if is_library(path):
                listing.libraries.append(path)
            elif (target := Path(os.path.realpath(path))) != path:
                listing.links.append(path)
                waiting.append(target)
            elif path.is_file():
                listing.files[path] = path.stat().st_size
            elif path.is_dir():
                listing.folders.append(path)
                waiting += _entries_of(path)
    return listing


def named_by(words: Sequence[str], folder: Path) -> Iterator[Path]:
    """Yields the files and folders that a command names, apart from installed programs."""
    outermost = folders_around(folder)[-1]
    for word in filter(None, [*words, *re.split(r"[\s=]", " ".join(words))]):
        path = absolute(folder / word)
        is_near = path.is_relative_to(outermost) and str(path.parent) not in os.get_exec_path()
        is_own = is_near or path.is_relative_to(root_of(folder)) or not os.path.isabs(word)
        if is_own and os.path.exists(path) and not any(map(is_library, path.parents)):
            yield path


def missed_in(errors: str, folders: Sequence[Path]) -> Iterator[Path]:
    """Yields what the lines about a missing file or module may mean, as seen from these folders."""
    lines = list(filter(_IS_MISSING.search, errors.splitlines()))[-_MOST_MISSING_LINES:]
    for name in _FILE_NAME.findall("\n".join(lines)):
        for folder in folders:
            path = absolute(folder / name)
            meanings = [path, *map(Path, glob.glob(glob.escape(str(path)) + ".*"))]
            yield from filter(os.path.isfile if os.path.isabs(name) else os.path.exists, meanings)
