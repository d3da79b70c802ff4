"""The debugger's part of the command line: the arguments of its commands, and what they call."""

import argparse
from argparse import ArgumentParser

from aoc23_check.commands import checking, debugging

_CHECK_HELP = """\
Type the command as you always do, in the folder where you always do. It may open its own input
file, have the input pasted in, use aocd, read standard input, or take a file name in place of {}.
A notebook is a command by itself. It runs in a copy of your project, in a sandbox."""


def _answer(word: str) -> int:
    try:
        return int(word.replace(",", "").removesuffix(".0"))
    except ValueError:
        raise argparse.ArgumentTypeError(f"an answer is a whole number, not {word!r}") from None


def _define_check(parser: ArgumentParser) -> None:
    parser.usage = "aoc23 check DAY [options] -- COMMAND ..."
    parser.epilog = _CHECK_HELP
    parser.set_defaults(run=checking.check)
    add = parser.add_argument
    add("--part", type=int, choices=[1, 2], help="only that part; without it, each that it answers")
    add("--input", metavar="FILE", help="your own input; without it, check looks for it")
    add("--answer", type=_answer, metavar="X", help="what your solver gives for your own input")
    add("--timeout", type=float, metavar="S", help="seconds for a run; without it, at least 10")
    add("--json", action="store_true", help="print one JSON object in place of the report")
    add("-o", dest="output", metavar="FILE", help="save the failing input")
    add("--run", dest="file_to_run", metavar="FILE", help="run it on FILE, on your terminal")
    add("--no-sandbox", action="store_true", help="let it use the network and write anywhere")


def _define_cases(parser: ArgumentParser) -> None:
    parser.set_defaults(run=debugging.cases)
    add = parser.add_argument
    add("folder", metavar="FOLDER", help="where to write them; nothing is overwritten")


def _define_diagnose(parser: ArgumentParser) -> None:
    parser.set_defaults(run=debugging.diagnose)
    add = parser.add_argument
    add("file", metavar="FILE", help="your input; - is standard input")
    add("--part", type=int, choices=[1, 2], required=True, help="the part that the answer is for")
    add("--answer", type=_answer, required=True, metavar="X", help="your answer")


def define(name: str, parser: ArgumentParser) -> None:
    """Completes the parser of one command, which has the day already."""
    {"check": _define_check, "cases": _define_cases, "diagnose": _define_diagnose}[name](parser)
