// Going along a row, the inside begins or ends wherever the loop has an exit to the north: think of
// the way as running just above the tiles' centres, so that it never runs along a pipe.
#include "maze/regions.h"

#include <stdlib.h>

#include "maze/tour.h"

static int32_t *write_position(int32_t *out, struct position at) {
    out[0] = (int32_t)at.row;
    out[1] = (int32_t)at.column;
    return out + 2;
}

enum status list_loop(struct job *job, const struct maze *maze, void *out) {
    struct tour tour = tour_of(maze);
    for (uint64_t step = 0; step < maze->loop.length; step++, advance(&tour)) {
        out = write_position(out, tour.at);
        if (should_stop(job, 1))
            return INTERRUPTED;
    }
    return DONE;
}

enum status find_farthest(struct job *job, const struct maze *maze, void *out) {
    struct tour tour = tour_of(maze);
    for (uint64_t step = 0; step < maze->loop.length / 2; step++, advance(&tour))
        if (should_stop(job, 1))
            return INTERRUPTED;
    write_position(out, tour.at);
    return DONE;
}

enum status chart_tiles(struct job *job, const struct maze *maze, void *out) {
    const struct grid grid = maze->grid;
    uint8_t *chart = out;
    for (struct position at = {0, 0}; at.row < grid.height; at.row++) {
        for (at.column = 0; at.column < grid.width; at.column++)
            chart[at.row * grid.width + at.column] = EXITS[tile_at(&grid, at)];
        if (should_stop(job, grid.width))
            return INTERRUPTED;
    }
    chart[grid.start.row * grid.width + grid.start.column] = (uint8_t)maze->loop.start_exits;

    struct tour tour = tour_of(maze);
    for (uint64_t step = 0; step < maze->loop.length; step++, advance(&tour)) {
        chart[tour.at.row * grid.width + tour.at.column] += ON_LOOP * REGION_UNIT;
        if (should_stop(job, 1))
            return INTERRUPTED;
    }

    for (size_t row = 0; row < grid.height; row++) {
        unsigned inside = 0;
        for (size_t column = 0; column < grid.width; column++, chart++) {
            unsigned on_loop = *chart / REGION_UNIT;
            inside ^= on_loop & (*chart & NORTH);
            *chart += (uint8_t)((inside & ~on_loop) * INSIDE * REGION_UNIT);
        }
        if (should_stop(job, grid.width))
            return INTERRUPTED;
    }
    return DONE;
}

enum status chart_regions(struct job *job, const struct maze *maze, void *out) {
    const struct grid grid = maze->grid;
    uint8_t *tile = out;
    enum status status = chart_tiles(job, maze, out);
    for (size_t row = 0; row < grid.height && status == DONE; row++) {
        for (size_t column = 0; column < grid.width; column++)
            *tile++ /= REGION_UNIT;
        status = should_stop(job, grid.width) ? INTERRUPTED : DONE;
    }
    return status;
}

enum status list_inside(struct job *job, const struct maze *maze, void *out) {
    const struct grid grid = maze->grid;
    uint8_t *chart = calloc(grid.height, grid.width);
    if (!chart)
        return NO_MEMORY;
    enum status status = chart_tiles(job, maze, chart);
    for (struct position at = {0, 0}; at.row < grid.height && status == DONE; at.row++) {
        for (at.column = 0; at.column < grid.width; at.column++)
            if (chart[at.row * grid.width + at.column] / REGION_UNIT == INSIDE)
                out = write_position(out, at);
        status = should_stop(job, grid.width) ? INTERRUPTED : DONE;
    }
    free(chart);
    return status;
}
