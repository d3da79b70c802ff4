"""Says which files are the user's own: those of the project that lie in no environment.

The watcher uses this under the user's Python, which may be an old one, so it imports no aoc23.
"""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path
from types import ModuleType

_IN_A_VENV = {"Lib", "Scripts", "share"} if os.name == "nt" else {"bin", "lib", "lib64", "share"}
_OURS = [Path(__file__).resolve().parents[3] / package for package in ("aoc23", "aoc23_check")]


def is_library(folder: Path) -> bool:
    in_a_venv = folder.name in _IN_A_VENV and os.path.exists(folder.parent / "pyvenv.cfg")
    is_installed = folder.name == "node_modules" or os.path.exists(folder / "conda-meta")
    return in_a_venv or is_installed or folder in _OURS


def copy_of(path: Path, scratch: Path) -> Path:
    """The path is absolute."""
    return scratch.joinpath("copy" + re.sub(r"\W", "", path.drive), *path.parts[1:])


def is_own(name: str, scratch: Path) -> bool:
    """The name is that of a real file or of its copy. All of the project has a copy."""
    file = Path(os.path.realpath(name))
    is_a_copy = copy_of(Path(file.anchor), scratch) in file.parents
    is_copied = os.path.isfile(file if is_a_copy else copy_of(file, scratch))
    return is_copied and not any(map(is_library, file.parents))


def own_modules(scratch: Path, among: dict[str, ModuleType] = sys.modules) -> dict[str, ModuleType]:
    modules = among.copy()
    files = {name: getattr(each, "__dict__", {}).get("__file__") for name, each in modules.items()}
    own = {name for name, file in files.items() if file and is_own(str(file), scratch)}
    return {name: each for name, each in modules.items() if name in own or name == "__main__"}


def is_own_code(name: str, has_source: bool, scratch: Path) -> bool:
    """Python code that has source but no file is a cell, which is the user's own too."""
    is_a_cell = has_source and not name.startswith("<frozen") and not os.path.exists(name)
    return is_a_cell or is_own(name, scratch)
