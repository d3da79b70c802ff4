// Part 2 by another method: pour water on the doubled grid, and see which cells stay dry.
//
// The fill goes depth first and needs no stack: each wet cell notes the way back to the one that
// it was reached from, like a thread unrolled through a labyrinth.
#include "maze/flood.h"

#include <string.h>

#include "maze/tour.h"

struct basin {
    uint8_t *cells; // a cell on the thread holds OUTSIDE + REGION_UNIT * the way back
    size_t height, width;
};

static uint8_t *cell_at(const struct basin *basin, struct position at) {
    return &basin->cells[at.row * basin->width + at.column];
}

static enum status build_walls(struct job *job, const struct maze *maze,
                               const struct basin *basin) {
    struct tour tour = tour_of(maze);
    for (uint64_t step = 0; step < maze->loop.length; step++, advance(&tour)) {
        struct position centre = {doubled(tour.at.row), doubled(tour.at.column)};
        *cell_at(basin, centre) = *cell_at(basin, neighbour(centre, tour.heading)) = ON_LOOP;
        if (should_stop(job, 1))
            return INTERRUPTED;
    }
    return DONE;
}

// The way to a dry neighbour, or 0. Rows come first, since their cells are together in memory.
static unsigned way_on(const struct basin *basin, struct position at) {
    static const unsigned headings[] = {EAST, WEST, SOUTH, NORTH};
    for (int i = 0; i < 4; i++) {
        struct position next = neighbour(at, headings[i]);
        if (next.row < basin->height && next.column < basin->width &&
            *cell_at(basin, next) == INSIDE)
            return headings[i];
    }
    return 0;
}

// The border is unbroken, so one corner reaches all of it.
static enum status pour(struct job *job, const struct basin *basin) {
    struct position at = {0, 0};
    *cell_at(basin, at) = OUTSIDE;
    while (!should_stop(job, 1)) {
        unsigned onward = way_on(basin, at), back = *cell_at(basin, at) / REGION_UNIT;
        if (onward) {
            at = neighbour(at, onward);
            *cell_at(basin, at) = (uint8_t)(OUTSIDE + REGION_UNIT * opposite(onward));
        } else if (back) {
            *cell_at(basin, at) = OUTSIDE;
            at = neighbour(at, back);
        } else {
            return DONE;
        }
    }
    return INTERRUPTED;
}

enum status flood_doubled_grid(struct job *job, const struct maze *maze, void *out) {
    struct basin basin = {out, doubled(maze->grid.height), doubled(maze->grid.width)};
    for (struct position at = {0, 0}; at.row < basin.height; at.row++) {
        memset(cell_at(&basin, at), INSIDE, basin.width);
        if (should_stop(job, basin.width))
            return INTERRUPTED;
    }
    return build_walls(job, maze, &basin) == DONE ? pour(job, &basin) : INTERRUPTED;
}
