"""The days, by number. Each has these functions.

tidy(text)                      any valid input as the puzzle would have given it
cases()                         small inputs, by name
probes(own)                     easy inputs with unmistakable answers, the small ones first
find_faults(trial)              the findings, the weightiest first
explaining(text, part, answer)  the known mistakes that give this answer
as_text(side), as_html(side)    an input in a report; no lines if it is too large to show
"""

from aoc23._debug import cards, maze

DAYS = {7: cards, 10: maze}
