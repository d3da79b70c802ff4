#ifndef AOC23_MAZE_GENERATE_H
#define AOC23_MAZE_GENERATE_H

#include "common/job.h"

// The largest square maze whose text is within MAX_MAZE_BYTES.
enum { LARGEST_SQUARE = 46340 };

// Writes `side` lines of side + 1 bytes to `out`. The side is from 2 to LARGEST_SQUARE.
enum status generate_maze(struct job *job, size_t side, uint64_t seed, uint8_t *out);

#endif
