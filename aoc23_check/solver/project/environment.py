"""The variables that keep a command away from the real project and from the real site."""

import os
import re

from aoc23_check.solver.project.cleanup import INSIDE_A_RUN
from aoc23_check.solver.project.project_copy import ProjectCopy
from aoc23_check.solver.project.tools import folders_in

UNATTENDED = {"MPLBACKEND": "Agg", "PYTHONBREAKPOINT": "0"}
if os.name == "nt":  # a pipe gets the ANSI code page there, which has no box characters
    UNATTENDED["PYTHONIOENCODING"] = "utf-8"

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


def environment_in(copy: ProjectCopy) -> dict[str, str]:
    kept = os.environ.keys() - _DROPPED
    variables = {name: copy.redirection.of_word(os.environ[name]) for name in kept}
    variables[INSIDE_A_RUN] = str(copy.scratch)
    variables["PWD"] = str(copy.of(copy.folder))
    variables |= folders_in(copy)
    for name in [*_USUAL_TOKEN_NAMES, *filter(_TOKEN_NAME.fullmatch, kept)]:
        variables[name] = _WORTHLESS_TOKEN
    return variables
