"""Mazes as pictures: opaque, so that they read the same on light and dark pages."""

from collections.abc import Collection, Mapping

from PIL import Image, ImageOps

from aoc23._chart import (
    BETWEEN,
    EAST,
    INSIDE,
    LOOP,
    NORTH_EAST_INSIDE,
    ON_LOOP,
    OUTSIDE,
    REGION_OF,
    WEST,
    Chart,
    Pair,
)
from aoc23._errors import whole_number
from aoc23._views.frame import KEY, framed
from aoc23._views.sprites import FILLS, INK, mark_sprite, tile_sprite

_USUAL_SIDE = 1000  # pixels
_LONGEST_SIDE = 2048  # unless a scale is asked for
_MOST_PIXELS = 1 << 28
_LARGEST_SCALE = 32
_SMALLEST_MARKS = {"start": 21, "farthest": 21, "missing": 9, "surplus": 9, "marked": 9}
_REGION_NAMES = {OUTSIDE: "outside", LOOP: "loop", INSIDE: "inside"}


def _default_scale(shape: Pair) -> int:
    """0 if even one pixel a tile is too much."""
    longest = max(shape)
    enough_to_see = min(5, _LONGEST_SIDE // longest)
    return max(enough_to_see, min(_LARGEST_SCALE, _USUAL_SIDE // longest))


def _checked_scale(scale: int, shape: Pair) -> int:
    scale = whole_number("scale", scale)
    if scale < 1:
        raise ValueError("scale must be at least 1")
    if shape[0] * shape[1] * scale**2 > _MOST_PIXELS:
        raise ValueError(f"at scale {scale} the picture would be over {_MOST_PIXELS:,} pixels")
    return scale


def _pipes(chart: Chart, scale: int) -> Image.Image:
    """Each line of pixels is that line of each tile's sprite, joined."""
    sprites = {tile: tile_sprite(tile, scale).tobytes() for tile in set(chart.tiles)}
    length = 3 * scale
    slices = [
        {tile: sprite[start : start + length] for tile, sprite in sprites.items()}
        for start in range(0, scale * length, length)
    ]
    pixels = b"".join(b"".join(map(s.__getitem__, line)) for line in chart.lines() for s in slices)
    return Image.frombytes("RGB", (len(chart.columns) * scale, len(chart.rows) * scale), pixels)


def _blocks(regions: bytes, shape: Pair, scale: int) -> Image.Image:
    """A plain square for each cell, or at scale 0 the mean of several."""
    rows, columns = shape
    image = Image.frombuffer("P", (columns, rows), regions, "raw", "P", 0, 1)
    image.putpalette([channel for fill in FILLS.values() for channel in fill])
    if scale:
        size = (columns * scale, rows * scale)
        return image.resize(size, Image.Resampling.NEAREST).convert("RGB")
    # In bands, since all of it in colour would take four more bytes a cell.
    step = -(-max(rows, columns) // _USUAL_SIDE)
    small = Image.new("RGB", (-(-columns // step), -(-rows // step)))
    for top in range(0, rows, step):
        band = image.crop((0, top, columns, min(rows, top + step)))
        small.paste(band.convert("RGB").reduce(step), (0, top // step))
    return small


def _swatch(color: tuple[int, int, int]) -> Image.Image:
    return ImageOps.expand(Image.new("RGB", (KEY - 2,) * 2, color), 1, INK)


def _block_legend(names: Mapping[int, str] = _REGION_NAMES) -> dict[str, Image.Image]:
    return {name: _swatch(FILLS[region]) for region, name in names.items()}


def _pipe_legend() -> dict[str, Image.Image]:
    return {
        "loop": tile_sprite(ON_LOOP + EAST + WEST, KEY),
        "its inner side": _swatch(FILLS[BETWEEN]),
        "enclosed tile": tile_sprite(NORTH_EAST_INSIDE, KEY),
        "stray pipe": tile_sprite(EAST + WEST, KEY),
    }


def of_maze(
    chart: Chart,
    scale: int | None,
    tiles_by_mark: Mapping[str, Collection[Pair]],
    meanings: Mapping[str, str],
) -> Image.Image:
    rows, columns = shape = len(chart.rows), len(chart.columns)
    scale = _default_scale(shape) if scale is None else _checked_scale(scale, shape)
    if scale > 1:
        picture, legend = _pipes(chart, scale), _pipe_legend()
    else:
        picture, legend = _blocks(chart.tiles.translate(REGION_OF), shape, scale), _block_legend()
    marks = {mark: [tile] for mark, tile in chart.marks.items() if chart.holds(tile)}
    legend |= {mark: mark_sprite(mark, KEY) for mark in marks}
    for mark, tiles in tiles_by_mark.items():
        marks[mark] = list(filter(chart.holds, tiles))
        of_all = f" of {len(tiles):,}" if len(tiles) > len(marks[mark]) else ""
        legend[f"{meanings[mark]} ({len(marks[mark]):,}{of_all})"] = mark_sprite(mark, KEY)
    page, (left, top) = framed(picture, chart.rows, chart.columns, legend)

    for mark, places in marks.items():
        size = max(scale, _SMALLEST_MARKS[mark])
        sprite = mark_sprite(mark, size)
        for row, column in places:
            x = (2 * (column - chart.columns.start) + 1) * picture.width // columns
            y = (2 * (row - chart.rows.start) + 1) * picture.height // rows
            page.paste(sprite, (left + (x - size) // 2, top + (y - size) // 2), sprite)
    return page


def of_regions(regions: bytes, shape: Pair, is_doubled: bool) -> Image.Image:
    scale = min(_LARGEST_SCALE // 2, _USUAL_SIDE // max(shape))
    picture = _blocks(regions, shape, scale)
    inner = {INSIDE: f"enclosed tile ({regions.count(INSIDE):,})", BETWEEN: "inside, but no tile"}
    legend = _block_legend(_REGION_NAMES | inner if is_doubled else _REGION_NAMES)
    return framed(picture, range(shape[0]), range(shape[1]), legend)[0]
