"""Mazes with all the shapes that a real one has, at any size."""

from dataclasses import replace
from itertools import accumulate, product
from random import Random

from aoc23 import generate
from aoc23_check.maze.shape import LoopShape


def _stretches(count: int, share: float, random: Random) -> list[range]:
    ends = list(
        accumulate(random.choice([2, 2, 3]) if random.random() < share else 1 for _ in range(count))
    )
    return list(map(range, [0, *ends], ends))


def random_maze(side: int, seed: int, down: float = 0.3, across: float = 0.3) -> LoopShape:
    """Stretches these shares of the rows and columns of a generated maze, and adds strays.

    Where two stretched lines cross, there is room for tiles off the loop. Between them, the
    outside still has to squeeze. The loop touches every edge.
    """
    random = Random(seed)
    rows, columns = (_stretches(side, share, random) for share in (down, across))
    squares = LoopShape.of(generate(10, side, seed)).squares
    stretched = frozenset(each for r, c in squares for each in product(rows[r], columns[c]))
    shape = LoopShape(stretched, (0, 0), rows=range(1)).framed([0, 0, 0, 0])
    tiles = [tile for tile in product(shape.rows, shape.columns) if tile not in shape.loop]
    pipes = zip(tiles, random.choices("|-LJ7F..", k=len(tiles)), strict=True)
    strays = tuple(stray for stray in pipes if stray[1] != ".")
    return replace(shape, start=random.choice(list(shape.loop)), strays=strays)
