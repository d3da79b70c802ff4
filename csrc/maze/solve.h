// Day 10 from text to its loop.
#ifndef AOC23_MAZE_SOLVE_H
#define AOC23_MAZE_SOLVE_H

#include "maze/loop.h"

struct maze {
    struct grid grid;
    struct loop loop;
    uint8_t *storage; // of the grid, unless that is the text itself
};

// The text must outlast the maze. Call maze_close whatever the result.
enum status maze_open(struct job *job, struct span text, struct maze *maze);

void maze_close(struct maze *maze);

// Pick's theorem: area = tiles inside + tiles on the loop / 2 - 1.
static inline uint64_t tiles_inside(const struct loop *loop) {
    return loop->area + 1 - loop->length / 2;
}

#endif
