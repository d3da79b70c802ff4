// Where the loop runs and what it encloses, tile by tile, for people to look at.
#ifndef AOC23_REGIONS_H
#define AOC23_REGIONS_H

#include "maze/solve.h"

enum region { OUTSIDE, ON_LOOP, INSIDE };

// A tile of a chart is its exits + REGION_UNIT * its region.
enum { REGION_UNIT = EVERY_WAY + 1 };

// Each of these fills `out`. A position is two int32_t: the row and the column.

// A position for each tile of the loop, clockwise from S.
enum status list_loop(struct job *job, const struct maze *maze, void *out);

// One position.
enum status find_farthest(struct job *job, const struct maze *maze, void *out);

// A chart: a byte for each tile.
enum status chart_tiles(struct job *job, const struct maze *maze, void *out);

// The same with only the regions.
enum status chart_regions(struct job *job, const struct maze *maze, void *out);

// A position for each enclosed tile, in reading order.
enum status list_inside(struct job *job, const struct maze *maze, void *out);

#endif
