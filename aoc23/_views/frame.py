"""What goes around a picture: the numbers of its rows and columns, and a legend."""

from collections.abc import Iterator
from itertools import count

from PIL import Image, ImageDraw, ImageFont

from aoc23._views.sprites import INK, PAPER

KEY = 18  # the side of a sample in the legend
_GAP = 16
_TICK = 4
_NUMBERS_HEIGHT = 32
_NARROWEST = 440  # leaves the legend some room


def _ticks(numbers: range, pixels: int, room: float) -> Iterator[tuple[int, int]]:
    """Round numbers that are at least `room` pixels apart, each with its place."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5, 10))
    step = next(step for step in steps if step * pixels >= room * len(numbers))
    for number in numbers[-numbers.start % step :: step] or numbers[:1]:
        yield number, (2 * (number - numbers.start) + 1) * pixels // (2 * len(numbers))


def framed(
    picture: Image.Image, rows: range, columns: range, legend: dict[str, Image.Image]
) -> tuple[Image.Image, tuple[int, int]]:
    """Also returns where the picture's top left corner went."""
    font, small = ImageFont.load_default(14), ImageFont.load_default(12)
    digits = round(small.getlength(str(max(rows[-1], columns[-1]))))
    width = max(picture.width + 2 * (digits + _GAP), _NARROWEST)
    left, top = (width - picture.width) // 2, _NUMBERS_HEIGHT
    right, bottom = left + picture.width - 1, top + picture.height - 1
    places = []
    x, y = _GAP, bottom + _NUMBERS_HEIGHT
    for label in legend:
        length = KEY + 6 + round(font.getlength(label))
        if x + length > width - _GAP:
            x, y = _GAP, y + KEY + 8
        places.append((x, y))
        x += length + _GAP

    page = Image.new("RGB", (width, y + KEY + _GAP), PAPER)
    page.paste(picture, (left, top))
    pen = ImageDraw.Draw(page)
    for (label, key), (x, y) in zip(legend.items(), places, strict=True):
        page.paste(key, (x, y), key.convert("RGBA"))
        pen.text((x + KEY + 6, y + KEY // 2), label, INK, font, anchor="lm")
    for number, x in _ticks(columns, picture.width, digits + 9):
        for edge, out, anchor in (top, -_TICK, "mb"), (bottom, _TICK, "mt"):
            pen.line((left + x, edge + out // 2, left + x, edge + out * 3 // 2), INK)
            pen.text((left + x, edge + out * 2), str(number), INK, small, anchor=anchor)
    for number, y in _ticks(rows, picture.height, digits + 9):
        for edge, out, anchor in (left, -_TICK, "rm"), (right, _TICK, "lm"):
            pen.line((edge + out // 2, top + y, edge + out * 3 // 2, top + y), INK)
            pen.text((edge + out * 2, top + y), str(number), INK, small, anchor=anchor)
    return page, (left, top)
