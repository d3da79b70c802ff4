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

struct region {
    struct random random;
    size_t side, stride; // square (r, c) has tile (r, c) at its south-east corner
    uint8_t *squares;
};

// Bars the squares around the maze, and those outside a circle that touches its edges.
static void bar_margin(struct region *region, size_t row) {
    int64_t side = (int64_t)region->side, down = 2 * (int64_t)row - side;
    for (int64_t column = 0; column <= side; column++) {
        int64_t across = 2 * column - side;
        bool around = llabs(down) == side || llabs(across) == side;
        bool corner = side >= ROUND_FROM_SIDE && down * down + across * across > side * side;
        region->squares[row * region->stride + (size_t)column] = around || corner ? BARRED : FREE;
    }
}

static bool may_join(struct region *region, size_t square) {
    if (region->squares[square] != FREE)
        return false;
    ptrdiff_t down = (ptrdiff_t)region->stride;
    const ptrdiff_t ring[8] = {-down, 1 - down, 1, down + 1, down, down - 1, -1, -1 - down};
    const uint8_t *centre = region->squares + square;
    unsigned arcs = 0, sides = 0;
    for (int i = 0; i < 8; i++) {
        bool taken = centre[ring[i]] == TAKEN;
        arcs += taken && centre[ring[(i + 1) % 8]] != TAKEN;
        sides += taken && i % 2 == 0;
    }
    return arcs == 1 && (sides == 1 || random_below(&region->random, THICKEN_ONE_IN) == 0);
}

// Takes a neighbour of the square and returns it, or 0 if none may join.
static size_t spread_from(struct region *region, size_t square) {
    size_t neighbours[4] = {square - region->stride, square + 1, square + region->stride,
                            square - 1};
    uint32_t first = random_below(&region->random, 4);
    for (uint32_t i = 0; i < 4; i++) {
        size_t next = neighbours[(first + i) % 4];
        if (may_join(region, next)) {
            region->squares[next] = TAKEN;
            return next;
        }
    }
    return 0;
}

static enum status grow(struct job *job, struct region *region) {
    uint32_t *growing = calloc(region->side * region->side, sizeof *growing);
    if (!growing)
        return NO_MEMORY;
    // As in the puzzle, there is an open space in the middle.
    size_t core = region->side / 10 + 1, first = (region->side + 1 - core) / 2, count = 0;
    for (size_t i = 0; i < core * core; i++) {
        growing[count] = (uint32_t)((first + i / core) * region->stride + first + i % core);
        region->squares[growing[count++]] = TAKEN;
    }
    while (count > 0 && !should_stop(job, 8)) {
        uint32_t choices = count < RECENT_SQUARES ? (uint32_t)count : RECENT_SQUARES;
        uint32_t *chosen = &growing[count - 1 - random_below(&region->random, choices)];
        size_t next = spread_from(region, *chosen);
        if (next)
            growing[count++] = (uint32_t)next;
        else
            *chosen = growing[--count];
    }
    free(growing);
    return count ? INTERRUPTED : DONE;
}

// The exits of the loop at a tile, or 0 if it is not on the loop.
static unsigned outline_at(const struct region *region, struct position tile) {
    const uint8_t *upper = region->squares + tile.row * region->stride + tile.column;
    const uint8_t *lower = upper + region->stride;
    unsigned north_west = upper[0] == TAKEN, north_east = upper[1] == TAKEN;
    unsigned south_west = lower[0] == TAKEN, south_east = lower[1] == TAKEN;
    return (north_west ^ north_east) * NORTH | (north_east ^ south_east) * EAST |
           (south_west ^ south_east) * SOUTH | (north_west ^ south_west) * WEST;
}

static void write_row(struct region *region, size_t row, uint8_t *out) {
    for (size_t column = 0; column < region->side; column++) {
        unsigned exits = outline_at(region, (struct position){row, column});
        char stray = "|-LJ7F."[random_below(&region->random, 7)];
        out[row * region->stride + column] = (uint8_t)(exits ? TILE_BY_EXITS[exits] : stray);
    }
    out[row * region->stride + region->side] = '\n';
}

// As in the puzzle, only the loop's own two pipes point at S.
static void place_start(struct region *region, uint8_t *out) {
    struct position start;
    do {
        start.row = random_below(&region->random, (uint32_t)region->side);
        start.column = random_below(&region->random, (uint32_t)region->side);
    } while (!outline_at(region, start));
    out[start.row * region->stride + start.column] = 'S';
    for (unsigned heading = NORTH; heading <= WEST; heading <<= 1) {
        struct position next = neighbour(start, heading);
        if (next.row >= region->side || next.column >= region->side || outline_at(region, next))
            continue;
        uint8_t *stray = &out[next.row * region->stride + next.column];
        if (EXITS[*stray] & opposite(heading))
            *stray = '.';
    }
}

enum status generate_maze(struct job *job, size_t side, uint64_t seed, uint8_t *out) {
    struct region region = {{seed}, side, side + 1, calloc(side + 1, side + 1)};
    enum status status = region.squares ? DONE : NO_MEMORY;
    for (size_t row = 0; row <= side && status == DONE; row++) {
        bar_margin(&region, row);
        status = should_stop(job, side) ? INTERRUPTED : DONE;
    }
    if (status == DONE)
        status = grow(job, &region);
    for (size_t row = 0; row < side && status == DONE; row++) {
        write_row(&region, row, out);
        status = should_stop(job, side) ? INTERRUPTED : DONE;
    }
    if (status == DONE)
        place_start(&region, out);
    free(region.squares);
    return status;
}
