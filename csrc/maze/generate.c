// Makes mazes like the puzzle's. A region of the squares between the tiles grows from the centre,
// mostly as thin twisting branches, and its outline is the loop. A square joins only if it meets
// the region along one unbroken arc, so the outline never splits or touches itself.
#include "maze/generate.h"

#include <stdlib.h>

#include "common/random.h"
#include "maze/grid.h"

enum {
    RECENT_SQUARES = 48,  // growth goes on from one of the newest, which makes it wander
    THICKEN_ONE_IN = 12,  // how rarely a square may close around a tile, and so enclose it
    ROUND_FROM_SIDE = 16, // a smaller maze has no room for a margin of stray pipes
};

enum square { FREE, TAKEN, BARRED };

struct garden {
    struct random random;
    size_t side, stride; // square (r, c) has tile (r, c) at its south-east corner
    uint8_t *squares;
};

// Bars the squares around the maze, and those outside a circle that touches its edges.
static void bar_margin(struct garden *garden, size_t row) {
    int64_t side = (int64_t)garden->side, down = 2 * (int64_t)row - side;
    for (int64_t column = 0; column <= side; column++) {
        int64_t across = 2 * column - side;
        bool around = llabs(down) == side || llabs(across) == side;
        bool corner = side >= ROUND_FROM_SIDE && down * down + across * across > side * side;
        garden->squares[row * garden->stride + (size_t)column] = around || corner ? BARRED : FREE;
    }
}

static bool may_join(struct garden *garden, size_t square) {
    if (garden->squares[square] != FREE)
        return false;
    ptrdiff_t down = (ptrdiff_t)garden->stride;
    const ptrdiff_t ring[8] = {-down, 1 - down, 1, down + 1, down, down - 1, -1, -1 - down};
    const uint8_t *centre = garden->squares + square;
    unsigned arcs = 0, sides = 0;
    for (int i = 0; i < 8; i++) {
        bool taken = centre[ring[i]] == TAKEN;
        arcs += taken && centre[ring[(i + 1) % 8]] != TAKEN;
        sides += taken && i % 2 == 0;
    }
    return arcs == 1 && (sides == 1 || random_below(&garden->random, THICKEN_ONE_IN) == 0);
}

// Takes a neighbour of the square and returns it, or 0 if none may join.
static size_t spread_from(struct garden *garden, size_t square) {
    size_t neighbours[4] = {square - garden->stride, square + 1, square + garden->stride,
                            square - 1};
    uint32_t first = random_below(&garden->random, 4);
    for (uint32_t i = 0; i < 4; i++) {
        size_t next = neighbours[(first + i) % 4];
        if (may_join(garden, next)) {
            garden->squares[next] = TAKEN;
            return next;
        }
    }
    return 0;
}

static enum status grow(struct job *job, struct garden *garden) {
    uint32_t *growing = calloc(garden->side * garden->side, sizeof *growing);
    if (!growing)
        return NO_MEMORY;
    // As in the puzzle, there is an open space in the middle.
    size_t core = garden->side / 10 + 1, first = (garden->side + 1 - core) / 2, count = 0;
    for (size_t i = 0; i < core * core; i++) {
        growing[count] = (uint32_t)((first + i / core) * garden->stride + first + i % core);
        garden->squares[growing[count++]] = TAKEN;
    }
    while (count > 0 && !should_stop(job, 8)) {
        uint32_t choices = count < RECENT_SQUARES ? (uint32_t)count : RECENT_SQUARES;
        uint32_t *chosen = &growing[count - 1 - random_below(&garden->random, choices)];
        size_t next = spread_from(garden, *chosen);
        if (next)
            growing[count++] = (uint32_t)next;
        else
            *chosen = growing[--count];
    }
    free(growing);
    return count ? INTERRUPTED : DONE;
}

// The exits of the loop at a tile, or 0 if it is not on the loop.
static unsigned outline_at(const struct garden *garden, struct position tile) {
    const uint8_t *upper = garden->squares + tile.row * garden->stride + tile.column;
    const uint8_t *lower = upper + garden->stride;
    unsigned north_west = upper[0] == TAKEN, north_east = upper[1] == TAKEN;
    unsigned south_west = lower[0] == TAKEN, south_east = lower[1] == TAKEN;
    return (north_west ^ north_east) * NORTH | (north_east ^ south_east) * EAST |
           (south_west ^ south_east) * SOUTH | (north_west ^ south_west) * WEST;
}

static void write_row(struct garden *garden, size_t row, uint8_t *out) {
    for (size_t column = 0; column < garden->side; column++) {
        unsigned exits = outline_at(garden, (struct position){row, column});
        char stray = "|-LJ7F."[random_below(&garden->random, 7)];
        out[row * garden->stride + column] = (uint8_t)(exits ? TILE_BY_EXITS[exits] : stray);
    }
    out[row * garden->stride + garden->side] = '\n';
}

// As in the puzzle, only the loop's own two pipes point at S.
static void place_start(struct garden *garden, uint8_t *out) {
    struct position start;
    do {
        start.row = random_below(&garden->random, (uint32_t)garden->side);
        start.column = random_below(&garden->random, (uint32_t)garden->side);
    } while (!outline_at(garden, start));
    out[start.row * garden->stride + start.column] = 'S';
    for (unsigned heading = NORTH; heading <= WEST; heading <<= 1) {
        struct position next = neighbour(start, heading);
        if (next.row >= garden->side || next.column >= garden->side || outline_at(garden, next))
            continue;
        uint8_t *stray = &out[next.row * garden->stride + next.column];
        if (EXITS[*stray] & opposite(heading))
            *stray = '.';
    }
}

enum status generate_maze(struct job *job, size_t side, uint64_t seed, uint8_t *out) {
    struct garden garden = {{seed}, side, side + 1, calloc(side + 1, side + 1)};
    enum status status = garden.squares ? DONE : NO_MEMORY;
    for (size_t row = 0; row <= side && status == DONE; row++) {
        bar_margin(&garden, row);
        status = should_stop(job, side) ? INTERRUPTED : DONE;
    }
    if (status == DONE)
        status = grow(job, &garden);
    for (size_t row = 0; row < side && status == DONE; row++) {
        write_row(&garden, row, out);
        status = should_stop(job, side) ? INTERRUPTED : DONE;
    }
    if (status == DONE)
        place_start(&garden, out);
    free(garden.squares);
    return status;
}
