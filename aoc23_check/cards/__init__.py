"""Day 7, for `check` and `diagnose`. This module is a `Day`, as days.py defines it."""

from aoc23_check.cards.faults import remarks_on as remarks_on
from aoc23_check.cards.findings import is_fair_twin as is_fair_twin
from aoc23_check.cards.inputs import answers as answers
from aoc23_check.cards.inputs import at_full_size as at_full_size
from aoc23_check.cards.inputs import basic_probes as basic_probes
from aoc23_check.cards.inputs import cases as cases
from aoc23_check.cards.inputs import telling_probes as telling_probes
from aoc23_check.cards.mistakes import explaining as explaining
from aoc23_check.cards.search import find_fault as find_fault
from aoc23_check.report.hands import as_html as as_html
from aoc23_check.report.hands import as_text as as_text

NUMBER = 7
INPUT_NOUN = "input"
LINE_PATTERN = r"[2-9TJQKA]{5} [0-9]{1,4}"
