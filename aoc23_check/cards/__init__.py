"""Day 7, for `check` and `diagnose`. This module is a `Day`, as steps/days.py defines it."""

from aoc23_check.cards.inputs import at_full_size as at_full_size
from aoc23_check.cards.inputs import basic_probes as basic_probes
from aoc23_check.cards.inputs import cases as cases
from aoc23_check.cards.inputs import telling_probes as telling_probes
from aoc23_check.cards.mistakes import explaining as explaining
from aoc23_check.cards.search import find_fault as find_fault
