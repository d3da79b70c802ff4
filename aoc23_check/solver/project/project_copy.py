"""A throwaway copy of the user's project, in which a command may read and write as it likes.

Each file keeps its whole path, below a scratch folder: /home/me/aoc/input.txt becomes
SCRATCH/home/me/aoc/input.txt. So ".." and links lead to copies too, or else to nothing.
"""

import errno
import os
import shutil
import stat
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from aoc23_check.solver.project import cleanup
from aoc23_check.solver.project.own_files import copy_of, is_own_code
from aoc23_check.solver.project.project_files import MOST_MEGABYTES, is_shared, listing_of, root_of
from aoc23_check.solver.project.redirection import Redirection

_LARGEST_TEXT_FILE = 10_000_000  # bytes; a larger file is copied unread
_LONGEST_TEMPORARY_FOLDER = 40  # characters; below it, a pool's Unix socket must fit in 104


class ProjectCopy:
    def __init__(self, folder: Path, wanted: Sequence[Path], elsewhere: Sequence[Path]) -> None:
        """The project is the one around `folder`. What is `wanted` is copied, wherever it is.

        The folders of `elsewhere` are not copied, but paths into them lead to the scratch folder.
        """
        starts = [*wanted, folder, root_of(folder)]
        redirected = [path for path in [*starts, *elsewhere] if not is_shared(path)]
        self.folder = folder
        self.listing = listing_of(starts)
        self._last_date = 0.0
        temporary = Path(tempfile.gettempdir()).resolve()
        if os.name == "posix" and len(str(temporary)) > _LONGEST_TEMPORARY_FOLDER:
            temporary = Path("/tmp").resolve()
        self._cleaner = subprocess.Popen(
            [sys.executable, "-I", "-S", cleanup.__file__, temporary],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Ctrl-C must not reach it. Windows heeds only the flag, and others the session.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        try:
            name = self._cleaner.stdout and self._cleaner.stdout.readline().strip()
            if not name:
                raise OSError(errno.EIO, "no folder could be made")
            self.scratch = temporary / name.decode()
            self.redirection = Redirection({path: self.of(path) for path in redirected})
            self._fill(wanted)
        except OSError as error:
            self.close()
            cause = f"cannot copy the project to {temporary}: {error.strerror}"
            raise OSError(error.errno, cause) from None

    def close(self) -> None:
        self._cleaner.communicate()

    def note_running(self, pid: int) -> None:
        """Says which process to end if we are killed, or 0 for none."""
        with suppress(OSError):
            if self._cleaner.stdin:
                self._cleaner.stdin.write(b"%d\n" % pid)

    def of(self, path: Path) -> Path:
        """Returns the copy of an absolute path."""
        return copy_of(path, self.scratch)

    def owns(self, name: str, has_source: bool) -> bool:
        """The name is from a stack trace, and may be only the end of a path."""
        ending = os.path.join(os.sep, os.path.normpath(name))
        listed = (file for file in map(str, self.listing.files) if file.endswith(ending))
        return is_own_code(next(listed, str(self.folder / name)), has_source, self.scratch)

    def _fill(self, wanted: Sequence[Path]) -> None:
        listing = self.listing
        (self.scratch / "tmp").mkdir()
        self._cleared(self.of(self.folder)).mkdir(exist_ok=True)
        for folder in listing.folders:
            self.of(folder).mkdir(parents=True, exist_ok=True)
            if os.path.exists(folder / ".git"):
                self._add_empty_repository(self.of(folder) / ".git")
        room = MOST_MEGABYTES * 10**6
        for file in sorted(listing.files, key=listing.files.__getitem__):
            room -= listing.files[file]
            if room >= 0 or file in wanted:
                self._add_file(file)
        for library in listing.libraries:
            self._add_link(library, library)
        for link in listing.links:
            self._add_link(link, self.of(Path(os.path.realpath(link))))

    def _add_empty_repository(self, git: Path) -> None:
        """Programs find the root of their project by this folder."""
        (git / "objects").mkdir(parents=True)
        (git / "refs").mkdir()
        (git / "HEAD").write_text("ref: refs/heads/main\n")

    def _add_file(self, file: Path) -> None:
        with suppress(PermissionError, FileNotFoundError):
            copy = Path(shutil.copy2(file, self._cleared(self.of(file))))
            copy.chmod(copy.stat().st_mode | stat.S_IWUSR)
            if self.listing.files[file] <= _LARGEST_TEXT_FILE:
                data = copy.read_bytes()
                redirected = self.redirection.of_file(data)
                if redirected != data:
                    copy.write_bytes(redirected)  # its new date makes a build tool build it again

    def _add_link(self, path: Path, target: Path) -> None:
        with suppress(OSError):
            link = self._cleared(self.of(path))
            if sys.platform == "win32" and target.is_dir():
                import _winapi  # Windows lets few make links, but anyone a junction

                _winapi.CreateJunction(str(target), str(link))
            else:
                link.symlink_to(target)

    def _cleared(self, path: Path) -> Path:
        """The command may have left a link there, which must not be written through."""
        if not path.parent.resolve().is_relative_to(self.scratch):
            raise OSError(errno.EPERM, f"{path.parent.name} leads out of the scratch copy")
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError, PermissionError):  # on Windows, it may be held open
            path.unlink()
        return path

    def write(self, copy: Path, data: bytes) -> None:
        """Makes a new file, which is a program if the old one was."""
        is_program = os.path.isfile(copy) and os.access(copy, os.X_OK)
        self._cleared(copy).write_bytes(data)
        if is_program:
            copy.chmod(copy.stat().st_mode | stat.S_IXUSR)
        # Some build tools count whole seconds, and must still see that the file is new.
        self._last_date = max(self._last_date, time.time()) + 1
        os.utime(copy, (self._last_date, self._last_date))

    def restore(self, file: Path) -> None:
        self.write(self.of(file), self.redirection.of_file(file.read_bytes()))

    def with_real_names(self, output: str) -> str:
        """Errors then name the user's files, and the digits in our names are never an answer."""
        names = {self.of(Path(self.folder.anchor)): self.folder.drive, self.scratch: "."}
        for ours, theirs in names.items():
            output = output.replace(str(ours), theirs).replace(ours.as_posix(), theirs)
        return output
