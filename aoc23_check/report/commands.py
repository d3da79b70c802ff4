"""What the user can type next, written as they would type it."""

import os
import shlex
import subprocess
from collections.abc import Iterator, Sequence

from aoc23_check.report.blocks import Block, Verbatim
from aoc23_check.request import Request
from aoc23_check.text import clipped, printable


def as_typed_in_a_shell(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def option(request: Request, name: str, value: object = "") -> str:
    """Writes an option as this user would type it."""
    return f"{name}={value}" if request.is_from_python else f"--{name} {value}".strip()


def _no_sandbox_option(request: Request) -> str:
    return "sandbox=False" if request.is_from_python else "--no-sandbox"


def command_with(request: Request, **options: object) -> str:
    """Writes the user's own call again, with these options."""
    own = request.own_input
    if request.budget.timeout:
        options = {"timeout": f"{request.budget.timeout:g}"} | options
    if own and request.is_from_python:
        options = {"input": f"Path({own.name!r})" if own.path else "..."} | options
    elif own:
        options = {"input": as_typed_in_a_shell([own.name]) if own.path else "FILE"} | options
    typed = [option(request, name, value) for name, value in options.items()]
    if not request.sandbox:
        typed.append(_no_sandbox_option(request))
    if request.is_from_python:
        call = f"aoc23.check({', '.join([str(request.day), request.solver_as_typed, *typed])})"
    else:
        call = " ".join(["aoc23 check", str(request.day), *typed, "--", request.solver_as_typed])
    return printable(call)


def how_to_wait(request: Request, time_limit: float) -> str:
    longer = option(request, "timeout", max(60, round(5 * time_limit)))
    return f"If it only needs more time, give it that with {longer}."


def without_a_sandbox(request: Request, **options: object) -> Iterator[Block]:
    yield (
        "This system has no sandbox that check can use, so your program would run a hundred times "
        "with your own rights. If it submits its answer or writes a file outside its project, it "
        "would do that on every run, with the answers to other inputs."
    )
    yield "If it does neither, run this:"
    given = {
        "part": request.parts[0] if len(request.parts) == 1 else None,
        "answer": request.answer,
    }
    options |= {name: value for name, value in given.items() if value is not None}
    yield Verbatim([command_with(request._replace(sandbox=False), **options)])


def on_a_refusal(request: Request, line: str) -> Iterator[Block]:
    yield (
        "Your program runs in a sandbox, which refuses the network and any write outside a copy "
        f"of your project, unless you give {_no_sandbox_option(request)}. That may be behind this:"
    )
    yield Verbatim([clipped(line.strip(), 160)])
