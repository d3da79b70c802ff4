// A rectangle of tiles, and what the tiles mean.
#ifndef AOC23_GRID_H
#define AOC23_GRID_H

#include <stddef.h>
#include <stdint.h>

enum { MAX_SIDE = 1 << 20 };
#define MAX_MAZE_BYTES (UINT32_C(1) << 31)
#define MAZE_TOO_LARGE "the maze is over the limit of 2 GiB of text"

// A heading is one of these bits; a tile's exits are a set of them.
enum heading { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8, EVERY_WAY = 15 };

// S has no exits here, since they depend on its neighbours.
// clang-format off
static const uint8_t EXITS[256] = {
    ['|'] = NORTH | SOUTH, ['-'] = EAST | WEST,
    ['L'] = NORTH | EAST,  ['J'] = NORTH | WEST, ['F'] = SOUTH | EAST, ['7'] = SOUTH | WEST,
};
// clang-format on

// The tile for each set of exits.
static const char TILE_BY_EXITS[] = "...L.|F..J-.7...";

struct position {
    size_t row, column;
};

struct grid {
    const uint8_t *tiles; // as characters: | - L J 7 F S, and for ground . I O
    size_t height, width;
    size_t stride; // bytes from a row to the next
    struct position start;
};

static inline unsigned opposite(unsigned heading) {
    return (heading << 2 | heading >> 2) & EVERY_WAY;
}

// Past the top or the left edge, a coordinate wraps around to a huge one.
static inline struct position neighbour(struct position at, unsigned heading) {
    static const int8_t down[WEST + 1] = {[NORTH] = -1, [SOUTH] = 1};
    static const int8_t across[WEST + 1] = {[WEST] = -1, [EAST] = 1};
    return (struct position){at.row + (size_t)down[heading], at.column + (size_t)across[heading]};
}

static inline uint8_t tile_at(const struct grid *grid, struct position at) {
    return grid->tiles[at.row * grid->stride + at.column];
}

#endif
