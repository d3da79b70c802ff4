import argparse
import platform
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import aoc23
from aoc23 import _core
from benchmarks.contenders import PUZZLE_SIZES, contenders
from benchmarks.plot import plot
from benchmarks.race import Result, in_turns, race, show_progress

SIZES = {
    7: [5, 30, 200, 1000, 10**4, 10**5, 3 * 10**5, 10**6, 10**7],
    10: [5, 16, 50, 140, 500, 1500, 4096],
}
HUGE_SIZES = {7: [10**8], 10: [20_000]}


def cpu_name() -> str:
    info = Path("/proc/cpuinfo")
    found = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return found[1] if found else platform.processor() or platform.machine()


def readable(seconds: float) -> str:
    unit, name = next(
        u for u in [(1, "s"), (1e-3, "ms"), (1e-6, "µs")] if seconds >= u[0] or u[0] < 1e-3
    )
    return f"{seconds / unit:.3g} {name}"


def print_result(result: Result) -> None:
    size = f"{result.size:,} hands" if result.day == 7 else f"{result.size} × {result.size}"
    print(f"\nDay {result.day}, {size}")
    first = next(iter(result.seconds.values()))
    for name, seconds in result.seconds.items():
        print(f"  {name:36}{readable(seconds):>10}{seconds / first:10.2f}×")


def print_thread_scaling() -> None:
    print("\nA batch on two threads, times as fast as on one")
    for day, size, count in [(7, 1000, 400), (7, 10**5, 40), (10, 140, 400), (10, 1000, 40)]:
        show_progress(f"Timing threads on day {day}")
        inputs = [aoc23.generate(day, size, seed).encode() for seed in range(count)]

        def batch(threads: int, day: int = day, inputs: list[bytes] = inputs) -> None:
            with ThreadPoolExecutor(threads) as pool:
                list(pool.map(partial(aoc23.solve, day), inputs))

        one, two = in_turns({"one": partial(batch, 1), "two": partial(batch, 2)}).values()
        print(f"  day {day}, size {size:<10,}{one / two:8.2f}×")


def print_paths(folder: Path) -> None:
    """The other ways to the answers, at the puzzle's size."""

    def look(name: Path) -> object:
        puzzle = aoc23.load(name)
        if isinstance(puzzle, aoc23.CamelCards):
            return puzzle.ranking(jokers=True)[0]
        return puzzle.loop[0], puzzle.inside[0], puzzle.regions[0, 0]

    for day in SIZES:
        show_progress(f"Timing files on day {day}")
        texts = [aoc23.generate(day, seed=seed).encode() for seed in range(20)]
        untidy = [text.replace(b"\n", b" \n") for text in texts]
        names = [folder / f"input-{number}.txt" for number in range(len(texts))]
        for name, text in zip(names, texts, strict=True):
            name.write_bytes(text)
        ways = {
            "solve": (partial(aoc23.solve, day), texts),
            "solve, with a blank after each line": (partial(aoc23.solve, day), untidy),
            "solve_file": (partial(aoc23.solve_file, day), names),
            "load, and the data of the views": (look, names),
        }
        jobs = {way: lambda job=job: list(map(*job)) for way, job in ways.items()}
        print_result(
            Result(
                day, PUZZLE_SIZES[day], 0, {w: t / len(texts) for w, t in in_turns(jobs).items()}
            )
        )


def print_views() -> None:
    show_progress("Timing the views")
    hands, maze = aoc23.generate(7, 10**6, 0).encode(), aoc23.generate(10, 4096, 0).encode()
    cards = aoc23.CamelCards(hands)
    ranking = cards.ranking()
    jobs = {
        "first page of a million hands": lambda: list(aoc23.CamelCards(hands).ranking()[:50]),
        "their ranking, asked for again": cards.ranking,
        "those of them that contain JJ": lambda: ranking.containing("JJ"),
        "their tidy text": lambda: aoc23.CamelCards(hands).text,
        "regions of 4096 × 4096": lambda: aoc23.PipeMaze(maze).regions,
        "its enclosed tiles": lambda: aoc23.PipeMaze(maze).inside,
    }
    print("\nViews")
    for name, seconds in in_turns(jobs).items():
        print(f"  {name:36}{readable(seconds):>10}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    add = parser.add_argument
    add("--huge", action="store_true", help="go up to 100 million hands and 20,000 × 20,000")
    add("--plot", type=Path, default=Path("build/speed.png"), help="where to save the plot")
    add(
        "--library",
        nargs=2,
        action="append",
        default=[],
        metavar=("NAME", "PATH"),
        help="also time a shared library that exports solve as benchmarks/plain.c does",
    )
    args = parser.parse_args()
    Path("build").mkdir(exist_ok=True)
    setting = f"{cpu_name()}, kernel {_core.kernel()}, Python {platform.python_version()}"
    print(setting)

    everyone, results = contenders(Path("build"), args.library), []
    for day, sizes in SIZES.items():
        for size in sizes + HUGE_SIZES[day] * args.huge:
            results.append(race(day, size, everyone))
            show_progress("")
            print_result(results[-1])
    with tempfile.TemporaryDirectory() as folder:
        print_paths(Path(folder))
    print_thread_scaling()
    print_views()
    plot(results, setting, args.plot)
    print(f"\nThe plot is in {args.plot}")


if __name__ == "__main__":
    main()
