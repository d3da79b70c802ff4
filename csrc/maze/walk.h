// Following pipes, tile by tile.
#ifndef AOC23_WALK_H
#define AOC23_WALK_H

#include "maze/grid.h"

enum ending { STILL_GOING, CLOSED, BLOCKED, LEFT_THE_GRID };

struct path {
    struct position origin, at;
    unsigned heading; // the way out of `at`; once closed, the way into `origin`
    enum ending ending;
    uint64_t length;
    int64_t area; // inside the line through the tiles' centres; positive if clockwise
};

static inline struct path path_from(struct position origin, unsigned heading) {
    return (struct path){.origin = origin, .at = origin, .heading = heading};
}

// Extends the path until it ends, but by no more than `steps`.
void walk(const struct grid *grid, struct path *path, size_t steps);

#endif
