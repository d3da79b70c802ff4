"""Slow, plain solvers that share no code, and no method, with the product."""

import re
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

CARDS = "23456789TJQKA"
SHAPES = [[1, 1, 1, 1, 1], [1, 1, 1, 2], [1, 2, 2], [1, 1, 3], [2, 3], [1, 4], [5]]
PIPES = {"|": "NS", "-": "EW", "L": "NE", "J": "NW", "7": "SW", "F": "SE"}
MOVES = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}
BLANKS = " \t\xa0"


class Refused(Exception):
    pass


@cache
def _best_type(fixed):
    """Tries every card for every joker."""
    fillings = combinations_with_replacement(CARDS, 5 - len(fixed))
    return max(SHAPES.index(sorted(Counter(fixed + more).values())) + 1 for more in fillings)


def hand_type(cards, jokers=False):
    return _best_type(tuple(sorted(cards.replace("J", "") if jokers else cards)))


def hand_key(cards, jokers=False):
    order = "J23456789TQKA" if jokers else CARDS
    return hand_type(cards, jokers), [order.index(card) for card in cards]


def lines_of(text):
    return re.split("\r\n|\r|\n", text.removeprefix("\ufeff").removesuffix("\x1a"))


def read_hands(text):
    hands = []
    for line in lines_of(text):
        if len(line.encode()) > 4096:
            raise Refused
        line = line.strip(BLANKS)
        empty = f'([{BLANKS},;]("")?)*'
        if re.fullmatch(f'("")?{empty}', line):
            continue
        gap = f"(?:[{BLANKS}]*[,;][{BLANKS}]*|[{BLANKS}]+)"
        match = re.fullmatch(f'("?)([{CARDS}tjqka]{{5}})\\1{gap}("?)([0-9]+)\\3{empty}', line)
        if not match or int(match[4]) >= 2**32:
            raise Refused
        hands.append((match[2].upper(), int(match[4])))
    if not hands:
        raise Refused
    return hands


def camel_cards(text):
    def total(jokers):
        ranked = sorted(hands, key=lambda hand: hand_key(hand[0], jokers))
        return sum(rank * bid for rank, (_, bid) in enumerate(ranked, 1))

    hands = read_hands(text)
    return total(False), total(True)


def read_rows(text):
    text = text.translate(str.maketrans("│─└┘┐┌┃━┗┛┓┏║═╚╝╗╔╰╯╮╭█·", "|-LJ7F" * 3 + "LJ7F.."))
    rows = [line.strip(BLANKS) for line in lines_of(text) if line.strip(BLANKS)]
    rows = [row for row in rows if row.strip(",;\t ")]
    cell = r'(?:"[^,;\t "]"|[^,;\t "])'
    for separator in [", ?", "; ?", "\t ?", " "]:
        pattern = rf"{cell}({separator}{cell})*[,;\t ]*"
        if (
            rows
            and re.match(f"{cell}{separator}{cell}", rows[0])
            and re.fullmatch(pattern, rows[0])
        ):
            if not all(re.fullmatch(pattern, row) for row in rows):
                raise Refused
            rows = [re.sub('[,;\t "]', "", row) for row in rows]
    if len(set(map(len, rows))) != 1 or not set("".join(rows)) <= set("|-LJ7F.SIOljfsio"):
        raise Refused
    if "".join(rows).upper().count("S") != 1:
        raise Refused
    return [row.upper() for row in rows]


def ends(tile, pipe):
    return {(tile[0] + MOVES[way][0], tile[1] + MOVES[way][1]) for way in PIPES.get(pipe, "")}


def _closed_loop(tiles, start):
    loop = [start, min(ends(start, tiles[start]))]
    while loop[-2] in ends(loop[-1], tiles.get(loop[-1])):
        if loop[-1] == start:
            return loop[:-1]
        loop += ends(loop[-1], tiles[loop[-1]]) - {loop[-2]}
    return None


def find_loop(text):
    """Tries each pipe under S. Returns the tiles with that pipe in place, and the loop from S."""
    rows = read_rows(text)
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    start = next(at for at, tile in tiles.items() if tile == "S")
    attempts = [tiles | {start: pipe} for pipe in PIPES]
    closed = [(grid, loop) for grid in attempts if (loop := _closed_loop(grid, start))]
    if len(closed) != 1:
        raise Refused
    return closed[0]


def enclosed(tiles, loop):
    """Draws each tile as 3 × 3 pixels, and floods those from the outside."""
    walls = {(3 * r, 3 * c) for r, c in loop}
    walls |= {pixel for r, c in loop for pixel in ends((3 * r, 3 * c), tiles[r, c])}
    bottom, right = (3 * last + 1 for last in max(tiles))
    wet, waiting = {(-1, -1)}, [(-1, -1)]
    while waiting:
        r, c = waiting.pop()
        for pixel in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
            within = -1 <= pixel[0] <= bottom and -1 <= pixel[1] <= right
            if within and pixel not in wet and pixel not in walls:
                wet.add(pixel)
                waiting.append(pixel)
    return [(r, c) for r, c in tiles if (3 * r, 3 * c) not in wet and (3 * r, 3 * c) not in walls]


def pipe_maze(text):
    tiles, loop = find_loop(text)
    return len(loop) // 2, len(enclosed(tiles, loop))


def solve(day, text):
    return camel_cards(text) if day == 7 else pipe_maze(text)
