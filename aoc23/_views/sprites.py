"""How one tile looks. The colours differ in lightness, and every mark has a shape of its own."""

from typing import TypeAlias

from PIL import Image, ImageDraw, ImageFont

from aoc23._maze import EAST, NORTH, REGION_UNIT, SOUTH, WEST
from aoc23._regions import Region

Color: TypeAlias = tuple[int, int, int]

PAPER = (251, 250, 246)
INK = (40, 44, 52)
FILLS = {Region.OUTSIDE: PAPER, Region.LOOP: (23, 72, 130), Region.INSIDE: (247, 181, 41)}
_STRAY_PIPES = {Region.OUTSIDE: (216, 214, 207), Region.INSIDE: (216, 150, 20)}
_MARKS = {
    "start": (0, 135, 100),
    "farthest": (205, 60, 20),
    "missing": (0, 0, 0),
    "surplus": (200, 30, 140),
}

_OVERSAMPLING = 4  # Pillow draws no smooth edges, so draw large and shrink
_LARGEST_DRAWN = 1024


def _canvas(size: int, background: tuple[int, ...]) -> tuple[Image.Image, ImageDraw.ImageDraw, int]:
    side = size * _OVERSAMPLING if size * _OVERSAMPLING <= _LARGEST_DRAWN else size
    image = Image.new("RGBA", (side, side), background)
    return image, ImageDraw.Draw(image), side


def _draw_pipe(pen: ImageDraw.ImageDraw, side: int, exits: int, width: int, color: Color) -> None:
    near, far = (side - width) // 2, (side + width) // 2 - 1
    if exits == NORTH | SOUTH:
        pen.rectangle((near, 0, far, side), fill=color)
    elif exits == EAST | WEST:
        pen.rectangle((0, near, side, far), fill=color)
    elif exits:
        # A bend is the part within the tile of a ring around the corner between its exits.
        x, y = (side if exits & EAST else 0), (side if exits & SOUTH else 0)
        pen.ellipse((x - far - 1, y - far - 1, x + far, y + far), outline=color, width=width)


def tile_sprite(tile: int, size: int) -> Image.Image:
    """A tile of a chart."""
    region, exits = Region(tile // REGION_UNIT), tile % REGION_UNIT
    image, pen, side = _canvas(size, PAPER if region is Region.LOOP else FILLS[region])
    share, color = (0.36, FILLS[region]) if region is Region.LOOP else (0.2, _STRAY_PIPES[region])
    # A width as odd or even as the size puts both edges of a straight pipe between pixels.
    width = max(2 - size % 2, round((share * size - size % 2) / 2) * 2 + size % 2)
    _draw_pipe(pen, side, exits, min(width, size - 1) * side // size, color)
    return image.convert("RGB").reduce(side // size)


def mark_sprite(mark: str, size: int) -> Image.Image:
    """To be laid over a tile."""
    color = _MARKS[mark]
    image, pen, side = _canvas(size, (*color, 0))
    rim, half, last = max(1, side // 12), side // 2, side - 1
    if mark == "start":
        pen.ellipse((0, 0, last, last), fill=color, outline="white", width=rim)
        pen.text((half, half), "S", "white", ImageFont.load_default(side * 0.7), anchor="mm")
    elif mark == "farthest":
        corners = [(half, 0), (last, half), (half, last), (0, half)]
        pen.polygon(corners, fill=color, outline="white", width=rim)
    elif mark == "missing":
        pen.rectangle((0, 0, last, last), outline=color, width=2 * rim)
    else:
        pen.line((rim, rim, last - rim, last - rim), fill=color, width=3 * rim)
        pen.line((rim, last - rim, last - rim, rim), fill=color, width=3 * rim)
    return image.reduce(side // size)
