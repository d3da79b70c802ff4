"""The command line."""

import sys

from aoc23 import _core
from aoc23._cli.solving import DAYS, expanded, solve_files
from aoc23._cli.streams import CommandError, complain, prepare_streams


def main() -> int:
    """Runs the command in `sys.argv`, and returns its exit status."""
    try:
        prepare_streams()
        return _run(sys.argv[1:])
    except CommandError as error:
        complain(f"aoc23: {error}")
        return error.status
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
        raise CommandError(str(error), status=2) from None
    # The plain command is over sooner than argparse could be imported.
    if len(words) > 1 and words[0] in DAYS and not any(word.startswith("-") for word in words):
        return solve_files(DAYS[words[0]], expanded(words[1:]))
    from aoc23._cli.parser import run

    return run(words)
