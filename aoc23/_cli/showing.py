"""`--show`, `--window` and `-o`: each function saves its file, and gives the lines to show."""

import csv
from argparse import Namespace
from collections.abc import Iterable
from itertools import chain

from aoc23._cards import CamelCards, RankedHand
from aoc23._chart import Chart
from aoc23._cli.saving import saving
from aoc23._cli.streams import CommandError, can_print, terminal_width, wants_color
from aoc23._input.reading import Reading
from aoc23._maze import PipeMaze
from aoc23._views import html, text


def hands(options: Namespace, reading: Reading) -> Iterable[str]:
    cards = CamelCards._from_reading(reading)
    if options.output:
        with saving(options.output) as file:
            if options.output.lower().endswith(".html"):
                file.write(html.page(reading.path or "Camel Cards", cards._repr_html_(whole=True)))
            else:
                rows = cards.ranking(jokers=options.part == 2)
                csv.writer(file, lineterminator="\n").writerows(chain([RankedHand._fields], rows))
    if not options.show:
        return []
    rules = [options.part == 2] if options.part else [False, True]
    tables = (text.ranking(cards.ranking(jokers=j), jokers=j, color=wants_color()) for j in rules)
    return chain.from_iterable(tables)


def maze(options: Namespace, reading: Reading) -> Iterable[str]:
    whole = PipeMaze._from_reading(reading)
    try:
        shown = whole[options.window] if options.window else whole
        picture = shown.image() if options.output else None
    except ValueError as error:
        raise CommandError(str(error), status=2) from None
    except ImportError as error:
        raise CommandError(str(error)) from None
    if picture:
        with saving(options.output) as file:
            if options.output.lower().endswith(".html"):
                body = html.figure(shown._title(), repr(shown), picture)["text/html"]
                file.write(html.page(reading.path or "Pipe Maze", body))
            else:
                file.buffer.write(html.png_of(picture))
    return _drawing(options, shown._chart) if options.show else []


def _drawing(options: Namespace, chart: Chart) -> Iterable[str]:
    width, advice = terminal_width(), []
    if width and len(chart.columns) > width:
        rows, rest = chart.rows, chart.columns[width:][:width]
        chart = chart.cut(rows, chart.columns[:width])
        window = f"{rows.start}:{rows.stop},{rest.start}:{rest.stop}"
        advice = [f"This terminal is too narrow for the rest. To see more: --window {window}"]
    extent = [text.extent(chart)] if options.window or advice else []
    style = {"ascii": options.ascii or not can_print(text.BOX_CHARACTERS), "color": wants_color()}
    return chain(text.maze(chart, **style), ["", text.maze_legend(**style), *extent, *advice])
