// Day 10 from text to answers.
#ifndef AOC23_MAZE_SOLVE_H
#define AOC23_MAZE_SOLVE_H

#include "maze/loop.h"

struct maze {
    struct grid grid;
    struct loop loop;
    uint8_t *storage; // of the grid
};

// Reads the text and finds its loop, by the portable kernel. Call maze_close whatever the result.
enum status maze_open(struct job *job, struct span text, struct maze *maze);

void maze_close(struct maze *maze);

// Pick's theorem: area = tiles inside + tiles on the loop / 2 - 1.
static inline uint64_t tiles_inside(const struct loop *loop) {
    return loop->area + 1 - loop->length / 2;
}

enum status solve_maze(struct job *job, struct span text, uint64_t answers[2]);

#endif
