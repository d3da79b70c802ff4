"""A throwaway copy of the user's project, in which a command may read and write as it likes."""

import os
import shutil
import stat
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from aoc23._debug.running import cleanup
from aoc23._debug.running.project_files import PREFIX, Layout, located


class Scratch:
    """A temporary folder with the copy in it."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.root = layout, layout.root

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            name = stack.enter_context(
                tempfile.TemporaryDirectory(prefix=PREFIX, ignore_cleanup_errors=True)
            )
            self._temporary = Path(name).resolve()
            self._janitor = subprocess.Popen(
                [sys.executable, "-I", "-S", cleanup.__file__, name],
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
        layout = self.layout
        for folder in [*layout.folders, Path.cwd()]:
            self.copy_of(folder).mkdir(parents=True, exist_ok=True)
        for file in layout.files:
            self.restore(file)
        for library in layout.libraries:
            self._link(library, library)
        for link in layout.links:
            self._link(link, self.copy_of(Path(os.path.realpath(link))))
        if (self.root / ".git").is_dir():  # programs find their root by it
            for name in ("objects", "refs"):
                self.copy_of(self.root / ".git" / name).mkdir(parents=True, exist_ok=True)
            self.restore(self.root / ".git" / "HEAD")

    def _link(self, path: Path, target: Path) -> None:
        with suppress(OSError):
            if sys.platform != "win32":
                self.copy_of(path).symlink_to(target)
            elif target.is_dir():  # Windows lets few make links, but anyone a junction
                import _winapi

                _winapi.CreateJunction(str(target), str(self.copy_of(path)))
            else:
                self.restore(path)

    def copy_of(self, path: Path) -> Path:
        """The root keeps its name, and has room above it for a few steps of ".."."""
        root = self._temporary.joinpath(*"abc", self.root.name)
        return Path(os.path.normpath(root / os.path.relpath(path, self.root)))

    def restore(self, file: Path) -> None:
        with suppress(OSError):  # what we cannot read, the command could not either
            copy = Path(shutil.copy2(file, self._cleared(self.copy_of(file))))
            copy.chmod(copy.stat().st_mode | stat.S_IWUSR)

    def moved(self, word: str, *, is_program: bool) -> str:
        """A word of the command, such that a file of the project that it names is the copy."""
        if not word or not os.path.exists(word):
            return word
        path = located(word)
        if os.path.isabs(word) and not path.is_relative_to(self.root):
            return word
        copy = self.copy_of(path)
        if is_program and (not copy.exists() or copy.resolve() != copy or path.is_symlink()):
            return os.path.abspath(word)  # a virtual environment's Python works only where it is
        if not copy.exists() and path.is_file():
            self.restore(path)
        return str(copy) if is_program or os.path.isabs(word) else word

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
        path.parent.mkdir(parents=True, exist_ok=True)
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
        names = {self.copy_of(self.root): str(self.root)} | names
        for ours, theirs in names.items():
            text = text.replace(str(ours), theirs).replace(ours.as_posix(), theirs)
        return text
