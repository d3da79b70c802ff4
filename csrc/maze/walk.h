// Following pipes, tile by tile.
#ifndef AOC23_WALK_H
#define AOC23_WALK_H

#include "common/job.h"
#include "maze/grid.h"

enum ending { STILL_GOING, CLOSED, BLOCKED, LEFT_THE_GRID };

struct path {
    struct position origin, at;
    unsigned heading; // the way out of `at`; once closed, the way into `origin`
    enum ending ending;
    uint64_t length;
    int64_t area; // inside the line through the tiles' centres; positive if clockwise
};

struct loop {
    uint64_t length, area;
    unsigned start_exits;
    unsigned clockwise; // the one of those exits that leads clockwise
};

static inline struct path path_from(struct position origin, unsigned heading) {
    return (struct path){.origin = origin, .at = origin, .heading = heading};
}

static inline uint64_t area_within(const struct path *closed) {
    return (uint64_t)(closed->area < 0 ? -closed->area : closed->area);
}

// Extends the path until it ends, but by no more than `steps`.
void walk(const struct grid *grid, struct path *path, size_t steps);

// Finds the one loop through S, or says why there is none. The grid was read from `text`.
enum status find_loop(struct job *job, struct span text, const struct grid *grid,
                      struct loop *loop);

#endif
