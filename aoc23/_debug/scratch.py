"""A throwaway copy of the user's project, in which a command may read and write as it likes."""

import os
import shutil
import stat
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from aoc23._debug import janitor

MOST_FILES, MOST_MEGABYTES = 20_000, 200
_PREFIX = "aoc23-check-"
_MOST_WIDENINGS = 2


def folders_to_copy(named: Path | None) -> Iterator[Path]:
    """The folders that may be the project, the likeliest first."""
    here = Path.cwd()
    near = [here, *here.parents]
    shared = {near[-1], Path(os.path.expanduser("~")), Path(tempfile.gettempdir()).resolve()}
    repository = next((f for f in near if f not in shared and (f / ".git").exists()), None)
    bases = [repository, here] if repository else [here]
    for base in bases if named else []:
        yield from [f for f in [base, *base.parents] if named and named.is_relative_to(f)][:1]
    yield from bases
    if not repository and here not in shared:  # it may reach for something through ".."
        yield from (folder for folder in here.parents[:_MOST_WIDENINGS] if folder not in shared)


class TooLargeError(Exception):
    pass


def _is_library(folder: Path) -> bool:
    return folder.name == "node_modules" or any(
        os.path.exists(folder / mark) for mark in ("pyvenv.cfg", "conda-meta")
    )


def _is_disposable(folder: Path) -> bool:
    """History, caches, and build folders that say that they are caches, as Cargo's does."""
    named_so = folder.name in (".git", "__pycache__") or folder.name.startswith(_PREFIX)
    return named_so or os.path.exists(folder / "CACHEDIR.TAG")


def _contents(root: Path) -> tuple[list[Path], list[Path], list[Path]]:
    """The folders and files to copy, and the libraries to link. Links count as what they name."""
    folders: list[Path] = []
    files: list[Path] = []
    libraries: list[Path] = []
    size = 0
    for name, inner, file_names in os.walk(root, followlinks=True):
        folder = Path(name)
        folders.append(folder)
        for path in [folder / each for each in inner]:
            leads_back = path.is_symlink() and folder.resolve().is_relative_to(path.resolve())
            if _is_library(path):
                libraries.append(path)
            elif not leads_back and not _is_disposable(path):
                continue
            inner.remove(path.name)
        for path in filter(os.path.isfile, (folder / each for each in file_names)):
            files.append(path)
            size += path.stat().st_size
        if len(files) + len(folders) > MOST_FILES or size > MOST_MEGABYTES * 10**6:
            raise TooLargeError
    return folders, files, libraries


class Scratch:
    """A temporary folder with a copy of `root`. Without a root, commands run where they are."""

    def __init__(self, root: Path | None) -> None:
        self.root = root
        self._folders, self.files, self._libraries = _contents(root) if root else ([], [], [])

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            name = stack.enter_context(
                tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True)
            )
            self._temporary = Path(name).resolve()
            self._janitor = subprocess.Popen(
                [sys.executable, "-I", "-S", janitor.__file__, name],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            stack.enter_context(self._janitor)
            stack.callback(self._janitor.kill)
            self._fill()
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def _fill(self) -> None:
        for folder in [*self._folders, Path.cwd()] if self.root else []:
            self.copy_of(folder).mkdir(parents=True, exist_ok=True)
        for file in self.files:
            self.restore(file)
        for library in self._libraries:
            with suppress(OSError):  # Windows lets few make links, but anyone a junction
                if sys.platform == "win32":
                    import _winapi

                    _winapi.CreateJunction(str(library), str(self.copy_of(library)))
                else:
                    self.copy_of(library).symlink_to(library)
        if self.root and (self.root / ".git").is_dir():  # programs find their root by it
            for name in ("objects", "refs"):
                self.copy_of(self.root / ".git" / name).mkdir(parents=True, exist_ok=True)
            self.restore(self.root / ".git" / "HEAD")

    def copy_of(self, path: Path) -> Path:
        if self.root is None or not path.is_relative_to(self.root):
            return path
        return self._temporary / "copy" / self.root.name / path.relative_to(self.root)

    def restore(self, file: Path) -> None:
        with suppress(OSError):  # what we cannot read, the command could not either
            copy = Path(shutil.copy2(file, self._cleared(self.copy_of(file))))
            copy.chmod(copy.stat().st_mode | stat.S_IWUSR)

    def write(self, file: Path | None, data: bytes) -> Path:
        """Puts the data in the place of a copied file, or else in a file of its own."""
        path = self._cleared(self.copy_of(file) if file else self._temporary / "input.txt")
        path.write_bytes(data)
        # The file system's own clock is coarse, and a build tool might see no change.
        os.utime(path, ns=(time.time_ns(),) * 2)
        return path

    def _cleared(self, path: Path) -> Path:
        """The command may have left a link there, which must not be written through."""
        if not path.parent.resolve().is_relative_to(self._temporary):
            raise OSError(f"{path} is not in the scratch copy")
        with suppress(FileNotFoundError, PermissionError):  # on Windows, it may be held open
            path.unlink()
        return path

    def watch(self, pid: int) -> None:
        with suppress(OSError):
            if self._janitor.stdin:
                self._janitor.stdin.write(b"%d\n" % pid)

    def unmasked(self, text: str) -> str:
        """Turns our own names back into the user's, so that their digits are never an answer."""
        names = {self._temporary / "input.txt": "input.txt", Path(self._temporary.name): "scratch"}
        if self.root:
            names = {self.copy_of(self.root): str(self.root)} | names
        for ours, theirs in names.items():
            text = text.replace(str(ours), theirs).replace(ours.as_posix(), theirs)
        return text
