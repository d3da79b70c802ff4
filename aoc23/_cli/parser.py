"""Each command's arguments, and what it calls with them."""

import argparse
import re
import sys
from argparse import Namespace
from functools import partial
from typing import Any, NoReturn

from aoc23 import __version__, _core
from aoc23._cli.saving import refuse_input_as
from aoc23._cli.solving import DAYS, expanded, solve_files
from aoc23._cli.streams import say
from aoc23._solve import generate
from aoc23._text import printable

_COMMANDS = {
    "check": "Run your solver on many inputs, and explain what it gets wrong.",
    "cases": "Write small inputs that catch the usual mistakes, with their answers.",
    "diagnose": "Name the known mistakes that give a rejected answer.",
    "generate": "Print a random input like the puzzle's.",
}
_COMMANDS_WITH_A_TAIL = ("solve", "check")  # the words after "--"
_FLAG = r"-[^\d ][^ ]*"  # as argparse tells one from a file or a number
_SUFFIXES = {7: (".csv", ".html"), 10: (".png", ".html")}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:  # noqa: ANN401
        # A short form of a flag could not be kept once a similar flag is added.
        super().__init__(
            **options, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
        )

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))

    def print_help(self, file: object = None) -> None:
        say([self.format_help().rstrip()])


def _day(word: str) -> int:
    if word.lower() not in DAYS:
        raise argparse.ArgumentTypeError(f"the days are 7 and 10, not {word!r}")
    return DAYS[word.lower()]


def _window(word: str) -> tuple[slice, slice]:
    if not (match := re.fullmatch(r"(-?\d+)?:(-?\d+)?, ?(-?\d+)?:(-?\d+)?", word)):
        raise argparse.ArgumentTypeError(f"a window looks like 10:30,40:60, not {word!r}")
    top, bottom, left, right = (int(end) if end else None for end in match.groups())
    return slice(top, bottom), slice(left, right)


def _solving_parser() -> _Parser:
    others = "".join(f"\n  {name:10}{purpose}" for name, purpose in _COMMANDS.items())
    solve = _Parser(
        prog="aoc23",
        usage="aoc23 DAY [FILE ...] [options]",
        description="Solve day 7 (Camel Cards) or day 10 (Pipe Maze) of Advent of Code 2023.",
        epilog=f"other commands, each with its own --help:{others}",
    )
    solve.set_defaults(run=_solve, fail=solve.error)
    add = solve.add_argument
    add("words", metavar="DAY FILE", nargs="*", help="7 or 10, and inputs; - or none is stdin")
    add("--part", type=int, choices=[1, 2], help="print only that part's number")
    add("--json", action="store_true", help="print one JSON object for each file")
    add("--show", action="store_true", help="first print the ranking, or draw the maze")
    add("--ascii", action="store_true", help="draw without box characters")
    add("--window", type=_window, metavar="R0:R1,C0:C1", help="only that part of the maze")
    add(
        "-o", dest="output", metavar="FILE", help="save a .html page, a ranking .csv or a maze .png"
    )
    add("--version", action="store_true", help="print the version and the kernel")
    return solve


def _parser_of(command: str) -> _Parser:
    if command == "solve":
        return _solving_parser()
    parser = _Parser(prog=f"aoc23 {command}", description=_COMMANDS[command])
    parser.set_defaults(fail=parser.error)
    add = parser.add_argument
    add("day", metavar="DAY", type=_day, help="7 (Camel Cards) or 10 (Pipe Maze)")
    if command == "generate":
        parser.set_defaults(run=_generate)
        add("--size", type=int, metavar="N", help="hands (1000), or tiles on a side (140)")
        add("--seed", type=int, metavar="N", help="the same seed gives the same input")
    else:
        from aoc23_check.commands import define  # so that no other command waits for it

        define(command, parser)
    return parser


def run(words: list[str]) -> int:
    if not words or words[0] not in _COMMANDS:
        words = ["solve", *words]
    # What argparse makes of "--" and of files among the flags differs between versions of Python.
    # So a command gets the `tail` after "--", and the `extra` words that argparse has no place for.
    split = len(words)
    if "--" in words and words[0] in _COMMANDS_WITH_A_TAIL:
        split = words.index("--")
    options, extra = _parser_of(words[0]).parse_known_args(words[1:split])
    options.extra = extra
    options.tail = words[split + 1 :]
    unknown = extra
    if words[0] in _COMMANDS_WITH_A_TAIL:  # these deal with all but flags themselves
        unknown = [word for word in extra if re.fullmatch(_FLAG, word)]
    if unknown:
        options.fail(f"unrecognized arguments: {' '.join(unknown)}")
    return int(options.run(options))


def _solve(options: Namespace) -> int:
    if options.version:
        say([f"aoc23 {__version__} ({_core.kernel()})"])
        return 0
    day, names = _day_and_files(options)
    wants_view = options.show or options.output is not None
    if options.json and options.show:
        options.fail("--json and --show cannot be used together")
    if options.window and (day == 7 or not wants_view):
        options.fail("--window goes with day 10, and with --show or -o")
    if options.output is not None:
        _check_output(options, day, names)
    view = None
    if wants_view:
        from aoc23._cli import showing

        view = partial(showing.hands if day == 7 else showing.maze, options)
    return solve_files(day, names, options.part, as_json=options.json, view=view)


def _day_and_files(options: Namespace) -> tuple[int, list[str]]:
    words = options.words + options.extra + options.tail
    if not words:
        options.fail("name a day, 7 or 10")
    try:
        day, names = _day(words[0]), expanded(words[1:])
    except argparse.ArgumentTypeError as error:
        options.fail(str(error))
    if not names and sys.stdin and sys.stdin.isatty():
        options.fail("name an input file, or pipe one in")
    return day, names or ["-"]


def _check_output(options: Namespace, day: int, names: list[str]) -> None:
    if len(names) > 1:
        options.fail("-o takes one input")
    if not options.output.lower().endswith(_SUFFIXES[day]):
        options.fail(f"for day {day}, -o takes a {' or a '.join(_SUFFIXES[day])} file")
    refuse_input_as(options.output, names[0])


def _generate(options: Namespace) -> int:
    try:
        say([generate(options.day, options.size, options.seed).removesuffix("\n")])
    except ValueError as error:
        options.fail(str(error))
    return 0
