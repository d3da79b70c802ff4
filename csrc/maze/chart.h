// Where the loop runs and what it encloses, tile by tile, for people to look at.
#ifndef AOC23_CHART_H
#define AOC23_CHART_H

#include "maze/solve.h"

// A chart has a byte for each tile: its exits, and these. The north-east quarter of a tile is
// never pipe, so it lies on one side of the loop, as does all of a tile that is not on the loop.
enum { ON_LOOP = 16, NORTH_EAST_INSIDE = 32 };

enum region { OUTSIDE, LOOP, INSIDE };

// As Python and NumPy read it.
struct point {
    int32_t row, column;
};

// Fills the chart and a region for each tile. Unless `loop` is NULL, it also lists the tiles of the
// loop, clockwise from S. The maze's text must not have changed since it was opened.
enum status chart_maze(struct job *job, const struct maze *maze, uint8_t *chart, uint8_t *regions,
                       struct point *loop);

// Lists the first `count` enclosed tiles of a grid of regions, in reading order.
enum status list_inside(struct job *job, struct span regions, size_t width, struct point *inside,
                        size_t count);

#endif
