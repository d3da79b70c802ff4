"""Each command's arguments, and what it calls with them."""

import argparse
import sys
from functools import partial

import aoc23
from aoc23 import _core
from aoc23._cli import DAYS
from aoc23._cli.console import say
from aoc23._cli.solving import solve_files

_OTHER_COMMANDS = """\
other commands, each with its own --help:
  aoc23 generate DAY [--size N] [--seed N]          print a random input
  aoc23 check DAY --part N -- COMMAND ...           find a small input that your solver gets wrong
  aoc23 diagnose DAY FILE --part N --answer X       name the mistakes that give a rejected answer
"""


def run(words: list[str]) -> int:
    commands = {"generate": _generate, "check": _check, "diagnose": _diagnose}
    if words and words[0] in commands:
        return commands[words[0]](words[1:])
    return _solve(words)


def _day(word: str) -> int:
    if word.lower() not in DAYS:
        raise argparse.ArgumentTypeError(f"the days are 7 and 10, not {word!r}")
    return DAYS[word.lower()]


def _answer(word: str) -> int:
    try:
        return int(word.replace(",", "").removesuffix(".0"))
    except ValueError:
        raise argparse.ArgumentTypeError(f"an answer is a whole number, not {word!r}") from None


def _parser(prog: str, description: str, epilog: str | None = None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=prog,
        description=description,
        epilog=epilog,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # a short form could not be kept once a similar flag is added
    )
    parser.add_argument("day", metavar="DAY", type=_day, help="7 (Camel Cards) or 10 (Pipe Maze)")
    return parser


def _add_part(parser: argparse.ArgumentParser, help: str, *, required: bool = False) -> None:
    parser.add_argument("--part", type=int, choices=[1, 2], required=required, help=help)


def _solve(words: list[str]) -> int:
    parser = _parser("aoc23", "Solve day 7 or day 10 of Advent of Code 2023.", _OTHER_COMMANDS)
    add = parser.add_argument
    add(
        "files", metavar="FILE", nargs="*", default=[], help="an input; - or none is standard input"
    )
    _add_part(parser, "print only that part's number")
    add("--json", action="store_true", help="print one JSON object for each file")
    add("--show", action="store_true", help="first print the ranking, or draw the maze")
    add("--ascii", action="store_true", help="draw without box characters")
    add("-o", dest="output", metavar="FILE", help="save the ranking (.csv) or the picture (.png)")
    add("--version", action="version", version=f"aoc23 {aoc23.__version__} ({_core.kernel()})")
    # Intermixed parsing loses a "--" in some versions of Python.
    args = parser.parse_args(words) if "--" in words else parser.parse_intermixed_args(words)

    if args.json and args.show:
        parser.error("--json and --show cannot be used together")
    if not args.files and sys.stdin and sys.stdin.isatty():
        parser.error("name an input file, or pipe one in")
    names = args.files or ["-"]
    view = None
    if args.show or args.output is not None:
        from aoc23._cli import showing

        if args.output is not None and (problem := showing.unfit(args.output, args.day, names)):
            parser.error(problem)
        view = partial(
            showing.present, part=args.part, show=args.show, ascii=args.ascii, output=args.output
        )
    return solve_files(args.day, names, args.part, as_json=args.json, view=view)


def _generate(words: list[str]) -> int:
    parser = _parser("aoc23 generate", "Print a random input like the puzzle's.")
    add = parser.add_argument
    add("--size", type=int, metavar="N", help="hands (1000), or tiles on a side (140)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same input")
    args = parser.parse_args(words)
    try:
        text = aoc23.generate(args.day, args.size, args.seed)
    except ValueError as error:
        parser.error(str(error))
    say([text.removesuffix("\n")])
    return 0


def _check(words: list[str]) -> int:
    from aoc23._cli.debugging import check_command

    parser = _parser(
        "aoc23 check",
        "Run your solver on many inputs, and show the smallest that it gets wrong.",
        "The input goes to the command's standard input, or to a file whose name replaces {}.\n"
        "Its answer is the first number after a label like 'Part 2', or else its last number.",
    )
    parser.usage = "aoc23 check DAY --part {1,2} [--timeout S] -- COMMAND ..."
    _add_part(parser, "the part to check", required=True)
    parser.add_argument(
        "--timeout", type=float, default=10, metavar="S", help="seconds allowed for a run (10)"
    )
    split = words.index("--") if "--" in words else len(words)
    args, extra = parser.parse_known_args(words[:split])
    command = words[split + 1 :]
    if not command:
        parser.error("put your solver's command after --, as in: -- python3 solve.py {}")
    if extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    if not args.timeout > 0:
        parser.error("--timeout must be more than 0")
    return check_command(args.day, command, args.part, args.timeout)


def _diagnose(words: list[str]) -> int:
    from aoc23._cli.debugging import diagnose_file

    parser = _parser("aoc23 diagnose", "Name the known mistakes that give a rejected answer.")
    parser.add_argument("file", metavar="FILE", help="your input; - is standard input")
    _add_part(parser, "the part that the answer is for", required=True)
    parser.add_argument("--answer", type=_answer, required=True, metavar="X", help="your answer")
    args = parser.parse_args(words)
    return diagnose_file(args.day, args.file, args.part, args.answer)
