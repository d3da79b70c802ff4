"""Mazes as pictures: opaque, so that they read the same on light and dark pages."""

from collections.abc import Iterable
from operator import index

from aoc23._arguments import whole_number
from aoc23._maze import EAST, REGION_UNIT, WEST, PipeMaze
from aoc23._regions import Position, Region, RegionGrid

try:
    from PIL import Image, ImageDraw, ImageFont, ImageOps
except ImportError as error:
    raise ImportError(
        "pictures need Pillow: install the extra aoc23[image], or run pip install pillow"
    ) from error

from aoc23._views.sprites import FILLS, INK, PAPER, mark_sprite, tile_sprite

_USUAL_SIDE = 1000  # pixels
_LONGEST_SIDE = 2048  # unless a scale is asked for
_MOST_PIXELS = 1 << 28
_LARGEST_SCALE = 32
_SMALLEST_WITH_PIPES = 3
_SMALLEST_MARKS = {"start": 21, "farthest": 21, "missing": 9, "surplus": 9}
_MARGIN = 16
_KEY = 18  # the side of a sample in the legend
_NARROWEST = 440  # leaves the legend some room

_LOOP, _INSIDE = Region.LOOP * REGION_UNIT, Region.INSIDE * REGION_UNIT


def _default_scale(shape: Position) -> int:
    """0 if even one pixel a tile is too much."""
    longest = max(shape)
    enough_to_see = min(5, _LONGEST_SIDE // longest)
    return max(enough_to_see, min(_LARGEST_SCALE, _USUAL_SIDE // longest))


def _pipes(maze: PipeMaze, scale: int) -> Image.Image:
    """Each line of pixels is that line of each tile's sprite, joined."""
    (rows, columns), chart = maze.shape, maze._chart
    sprites = {tile: tile_sprite(tile, scale).tobytes() for tile in set(chart)}
    length = 3 * scale
    slices = [
        {tile: sprite[start : start + length] for tile, sprite in sprites.items()}
        for start in range(0, scale * length, length)
    ]
    pixels = b"".join(
        b"".join(map(line.__getitem__, chart[row * columns : (row + 1) * columns]))
        for row in range(rows)
        for line in slices
    )
    return Image.frombytes("RGB", (columns * scale, rows * scale), pixels)


def _blocks(grid: RegionGrid, scale: int) -> Image.Image:
    """A plain square for each cell, or at scale 0 the mean of several."""
    rows, columns = grid.shape
    image = Image.frombuffer("P", (columns, rows), grid._cells, "raw", "P", 0, 1)
    image.putpalette([channel for region in Region for channel in FILLS[region]])
    if scale:
        return image.resize((columns * scale, rows * scale), Image.Resampling.NEAREST).convert(
            "RGB"
        )
    # In bands, since all of it in colour would take four more bytes a cell.
    step = -(-max(rows, columns) // _USUAL_SIDE)
    small = Image.new("RGB", (-(-columns // step), -(-rows // step)))
    for top in range(0, rows, step):
        band = image.crop((0, top, columns, min(rows, top + step)))
        small.paste(band.convert("RGB").reduce(step), (0, top // step))
    return small


def _framed(picture: Image.Image, legend: dict[str, Image.Image]) -> tuple[Image.Image, int]:
    """Adds a margin and the legend. Also returns where the picture's left edge went."""
    font = ImageFont.load_default(14)
    width = max(picture.width + 2 * _MARGIN, _NARROWEST)
    places = []
    x, y = _MARGIN, picture.height + 2 * _MARGIN
    for label in legend:
        length = _KEY + 6 + round(font.getlength(label))
        if x + length > width - _MARGIN:
            x, y = _MARGIN, y + _KEY + 8
        places.append((x, y))
        x += length + _MARGIN

    page = Image.new("RGB", (width, y + _KEY + _MARGIN), PAPER)
    left = (width - picture.width) // 2
    page.paste(picture, (left, _MARGIN))
    pen = ImageDraw.Draw(page)
    for (label, key), (x, y) in zip(legend.items(), places, strict=True):
        page.paste(key, (x, y), key.convert("RGBA"))
        pen.text((x + _KEY + 6, y + _KEY // 2), label, INK, font, anchor="lm")
    return page, left


def _block_legend() -> dict[str, Image.Image]:
    return {
        region.name.lower(): ImageOps.expand(Image.new("RGB", (_KEY - 2,) * 2, fill), 1, INK)
        for region, fill in FILLS.items()
    }


def _pipe_legend() -> dict[str, Image.Image]:
    tiles = {"loop": _LOOP + EAST + WEST, "inside": _INSIDE, "stray pipe": EAST + WEST}
    return {label: tile_sprite(tile, _KEY) for label, tile in tiles.items()}


def _differences(maze: PipeMaze, inside: Iterable[Position]) -> dict[str, set[Position]]:
    try:
        theirs = {(index(row), index(column)) for row, column in inside}
    except (TypeError, ValueError):
        raise TypeError("inside must hold (row, column) pairs of ints") from None
    rows, columns = maze.shape
    for row, column in theirs:
        if not (0 <= row < rows and 0 <= column < columns):
            raise ValueError(f"({row}, {column}) is outside the {rows} × {columns} maze")
    ours = set(maze.inside)
    return {"missing": ours - theirs, "surplus": theirs - ours}


def _checked_scale(scale: int, shape: Position) -> int:
    scale = whole_number("scale", scale)
    if scale < 1:
        raise ValueError("scale must be at least 1")
    if shape[0] * shape[1] * scale**2 > _MOST_PIXELS:
        raise ValueError(f"at scale {scale} the picture would be over {_MOST_PIXELS:,} pixels")
    return scale


def maze_picture(
    maze: PipeMaze, scale: int | None, inside: Iterable[Position] | None
) -> Image.Image:
    scale = _default_scale(maze.shape) if scale is None else _checked_scale(scale, maze.shape)
    differences = {} if inside is None else _differences(maze, inside)
    if scale >= _SMALLEST_WITH_PIPES:
        picture, legend = _pipes(maze, scale), _pipe_legend()
    else:
        picture, legend = _blocks(maze.regions, scale), _block_legend()
    legend |= {mark: mark_sprite(mark, _KEY) for mark in ("start", "farthest")}
    for mark, tiles in differences.items():
        legend[f"{mark} ({len(tiles):,})"] = mark_sprite(mark, _KEY)
    page, left = _framed(picture, legend)

    rows, columns = maze.shape
    for mark, tiles in ({"start": {maze.start}, "farthest": {maze.farthest}} | differences).items():
        size = max(scale, _SMALLEST_MARKS[mark])
        sprite = mark_sprite(mark, size)
        for row, column in tiles:
            x = left + ((2 * column + 1) * picture.width // columns - size) // 2
            y = _MARGIN + ((2 * row + 1) * picture.height // rows - size) // 2
            page.paste(sprite, (x, y), sprite)
    return page


def grid_picture(grid: RegionGrid) -> Image.Image:
    scale = min(_LARGEST_SCALE // 2, _USUAL_SIDE // max(grid.shape))
    return _framed(_blocks(grid, scale), _block_legend())[0]
