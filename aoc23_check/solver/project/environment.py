"""The variables that keep a command away from the real project and from the real site.

They also let the usual tools work in the copy, with what those keep outside the project.
"""

import os
import re
import shutil
import subprocess
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from aoc23_check.inputs import absolute
from aoc23_check.solver.project.cleanup import INSIDE_A_RUN
from aoc23_check.solver.project.project_copy import ProjectCopy
from aoc23_check.solver.project.project_files import folders_around, root_of
from aoc23_check.solver.sandbox.system import Starter

_FIXED = {
    # If the project has no environment yet, these keep a new one in the copy.
    "POETRY_VIRTUALENVS_IN_PROJECT": "true",
    "PIPENV_VENV_IN_PROJECT": "1",
    "PIPENV_VERBOSITY": "-1",
    "UV_NO_SYNC": "1",
    "UV_LINK_MODE": "copy",
}
# Tools write in these folders, and elsewhere the sandbox would refuse that.
_IN_SCRATCH = {
    "CARGO_BUILD_BUILD_DIR": "cargo",
    "GOCACHE": "go",
    "TEMP": "tmp",
    "TMP": "tmp",
    "TMPDIR": "tmp",
    "UV_CACHE_DIR": "uv",
}
# These tools name an environment after the project's path, so the copy would get an empty one.
# Each has the file that marks its projects, and the command that prints the environment's folder.
_ENVIRONMENTS = {
    "pyproject.toml": ["poetry", "env", "info", "--path"],
    "Pipfile": ["pipenv", "--venv"],
}
_UV_INDEXES = ("flat-index", "sdists", "simple", "wheels")  # folders of its cache
_UV_WRITES_TO = shutil.ignore_patterns("*.lock", ".git*")  # it replaces any other file whole
UNATTENDED = {"MPLBACKEND": "Agg", "PYTHONBREAKPOINT": "0"}
if os.name == "nt":  # a pipe gets the ANSI code page there, which has no box characters
    UNATTENDED["PYTHONIOENCODING"] = "utf-8"
_DROPPED = {"GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"}
_WORTHLESS_TOKEN = "0" * 128
# These are set even if the user has none, so that no file outside the project fills them in.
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
_SET_TOKEN = re.compile(
    rf"(?P<name>\b{_TOKEN_NAME.pattern} *= *).*|\b[0-9a-f]{{96,}}", re.IGNORECASE
)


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


def _folders_in(copy: ProjectCopy) -> dict[str, str]:
    """Returns the variables that make tools write in the scratch folder."""
    variables = _FIXED | {name: str(copy.scratch / each) for name, each in _IN_SCRATCH.items()}
    if target := shared_cargo_target(copy.folder):
        variables["CARGO_TARGET_DIR"] = str(copy.of(target))
    if any(file.suffix == ".cs" for file in copy.listing.files):  # .NET builds a lone file there
        variables["XDG_DATA_HOME"] = variables["TMPDIR"]
    java = [os.environ.get("JAVA_TOOL_OPTIONS", ""), f'-Djava.io.tmpdir="{variables["TMPDIR"]}"']
    return variables | {"JAVA_TOOL_OPTIONS": " ".join(java).strip()}


def _folder_from(words: Sequence[str], copy: ProjectCopy, start: Starter) -> Path | None:
    """Asks a tool, in the real project."""
    if not (program := shutil.which(words[0])):
        return None
    quiet = dict.fromkeys(["stdin", "stderr"], subprocess.DEVNULL)
    variables = os.environ | dict.fromkeys(["TEMP", "TMPDIR"], str(copy.scratch / "tmp"))
    asked = start(
        [program, *words[1:]], cwd=copy.folder, env=variables, stdout=subprocess.PIPE, **quiet
    )
    name = os.fsdecode(asked.communicate()[0]).strip()
    return Path(name) if os.path.isdir(name) else None


def _lend_uv_cache(real: Path, ours: Path, folders: tuple[str, ...]) -> None:
    """uv can then install what it has downloaded before, and write in these folders."""
    ours.mkdir()
    for folder in real.iterdir():
        if folder.name.startswith(folders):
            shutil.copytree(folder, ours / folder.name, True, _UV_WRITES_TO, os.symlink)
        elif folder.name.startswith("archive"):
            (ours / folder.name).symlink_to(folder)


def _names_its_dependencies(file: Path) -> bool:
    return file.suffix == ".py" and b"# /// script" in file.read_bytes()


def borrowed_for(copy: ProjectCopy, start: Starter, command: Sequence[str]) -> dict[str, str]:
    """Returns the variables that lead Poetry, Pipenv and uv to the packages that the user has."""
    variables: dict[str, str] = {}
    for marker, words in _ENVIRONMENTS.items():
        is_marked = any((each / marker).exists() for each in folders_around(copy.folder))
        environment = _folder_from(words, copy, start) if is_marked else None
        if environment and not environment.is_relative_to(root_of(copy.folder)):
            # Poetry would not heed that while the base of conda is active.
            variables |= {"VIRTUAL_ENV": str(environment), "CONDA_DEFAULT_ENV": ""}
    with suppress(OSError):
        is_offline = start is not subprocess.Popen
        has_extras = re.search(r"\buv\b.* (--with|-w)\b", " ".join(command))
        needs_cache = has_extras or any(map(_names_its_dependencies, copy.listing.files))
        if (
            is_offline
            and needs_cache
            and (cache := _folder_from(["uv", "cache", "dir"], copy, start))
        ):
            # The archive is large, and only an environment with extras is kept in there.
            folders = (*_UV_INDEXES, "archive") if has_extras else _UV_INDEXES
            _lend_uv_cache(cache, copy.scratch / "uv", folders)
            variables["UV_OFFLINE"] = "1"
    return variables


def spoil_tokens_in(copy: ProjectCopy) -> None:
    """Pipenv and others load a .env file over the environment."""
    for file in map(copy.of, [*copy.listing.files, *copy.listing.links]):
        if (file.name.startswith(".env") or file.suffix == ".env") and os.path.isfile(file):
            text = file.read_text("latin1")
            copy.write(file, _SET_TOKEN.sub(rf"\g<name>{_WORTHLESS_TOKEN}", text).encode("latin1"))


def environment_in(copy: ProjectCopy) -> dict[str, str]:
    kept = os.environ.keys() - _DROPPED
    variables = {name: copy.redirection.of_word(os.environ[name]) for name in kept}
    variables[INSIDE_A_RUN] = str(copy.scratch)
    variables["PWD"] = str(copy.of(copy.folder))
    variables |= _folders_in(copy)
    for name in [*_USUAL_TOKEN_NAMES, *filter(_TOKEN_NAME.fullmatch, kept)]:
        variables[name] = _WORTHLESS_TOKEN
    return variables
