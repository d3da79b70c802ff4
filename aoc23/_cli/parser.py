"""Each command's arguments, and what it calls with them."""

import argparse
import re
import sys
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
_CHECK_HELP = """\
Type the command as you always do, in the folder where you always do. It may open its own input
file, read standard input, or take a file name in place of {}. It runs in a scratch copy of your
project, with your own rights."""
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


def _answer(word: str) -> int:
    try:
        return int(word.replace(",", "").removesuffix(".0"))
    except ValueError:
        raise argparse.ArgumentTypeError(f"an answer is a whole number, not {word!r}") from None


def _window(word: str) -> tuple[slice, slice]:
    if not (match := re.fullmatch(r"(-?\d+)?:(-?\d+)?, ?(-?\d+)?:(-?\d+)?", word)):
        raise argparse.ArgumentTypeError(f"a window looks like 10:30,40:60, not {word!r}")
    top, bottom, left, right = (end and int(end) for end in match.groups())
    return slice(top, bottom), slice(left, right)


def _parser() -> _Parser:
    parser = _Parser(prog="aoc23")
    commands = parser.add_subparsers(dest="command")
    others = "".join(f"\n  {name:10}{purpose}" for name, purpose in _COMMANDS.items())
    solve = commands.add_parser(
        "solve",
        prog="aoc23",
        usage="aoc23 DAY [FILE ...] [options]",
        description="Solve day 7 (Camel Cards) or day 10 (Pipe Maze) of Advent of Code 2023.",
        epilog=f"other commands, each with its own --help:{others}",
    )
    solve.set_defaults(parser=solve)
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

    def command(name: str, **options: Any) -> Any:  # noqa: ANN401
        own = commands.add_parser(name, description=_COMMANDS[name], **options)
        own.set_defaults(parser=own)
        own.add_argument("day", metavar="DAY", type=_day, help="7 (Camel Cards) or 10 (Pipe Maze)")
        return own.add_argument

    add = command(
        "check", usage="aoc23 check DAY --part N [options] -- COMMAND ...", epilog=_CHECK_HELP
    )
    add("--part", type=int, choices=[1, 2], required=True, help="the part to check")
    add("--input", metavar="FILE", help="your own input; without it, check looks for it")
    add("--timeout", type=float, metavar="S", help="seconds for a run; without it, at least 10")
    add("--json", action="store_true", help="print one JSON object in place of the report")
    add("-o", dest="output", metavar="FILE", help="save the first failing input")

    command("cases")("folder", metavar="FOLDER", help="where to write them; nothing is overwritten")

    add = command("diagnose")
    add("file", metavar="FILE", help="your input; - is standard input")
    add("--part", type=int, choices=[1, 2], required=True, help="the part that the answer is for")
    add("--answer", type=_answer, required=True, metavar="X", help="your answer")

    add = command("generate")
    add("--size", type=int, metavar="N", help="hands (1000), or tiles on a side (140)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same input")
    return parser


def run(words: list[str]) -> int:
    words = words if words and words[0] in _COMMANDS else ["solve", *words]
    # What argparse makes of "--" and of files among the flags differs between versions of Python.
    split = words.index("--") if "--" in words and words[0] in ("solve", "check") else len(words)
    options, extra = _parser().parse_known_args(words[:split])
    fail, tail = options.parser.error, words[split + 1 :]
    if options.command == "check" and not tail:
        fail("put your solver's command after --, as in: -- python day7.py")
    if unknown := [
        w for w in extra if options.command != "solve" or re.fullmatch(r"-[^\d ][^ ]*", w)
    ]:
        fail(f"unrecognized arguments: {' '.join(unknown)}")
    if options.command == "solve":
        return _solve(options, options.words + extra + tail)
    if options.command == "generate":
        try:
            say([generate(options.day, options.size, options.seed).removesuffix("\n")])
        except ValueError as error:
            fail(str(error))
        return 0

    from aoc23._cli import debugging

    if options.command != "check":
        return (debugging.cases if options.command == "cases" else debugging.diagnose)(options)
    if options.timeout is not None and not options.timeout > 0:
        fail("--timeout must be more than 0")
    return debugging.check(options, tail)


def _solve(options: argparse.Namespace, words: list[str]) -> int:
    fail = options.parser.error
    if options.version:
        say([f"aoc23 {__version__} ({_core.kernel()})"])
        return 0
    try:
        day, names = _day(words[0] if words else ""), expanded(words[1:]) or ["-"]
    except argparse.ArgumentTypeError as error:
        fail(str(error) if words else "name a day, 7 or 10")
    saves = options.output is not None
    if options.json and options.show:
        fail("--json and --show cannot be used together")
    if options.window and (day == 7 or not (options.show or saves)):
        fail("--window goes with day 10, and with --show or -o")
    if not words[1:] and sys.stdin and sys.stdin.isatty():
        fail("name an input file, or pipe one in")
    if saves and len(names) > 1:
        fail("-o takes one input")
    if saves and not options.output.lower().endswith(_SUFFIXES[day]):
        fail(f"for day {day}, -o takes a {' or a '.join(_SUFFIXES[day])} file")
    if saves:
        refuse_input_as(options.output, names[0])
    view = None
    if options.show or saves:
        from aoc23._cli import showing

        view = partial(showing.hands if day == 7 else showing.maze, options)
    return solve_files(day, names, options.part, as_json=options.json, view=view)
