"""A command finds this folder first on its PYTHONPATH, and so gets our `aocd` and not the real one.

That package runs under the user's Python, so it imports nothing of aoc23 and repeats these names.
"""

from pathlib import Path

FOLDER = Path(__file__).parent
DAY_VARIABLE = "AOC23_DAY"
INPUT_VARIABLE = "AOC23_INPUT"
USED_SUFFIX = ".used"  # the stand-in leaves such a file beside the input when it reads that
SUBMITTED = "Submitted through aocd"
