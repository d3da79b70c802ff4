#include "maze/reader.h"

#include <string.h>

enum tile_kind { NO_TILE, ORDINARY, START };

// clang-format off
static const uint8_t KINDS[256] = {
    ['|'] = ORDINARY, ['-'] = ORDINARY, ['7'] = ORDINARY, ['.'] = ORDINARY,
    ['L'] = ORDINARY, ['J'] = ORDINARY, ['F'] = ORDINARY, ['I'] = ORDINARY, ['O'] = ORDINARY,
    ['l'] = ORDINARY, ['j'] = ORDINARY, ['f'] = ORDINARY, ['i'] = ORDINARY, ['o'] = ORDINARY,
    ['S'] = START, ['s'] = START,
};
// clang-format on

static enum status check_row(struct job *job, const struct line *line, struct span content,
                             struct grid *grid, bool *has_start) {
    const uint8_t *row = content.start;
    size_t width = span_size(content);
    if (width > MAX_SIDE)
        return fail_with_numbers(job, line, row, "this row is over the limit of {wanted} tiles", 0,
                                 MAX_SIDE);
    if (grid->height == MAX_SIDE)
        return fail_with_numbers(job, line, row, "the maze is over the limit of {wanted} rows", 0,
                                 MAX_SIDE);
    for (size_t column = 0; column < width; column++) {
        uint8_t kind = KINDS[row[column]];
        if (kind == ORDINARY)
            continue;
        if (kind == NO_TILE)
            return fail(job, line, row + column,
                        "unknown tile {found}; the tiles are | - L J 7 F . and S");
        if (*has_start)
            return fail(job, line, row + column, "a second start S; a maze has only one");
        *has_start = true;
        grid->start = (struct position){grid->height, column};
    }
    if (grid->height > 0 && width != grid->width)
        return fail_with_numbers(job, line, row + (width < grid->width ? width : grid->width),
                                 "this row has a width of {got}, but the first row has {wanted}",
                                 width, grid->width);
    return DONE;
}

enum status read_grid(struct job *job, struct span text, uint8_t *tiles, struct grid *grid) {
    *grid = (struct grid){.tiles = tiles};
    bool has_start = false;
    struct line line;
    for (struct lines lines = lines_of(text, 0); next_line(&lines, &line);) {
        struct span content = trimmed(line.whole);
        size_t width = span_size(content);
        if (should_stop(job, span_size(line.whole) + 1))
            return INTERRUPTED;
        if (width == 0)
            continue;
        if (check_row(job, &line, content, grid, &has_start) != DONE) {
            job->fault.above_data = grid->height == 0;
            return BAD_INPUT;
        }
        grid->width = grid->stride = width;
        memcpy(tiles + grid->height++ * width, content.start, width);
    }
    if (grid->height == 0)
        return fail(job, NULL, NULL, "the input is empty: it has no tiles");
    return has_start ? DONE : fail(job, NULL, NULL, "the maze has no start S");
}

enum status fail_at_tile(struct job *job, struct span text, struct position tile,
                         const char *message) {
    struct line line;
    size_t row = 0;
    for (struct lines lines = lines_of(text, 0); next_line(&lines, &line);) {
        if (should_stop(job, span_size(line.whole) + 1))
            return INTERRUPTED;
        struct span content = trimmed(line.whole);
        if (span_size(content) > tile.column && row++ == tile.row)
            return fail(job, &line, content.start + tile.column, message);
    }
    return fail(job, NULL, NULL, "the text changed while it was being read");
}
