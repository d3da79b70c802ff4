#ifndef AOC23_FLOOD_H
#define AOC23_FLOOD_H

#include "maze/chart.h"

// Room for a cell between the tiles and around them.
static inline size_t doubled(size_t tiles) { return 2 * tiles + 1; }

// Fills `cells` with a region for each cell of the doubled grid. It uses only the chart's loop.
enum status flood_doubled_grid(struct job *job, struct span chart, size_t width, uint8_t *cells);

#endif
