// Part 2 by another method: flood-fill the doubled grid, and see which cells stay dry.
//
// The fill goes depth first and needs no stack: each wet cell notes the way back to the one that
// it was reached from, like a thread unrolled through a labyrinth.
#include "maze/flood.h"

#include <string.h>

enum { WAY_BACK = INSIDE + 1 };

struct canvas {
    uint8_t *cells; // a cell on the thread holds OUTSIDE + WAY_BACK * the way back
    size_t height, width;
};

static uint8_t *cell_at(const struct canvas *canvas, struct position at) {
    return &canvas->cells[at.row * canvas->width + at.column];
}

static enum status build_walls(struct job *job, const uint8_t *chart, const struct canvas *canvas) {
    for (struct position centre = {1, 1}; centre.row < canvas->height; centre.row += 2) {
        for (centre.column = 1; centre.column < canvas->width; centre.column += 2, chart++)
            for (unsigned heading = NORTH; *chart & ON_LOOP && heading <= WEST; heading <<= 1)
                if (*chart & heading)
                    *cell_at(canvas, centre) = *cell_at(canvas, neighbour(centre, heading)) = LOOP;
        if (should_stop(job, canvas->width))
            return INTERRUPTED;
    }
    return DONE;
}

// The way to a dry neighbour, or 0. Rows come first, since their cells are together in memory.
static unsigned way_on(const struct canvas *canvas, struct position at) {
    static const unsigned headings[] = {EAST, WEST, SOUTH, NORTH};
    for (int i = 0; i < 4; i++) {
        struct position next = neighbour(at, headings[i]);
        if (next.row < canvas->height && next.column < canvas->width &&
            *cell_at(canvas, next) == INSIDE)
            return headings[i];
    }
    return 0;
}

// The border is unbroken, so one corner reaches all of it.
static enum status flood_fill(struct job *job, const struct canvas *canvas) {
    struct position at = {0, 0};
    *cell_at(canvas, at) = OUTSIDE;
    while (!should_stop(job, 1)) {
        unsigned onward = way_on(canvas, at), back = *cell_at(canvas, at) / WAY_BACK;
        if (onward) {
            at = neighbour(at, onward);
            *cell_at(canvas, at) = (uint8_t)(OUTSIDE + WAY_BACK * opposite(onward));
        } else if (back) {
            *cell_at(canvas, at) = OUTSIDE;
            at = neighbour(at, back);
        } else {
            return DONE;
        }
    }
    return INTERRUPTED;
}

enum status flood_doubled_grid(struct job *job, struct span chart, size_t width, uint8_t *cells) {
    struct canvas canvas = {cells, doubled(span_size(chart) / width), doubled(width)};
    for (struct position at = {0, 0}; at.row < canvas.height; at.row++) {
        memset(cell_at(&canvas, at), INSIDE, canvas.width);
        if (should_stop(job, canvas.width))
            return INTERRUPTED;
    }
    return build_walls(job, chart.start, &canvas) == DONE ? flood_fill(job, &canvas) : INTERRUPTED;
}
