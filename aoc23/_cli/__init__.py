"""The command line."""

from __future__ import annotations

import sys

from aoc23 import _core
from aoc23._cli.console import Failure, complain, prepare_streams, say
from aoc23._cli.solving import solve_files

DAYS = {"7": 7, "07": 7, "day7": 7, "day07": 7, "10": 10, "day10": 10}


def main() -> int:
    """Runs the command in `sys.argv`, and returns its exit status."""
    try:
        prepare_streams()
        return _run(sys.argv[1:])
    except Failure as failure:
        complain(f"aoc23: {failure}")
        return failure.status
    except MemoryError:
        complain("aoc23: out of memory")
        return 1
    except KeyboardInterrupt as interrupt:
        for note in getattr(interrupt, "__notes__", []):
            complain(note)
        return 130


def _run(words: list[str]) -> int:
    try:
        _core.kernel()
    except RuntimeError as error:
        raise Failure(str(error), status=2) from None
    # The plain command is over sooner than argparse could be imported.
    if len(words) > 1 and words[0] in DAYS and not any(word.startswith("-") for word in words):
        return solve_files(DAYS[words[0]], words[1:])
    from aoc23._cli.commands import run

    try:
        return run(words)
    except SystemExit:
        if sys.stdout:
            say([])  # argparse leaves its help in the buffer
        raise
