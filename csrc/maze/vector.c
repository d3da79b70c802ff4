// Sets up the planes for the vector kernel and runs its steps. vector.h has the idea.
#include "maze/vector.h"

#include <stdlib.h>
#include <string.h>

#include "common/compiler.h"

#ifdef VECTOR_KERNEL

enum {
    PLANES = 3,
    LONGEST_MARGIN = 1 << 16, // of blank lines around the maze; any more fail as rows
    SPARE_MEMORY = 1 << 22,   // how far the planes of a narrow maze may outgrow its text
};

static bool is_margin(uint8_t byte) { return byte == '\n' || byte == '\r' || byte == ' '; }

// Takes the size of the grid from its first row, and checks that every row ends like that one.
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

enum status measure_clean_maze(struct job *job, struct span text, struct loop *loop) {
    struct planes planes;
    if (!find_rows(text, &planes.grid))
        return DECLINED;
    planes.pitch = planes.grid.width / 64 + 1;
    planes.words = planes.pitch * planes.grid.height;
    size_t spacing = planes.pitch + planes.words;
    size_t bytes = (PLANES * spacing + planes.pitch) * sizeof(uint64_t);
    if (bytes > span_size(text) + SPARE_MEMORY)
        return DECLINED;

    uint64_t *memory = malloc(bytes);
    if (!memory)
        return NO_MEMORY;
    for (size_t margin = 0; margin <= PLANES; margin++)
        memset(memory + margin * spacing, 0, planes.pitch * sizeof *memory);
    planes.east = memory + planes.pitch;
    planes.south = planes.east + spacing;
    planes.spare = planes.south + spacing;

    enum status status = find_links(job, &planes);
    if (status == DONE)
        status = prune_loose_ends(job, &planes);
    if (status == DONE)
        status = measure_loop(job, &planes, loop);
    free(memory);
    return status;
}
#endif
