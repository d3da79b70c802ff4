from typing import Final, TypeAlias, TypedDict, type_check_only

from _typeshed import ReadableBuffer

_Text: TypeAlias = str | ReadableBuffer

MAX_HANDS: Final[int]
MAX_LINE_BYTES: Final[int]
MAX_SIDE: Final[int]
MAX_MAZE_BYTES: Final[int]
LARGEST_SQUARE: Final[int]
MAZE_TOO_LARGE: Final[str]
CARDS: Final[str]  # from weak to strong
TILES: Final[str]  # every character that stands for one
PIPES: Final[str]  # by their exits

def camel_cards(data: _Text, /) -> tuple[int, int]: ...
def pipe_maze(data: _Text, /) -> tuple[int, int]: ...

# The rest is for the package and its tests, and may change.

def kernel() -> str: ...
def kernel_bytes(day: int, data: _Text, /) -> int: ...  # how much the kernel answers for

# Day 7: in blocks, or dealt whole so that it can be ranked. Only one thread may read into a game.
@type_check_only
class Game: ...

def open_game() -> Game: ...
def read_block(game: Game, block: _Text, /) -> None: ...
def deal(text: _Text, /) -> Game: ...
def count_hands(game: Game, /) -> int: ...
def bids(game: Game, /) -> bytes: ...  # 32 bits each, in the order of the lines
def finish_game(game: Game, /) -> tuple[int, int]: ...
def rate_hand(cards: str, jokers: bool, /) -> tuple[int, int]: ...  # type and strength
def ranking(game: Game, jokers: bool, /) -> bytes: ...  # see csrc/cards/ranking.h
def random_hands(count: int, seed: int, /) -> str: ...

# A maze whose loop has been found. csrc/maze/chart.h has the formats of its views.
@type_check_only
class Maze: ...

@type_check_only
class Outline(TypedDict):
    answers: tuple[int, int]
    shape: tuple[int, int]
    start: tuple[int, int]
    start_pipe: str

def open_maze(text: bytes, /) -> Maze: ...
def outline(maze: Maze, /) -> Outline: ...
def chart(maze: Maze, /) -> tuple[bytes, bytes]: ...  # the tiles, and the loop's positions
def inside(regions: bytes, width: int, count: int, /) -> bytes: ...
def flood(chart: bytes, width: int, /) -> bytes: ...
def random_maze(side: int, seed: int, /) -> bytes: ...
