#ifndef AOC23_FLOOD_H
#define AOC23_FLOOD_H

#include "maze/regions.h"

// Room for a cell between the tiles and around them.
static inline size_t doubled(size_t tiles) { return 2 * tiles + 1; }

// Fills `out` with a region, in a byte, for each cell of the doubled grid.
enum status flood_doubled_grid(struct job *job, const struct maze *maze, void *out);

#endif
