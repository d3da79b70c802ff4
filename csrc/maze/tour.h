// A way around a loop that is known to close, so that no step needs checking.
#ifndef AOC23_TOUR_H
#define AOC23_TOUR_H

#include "maze/solve.h"

struct tour {
    struct grid grid;
    struct position at;
    unsigned heading; // the way out of `at`
};

// Starts at S, and goes clockwise.
static inline struct tour tour_of(const struct maze *maze) {
    return (struct tour){maze->grid, maze->grid.start, maze->loop.clockwise};
}

static inline void advance(struct tour *tour) {
    tour->at = neighbour(tour->at, tour->heading);
    tour->heading = EXITS[tile_at(&tour->grid, tour->at)] ^ opposite(tour->heading);
}

#endif
