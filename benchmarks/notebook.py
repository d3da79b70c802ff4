"""How long `check` takes on a notebook that imports pandas, in cold runs of that notebook.

Run it as `python -m benchmarks.notebook`. It needs pandas and IPython.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import aoc23

CELLS = [
    "import pandas\nimport aoc23",
    "hands = pandas.read_csv('input.txt', sep=' ', names=['cards', 'bid'])\nhands.head()",
    "def winnings(jokers):\n"
    "    strengths = hands.cards.map(lambda cards: aoc23.hand_strength(cards, jokers=jokers))\n"
    "    return int(strengths.rank().dot(hands.bid))",
    "winnings(jokers=False)",
    "winnings(jokers=True)",
]


def seconds_for(words: list[str], folder: Path) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *words], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "input.txt").write_text(aoc23.generate(7, seed=0))
        cells = [{"cell_type": "code", "source": source} for source in CELLS]
        (folder / "day7.ipynb").write_text(json.dumps({"cells": cells}))
        cold = statistics.median(seconds_for(["-c", "\n".join(CELLS)], folder) for _ in range(5))
        check = seconds_for(["-m", "aoc23", "check", "7", "--", "day7.ipynb"], folder)
    print(
        f"A cold run takes {cold:.2f} s, and a check {check:.1f} s: {check / cold:.0f} cold runs."
    )


if __name__ == "__main__":
    main()
