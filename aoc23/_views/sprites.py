"""How one tile looks. The colours differ in lightness, and every mark has a shape of its own."""

from typing import TypeAlias

from PIL import Image, ImageDraw, ImageFont

from aoc23._chart import (
    BETWEEN,
    EAST,
    INSIDE,
    LOOP,
    NORTH,
    NORTH_EAST_INSIDE,
    ON_LOOP,
    OUTSIDE,
    REGION_OF,
    SOUTH,
    WEST,
)

Color: TypeAlias = tuple[int, int, int]

PAPER = (251, 250, 246)
INK = (40, 44, 52)
FILLS = {OUTSIDE: PAPER, LOOP: (23, 72, 130), INSIDE: (242, 158, 10), BETWEEN: (253, 222, 150)}
_STRAY_PIPES = {OUTSIDE: (216, 214, 207), INSIDE: (150, 85, 0)}
_MARKS = {
    "start": (0, 135, 100),
    "farthest": (205, 60, 20),
    "missing": (0, 0, 0),
    "surplus": (200, 30, 140),
    "marked": (220, 20, 40),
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


def _inner_quarters(tile: int) -> dict[tuple[int, int], bool]:
    """Whether each quarter, by (x, y), is on the inner side. That changes across each exit."""
    north_east = bool(tile & NORTH_EAST_INSIDE)
    north_west, south_east = north_east != bool(tile & NORTH), north_east != bool(tile & EAST)
    south_west = south_east != bool(tile & SOUTH)
    return {(0, 0): north_west, (1, 0): north_east, (0, 1): south_west, (1, 1): south_east}


def _tint_inner_side(pen: ImageDraw.ImageDraw, side: int, tile: int) -> None:
    quarters, half = _inner_quarters(tile), side // 2
    colors = {place: FILLS[BETWEEN] if inner else PAPER for place, inner in quarters.items()}
    if sum(quarters.values()) == 2:
        for (x, y), color in colors.items():
            pen.rectangle((x * half, y * half, (x + 1) * half, (y + 1) * half), fill=color)
        return
    # A bend cuts off the corner between its exits.
    x, y = int(bool(tile & EAST)), int(bool(tile & SOUTH))
    pen.rectangle((0, 0, side, side), fill=colors[1 - x, 1 - y])
    corner = (x * side - half, y * side - half, x * side + half, y * side + half)
    pen.ellipse(corner, fill=colors[x, y])


def _tiny_sprite(tile: int) -> Image.Image:
    """Two pixels a side: the tile, the gaps to its east and south, and the corner between those."""
    region = REGION_OF[tile]
    image = Image.new("RGB", (2, 2), FILLS[region])
    if region == LOOP:
        beside = FILLS[BETWEEN] if _inner_quarters(tile)[1, 1] else PAPER
        for place, way in {(1, 0): EAST, (0, 1): SOUTH, (1, 1): 0}.items():
            image.putpixel(place, FILLS[LOOP] if tile & way else beside)
    return image


def tile_sprite(tile: int, size: int) -> Image.Image:
    """A tile of a chart, of at least two pixels."""
    if size == 2:
        return _tiny_sprite(tile)
    region, exits = REGION_OF[tile], tile % ON_LOOP
    image, pen, side = _canvas(size, FILLS[region])
    if region == LOOP:
        _tint_inner_side(pen, side, tile)
    share, color = (0.3, FILLS[region]) if region == LOOP else (0.2, _STRAY_PIPES[region])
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
    elif mark == "marked":
        pen.ellipse((0, 0, last, last), outline=color, width=rim)
    elif mark == "missing":
        pen.rectangle((0, 0, last, last), outline=color, width=2 * rim)
    else:
        pen.line((rim, rim, last - rim, last - rim), fill=color, width=3 * rim)
        pen.line((rim, last - rim, last - rim, rim), fill=color, width=3 * rim)
    return image.reduce(side // size)
