"""Turns a fork of the caller into a process that has its state, and no hold on what is its own."""

import ctypes
import gc
import importlib
import mmap
import os
import re
import signal
import sys
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from aoc23_check.progress import kernel_shell
from aoc23_check.solver.project import cleanup, guard
from aoc23_check.solver.project.own_files import own_modules
from aoc23_check.solver.project.project_copy import ProjectCopy
from aoc23_check.solver.python.paths import lead_to_the_copy

_SHARED_MAP = re.compile(r"^(\w+)-(\w+) rw.s ", re.MULTILINE)
_AT_THAT_ADDRESS = 0x10  # a flag of mmap


def _let_go_of_files(kept: int) -> None:
    """Writes go nowhere, and a read fails, so that no file seems to be empty."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for number in {0, 1, 2, *map(int, os.listdir("/dev/fd"))} - {kept, nowhere}:
        os.dup2(nowhere, number)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    for name, number in ("stdout", 1), ("stderr", 2):
        new = open(number, "w", 1, "utf-8", "replace", closefd=False)  # noqa: SIM115
        with suppress(TypeError):  # a logger may have kept the old stream
            vars(getattr(sys, name)).update(write=new.write, flush=new.flush)
        vars(sys).update({name: new, f"__{name}__": new})


def unshare_memory() -> None:
    """A write to a mapped file would reach that file, whatever the sandbox says."""
    maps = Path("/proc/self/maps").read_text("latin1") if sys.platform == "linux" else ""
    flags = mmap.MAP_SHARED | mmap.MAP_ANONYMOUS | _AT_THAT_ADDRESS
    for start, end in ((int(a, 16), int(b, 16)) for a, b in _SHARED_MAP.findall(maps)):
        content = ctypes.string_at(start, end - start)
        words = start, len(content), mmap.PROT_READ | mmap.PROT_WRITE, flags, -1, 0
        ctypes.CDLL(None).mmap(*map(ctypes.c_long, words))
        ctypes.memmove(start, content, len(content))


def _let_go_of_helpers() -> None:
    """A kernel, a debugger, a screen and the helpers of a pool all belong to the caller."""
    for number in (signal.SIGTERM, signal.SIGCHLD):
        signal.signal(number, signal.SIG_DFL)
    sys.settrace(None)
    sys.breakpointhook = lambda *_, **__: None
    if shell := kernel_shell():
        shell.kernel.session.send = lambda *_, **__: None
        shell.display_pub.publish = lambda data, *_, **__: print(data.get("text/plain", ""))
    if plotting := sys.modules.get("matplotlib"):
        plotting.use("agg")
    for name in ("forkserver", "resource_tracker"):
        with suppress(KeyError):
            vars(sys.modules[f"multiprocessing.{name}"])[f"_{name}"].__init__()
    with suppress(AttributeError):
        sys.modules["multiprocessing"].current_process()._config.pop("tempdir", None)


def enter(
    function: Callable[[str], object], copy: ProjectCopy, variables: Mapping[str, str], kept: int
) -> None:
    """The one descriptor that is kept leads to `check`."""
    gc.freeze()  # or else the caller's garbage might tidy up after itself here
    os.setsid()
    cleanup.mark_this_process(str(copy.scratch))
    _let_go_of_files(kept)
    os.environ.clear()
    os.environ.update(variables)
    tempfile.tempdir = None
    holders = [*own_modules(copy.scratch).values(), function, sys.path, sys.argv]
    lead_to_the_copy(holders, copy.redirection.of_word)
    os.chdir(copy.of(copy.folder))
    sys.path.insert(0, guard.__path__[0])
    if "aocd" in sys.modules:
        importlib.import_module(f"{guard.__name__}.aocd")
    _let_go_of_helpers()
