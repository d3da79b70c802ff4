"""Decides what belongs in the scratch copy of a project."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

MOST_FILES, MOST_MEGABYTES = 20_000, 200
PREFIX = "aoc23-check-"
_MOST_WIDENINGS = 2
_SMALL_FILE = 1_000_000  # bytes
_IN_A_VENV = {"bin", "include", "lib", "lib64", "share", "scripts"}


@dataclass
class Layout:
    root: Path
    folders: list[Path] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    links: list[Path] = field(default_factory=list)  # that stay within the root
    libraries: list[Path] = field(default_factory=list)  # to be linked to, being large
    is_whole: bool = True


def located(name: str | os.PathLike[str]) -> Path:
    """Absolute, and with any link among its folders resolved, as in the working folder's name."""
    folder, last = os.path.split(os.path.abspath(name))
    return Path(os.path.realpath(folder), last)


def _is_library(folder: Path) -> bool:
    in_a_venv = folder.name.lower() in _IN_A_VENV and os.path.exists(folder.parent / "pyvenv.cfg")
    return in_a_venv or folder.name == "node_modules" or os.path.exists(folder / "conda-meta")


def _is_left_out(folder: Path, with_caches: bool) -> bool:
    """Build folders such as Cargo's say that they are caches."""
    is_useless = folder.name in (".git", "__pycache__") or folder.name.startswith(PREFIX)
    return is_useless or (not with_caches and os.path.exists(folder / "CACHEDIR.TAG"))


def _survey(root: Path, with_caches: bool) -> Layout | None:
    """None if it is too large. What a link out of the root leads to is copied."""
    layout, size, seen = Layout(root), 0, set()
    for name, inner, file_names in os.walk(root, followlinks=True):
        layout.folders.append(Path(name))
        seen.add(os.path.realpath(name))
        paths, inner[:] = [Path(name, each) for each in inner + file_names], []
        for path in paths:
            real = Path(os.path.realpath(path))
            if os.path.islink(path) and real.is_relative_to(root) and not _is_library(path):
                layout.links.append(path)
            elif os.path.isfile(path):
                layout.files.append(path)
                size += os.path.getsize(path)
            elif _is_library(path):
                layout.libraries.append(path)
            elif os.path.isdir(path) and not _is_left_out(path, with_caches):
                inner += [] if str(real) in seen or root.is_relative_to(real) else [path.name]
        if len(layout.files) + len(layout.folders) > MOST_FILES or size > MOST_MEGABYTES * 10**6:
            return None
    return layout


def _roots(named: Sequence[Path]) -> Iterator[Path]:
    here = Path.cwd()
    near = [here, *here.parents]
    home, temporary = Path(os.path.expanduser("~")).resolve(), Path(tempfile.gettempdir()).resolve()
    shared = {near[-1], home, *home.parents, temporary}
    near = [folder for folder in near if folder not in shared]
    repository = next((folder for folder in near if os.path.exists(folder / ".git")), None)
    for base in filter(None, [repository, here]):
        wider = [folder for folder in near if base.is_relative_to(folder)]
        held = [path for path in named if wider and path.is_relative_to(wider[-1])]
        yield next(
            (folder for folder in wider if all(p.is_relative_to(folder) for p in held)), base
        )
        yield base
    # The program may reach for something through "..".
    yield from (f for f in (repository or here).parents[:_MOST_WIDENINGS] if f not in shared)


def layouts(named: Sequence[Path]) -> Iterator[Layout]:
    """The likeliest first, then wider ones. They hold the `named` files if they can."""
    last = None
    for root in dict.fromkeys(_roots(named)):
        is_wider = last is None or not root.is_relative_to(last.root)
        if is_wider and (layout := _survey(root, True) or _survey(root, False)):
            yield (last := layout)
    if last is None:  # enough for a program that is handed its input
        layout = Layout(Path.cwd(), is_whole=False)
        with suppress(OSError):
            small = (
                p for p in layout.root.iterdir() if p.is_file() and p.stat().st_size < _SMALL_FILE
            )
            layout.files = [path for path in small if not path.name.startswith(".")][
                :MOST_MEGABYTES
            ]
        yield layout
