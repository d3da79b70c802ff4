#ifndef AOC23_LOOP_H
#define AOC23_LOOP_H

#include "common/job.h"
#include "maze/walk.h"

struct loop {
    uint64_t length, area;
    unsigned start_exits;
};

// Finds the one loop through S, or says why there is none. The grid was read from `text`.
enum status find_loop(struct job *job, struct span text, const struct grid *grid,
                      struct loop *loop);

#endif
