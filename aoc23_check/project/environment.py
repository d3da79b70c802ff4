"""The variables that keep a command's tools away from the real project and from the real site."""

import os
import re
import tomllib
from contextlib import suppress
from pathlib import Path

from aoc23_check.project.aocd_cache import GUARD_FOLDER
from aoc23_check.project.cleanup import INSIDE_A_RUN
from aoc23_check.project.project_copy import ProjectCopy
from aoc23_check.project.project_files import absolute

UNATTENDED = {"MPLBACKEND": "Agg", "PYTHONBREAKPOINT": "0"}
if os.name == "nt":  # a pipe gets the ANSI code page there, which has no box characters
    UNATTENDED["PYTHONIOENCODING"] = "utf-8"

_FIXED = {
    "POETRY_VIRTUALENVS_IN_PROJECT": "true",
    "PIPENV_VENV_IN_PROJECT": "1",
    "UV_NO_SYNC": "1",
}
# Tools write in these folders, and elsewhere the sandbox would refuse that.
_IN_SCRATCH = {
    "CARGO_BUILD_BUILD_DIR": "cargo",
    "TEMP": "tmp",
    "TMP": "tmp",
    "TMPDIR": "tmp",
    "UV_CACHE_DIR": "uv",
}
_DROPPED = {"GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"}

_WORTHLESS_TOKEN = "0" * 128
# These are set even if the user has none, so that no .env file fills them in.
_USUAL_TOKEN_NAMES = [
    "ADVENT_OF_CODE_SESSION",
    "AOC_COOKIE",
    "AOC_SESSION",
    "AOC_SESSION_COOKIE",
    "AOC_SESSION_ID",
    "AOC_SESSION_KEY",
    "AOC_SESSION_TOKEN",
    "AOC_TOKEN",
]
_TOKEN_NAME = re.compile(r"(AOC|ADVENT)\w*(SESSION|TOKEN|COOKIE)(_?(ID|KEY))?", re.IGNORECASE)


def shared_cargo_target(folder: Path) -> Path | None:
    """Returns the folder in which Cargo builds, if the user has moved that from its usual place."""
    for name in ("CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"):
        if value := os.environ.get(name):
            return absolute(value) if os.path.isabs(value) else None
    home = Path(os.environ.get("CARGO_HOME") or os.path.expanduser("~/.cargo"))
    for settings in [*(each / ".cargo" for each in [folder, *folder.parents]), home]:
        for name in ("config", "config.toml"):
            with suppress(OSError, ValueError, KeyError):
                build = tomllib.loads((settings / name).read_text("utf-8"))["build"]
                return absolute(settings.parent / build["target-dir"])
    return None


def with_guard(python_path: str) -> str:
    return os.pathsep.join(filter(None, [str(GUARD_FOLDER), python_path]))


def environment_in(copy: ProjectCopy) -> dict[str, str]:
    kept = os.environ.keys() - _DROPPED
    variables = {name: copy.redirection.of_word(os.environ[name]) for name in kept} | _FIXED
    variables[INSIDE_A_RUN] = str(copy.scratch)
    variables["PWD"] = str(copy.of(copy.folder))

    if target := shared_cargo_target(copy.folder):
        variables["CARGO_TARGET_DIR"] = str(copy.of(target))
    variables |= {name: str(copy.scratch / folder) for name, folder in _IN_SCRATCH.items()}

    for name in [*_USUAL_TOKEN_NAMES, *filter(_TOKEN_NAME.fullmatch, kept)]:
        variables[name] = _WORTHLESS_TOKEN
    variables["PYTHONPATH"] = with_guard(variables.get("PYTHONPATH", ""))
    return variables
