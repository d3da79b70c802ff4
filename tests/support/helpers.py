"""Small inputs, and ways to feed them in."""

import importlib.util
import io
import os
import signal
import subprocess
import sys
from pathlib import Path
from unittest import mock

import oracle
import pytest

import aoc23
from aoc23 import _core

ROOT = Path(__file__).parents[2]
HANDS = "T2T2J 30\n9A9A9 1000\nJJJJJ 4\n4Q8K6 517\nQJQ3J 62\n77A77 209\n"
MAZE = "-F--7.F7\nFJ|.L7LJ\n|.F7.S-.\nL-JL-J.|\n"
SAMPLES = {7: HANDS, 10: MAZE}
COMMAND = [sys.executable, "-m", "aoc23"]

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
unemulated = pytest.mark.skipif(
    "AOC23_EMULATED" in os.environ, reason="an emulator has its own use of memory"
)


def fresh_core(kernel):
    """Another instance of the module, which reads AOC23_KERNEL afresh."""
    with mock.patch.dict(os.environ, AOC23_KERNEL=kernel):
        core = importlib.util.module_from_spec(_core.__spec__)
        _core.__spec__.loader.exec_module(core)
    return core


def run(*words, stdin="", env=(), **options):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120} | options
    options |= {"input": data} if isinstance(data, bytes) else {"stdin": data}
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"} | dict(env)
    done = subprocess.run([*COMMAND, *map(str, words)], env=environment, **options)
    out, err = (
        (stream or b"").decode().replace(os.linesep, "\n") for stream in (done.stdout, done.stderr)
    )
    assert "Traceback" not in err
    return done.returncode, out, err


def heed_ctrl_c():
    """A job in the background inherits the signal as ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def python(code, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def error_of(day, source):
    with pytest.raises(aoc23.InputError) as caught:
        aoc23.solve(day, source)
    return caught.value


def assert_fair(day, text):
    """The puzzle could have given this input."""
    lines = text.removesuffix("\n").split("\n")
    assert text == "".join(f"{line.strip()}\n" for line in lines)
    if day == 7:
        hands = dict(line.split(" ") for line in lines)
        assert len(hands) == len(lines)
        assert not all(map(str.isdigit, hands))
        assert all(1 <= int(bid) <= 1000 for bid in hands.values())
    else:
        assert set(text) <= set("|-LJ7F.S\n")
        row = next(r for r, line in enumerate(lines) if "S" in line)
        start = row, lines[row].index("S")
        tiles = (
            (r, c) for r in range(len(lines)) for c in range(len(lines[0])) if abs(r - row) < 2
        )
        assert sum(start in oracle.ends((r, c), lines[r][c]) for r, c in tiles) == 2


def flat(report):
    """Without the line breaks of a wrapped paragraph."""
    return " ".join(str(report).split())


def as_text(rows):
    return "".join("".join(row) + "\n" for row in rows)


def ring(rows, columns, filling="."):
    """A loop around the edge, with S in the top left corner."""
    middle = "|" + (filling * columns)[: columns - 2] + "|\n"
    return f"S{'-' * (columns - 2)}7\n{middle * (rows - 2)}L{'-' * (columns - 2)}J\n"


class Dribble(io.RawIOBase):
    """A file whose reads end after so many bytes."""

    def __init__(self, data, step):
        self.rest, self.step = io.BytesIO(data), step

    def read(self, size=-1):
        return self.rest.read(min(size, self.step))
