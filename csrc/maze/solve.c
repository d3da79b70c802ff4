#include "maze/solve.h"

#include <stdlib.h>
#include <string.h>

#include "maze/planes/planes.h"
#include "maze/reader.h"

enum {
    LONGEST_MARGIN = 1 << 16, // of blank lines around a clean maze
    SPARE_MEMORY = 12 << 20,  // how far the grid and the planes together may outgrow the text
};

static bool is_margin(uint8_t byte) { return byte == '\n' || byte == '\r' || byte == ' '; }

// Clean text is a grid as it stands. This takes its size from the first row, and checks that every
// row ends like that one. The tiles are left for the planes to check.
static bool find_rows(struct span text, struct grid *grid) {
    text = lines_of(text, 0).rest;
    size_t budget = LONGEST_MARGIN;
    for (; budget && text.start < text.end && is_margin(*text.start); budget--)
        text.start++;
    for (; budget && text.start < text.end && is_margin(text.end[-1]); budget--)
        text.end--;
    size_t size = span_size(text);
    const uint8_t *feed = size ? memchr(text.start, '\n', size) : NULL;
    if (!feed || feed - text.start < 2)
        return false;
    bool crlf = feed[-1] == '\r';
    size_t stride = (size_t)(feed - text.start) + 1, width = stride - 1 - crlf;
    *grid = (struct grid){text.start, size / stride + 1, width, stride, {0, 0}};
    if (size % stride != width || width > MAX_SIDE || grid->height > MAX_SIDE)
        return false;
    for (size_t next = stride; next < size; next += stride)
        if (text.start[next - 1] != '\n' || (crlf && text.start[next - 2] != '\r'))
            return false;
    return true;
}

static enum status read_and_measure(struct job *job, struct span text, struct maze *maze) {
    maze->storage = malloc(span_size(text) + 1);
    if (!maze->storage)
        return NO_MEMORY;
    enum status status = read_grid(job, text, maze->storage, &maze->grid);
    if (status != DONE)
        return status;
    size_t room = span_size(text) - maze->grid.height * maze->grid.width + SPARE_MEMORY;
    status = measure_by_planes(job, &maze->grid, room, &maze->loop);
    return status == DECLINED ? find_loop(job, text, &maze->grid, &maze->loop) : status;
}

enum status maze_open(struct job *job, struct span text, struct maze *maze) {
    *maze = (struct maze){0};
    if (span_size(text) > MAX_MAZE_BYTES)
        return fail(job, NULL, NULL, MAZE_TOO_LARGE);
    enum status status = DECLINED;
    if (find_rows(text, &maze->grid))
        status = measure_by_planes(job, &maze->grid, span_size(text) + SPARE_MEMORY, &maze->loop);
    return status == DECLINED ? read_and_measure(job, text, maze) : status;
}

void maze_close(struct maze *maze) { free(maze->storage); }
