"""Ways to call `check` that tests of the debugger share."""

import sys
from pathlib import Path

import aoc23
from aoc23._debug.check import examine
from aoc23._debug.own_input import own_input
from aoc23._debug.running.runner import Budget
from aoc23._debug.solvers import checked_solver

# What a slow solver gets, so no explanation may need more.
SMALL_INPUTS = Budget(large_inputs=0, extra_inputs=0)
# The user's input and three probes: enough to show that inputs get in and answers come out.
NO_SEARCH = Budget(search=0)

OWN = aoc23.generate(7, seed=9)
ANSWER = aoc23.solve(7, OWN).part2
PYTHON = [sys.executable, "-S"]
# A right solver for part 2 of day 7, as source that needs no package.
SOLVER = """import os, sys
def strength(line):
    hand = line[:5]
    groups = sorted(map(hand.count, set(hand) - {"J"}), reverse=True) or [0]
    groups[0] += hand.count("J")
    return groups, ["J23456789TQKA".index(card) for card in hand]
def total(text):
    ranked = enumerate(sorted(text.splitlines(), key=strength), 1)
    return sum(rank * int(line[6:]) for rank, line in ranked)
"""
READS_OWN = 'print(total(open("input.txt").read()))'


def reports(day, solver, parts=(1, 2), own=None, answer=None, budget=SMALL_INPUTS):
    named = None if own is None else own_input(day, own)
    return examine(day, checked_solver(solver), parts, named, answer, budget)


def report(day, solver, part=2, **options):
    (only,) = reports(day, solver, [part], **options)
    return only


def quick_report(command, **options):
    return report(7, command, **{"budget": NO_SEARCH} | options)


def script(code, name="solve.py"):
    Path(name).write_text(SOLVER + code, "utf-8")
    return [*PYTHON, name]


def snapshot(folder):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*") if p.is_file()}
