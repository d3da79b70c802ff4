#include "maze/reader.h"

#include <assert.h>
#include <string.h>

// People redraw their mazes in box characters: light, heavy, double and round. Each of those is
// three bytes in UTF-8.
#define BOXES "│─└┘┐┌┃━┗┛┓┏║═╚╝╗╔╰╯╮╭█"
static const char TILE_BY_BOX[] = "|-LJ7F|-LJ7F|-LJ7FLJ7F.";
#define MIDDLE_DOT "·"
static_assert(sizeof BOXES - 1 == 3 * (sizeof TILE_BY_BOX - 1), "the compiler must read UTF-8");

const char TILE_SYMBOLS[] = "|-LJ7F.SIOljfsio" BOXES MIDDLE_DOT;

// clang-format off
static const uint8_t TILE_BY_BYTE[256] = {
    ['|'] = '|', ['-'] = '-', ['7'] = '7', ['.'] = '.',
    ['L'] = 'L', ['J'] = 'J', ['F'] = 'F', ['S'] = 'S', ['I'] = '.', ['O'] = '.',
    ['l'] = 'L', ['j'] = 'J', ['f'] = 'F', ['s'] = 'S', ['i'] = '.', ['o'] = '.',
};
// clang-format on

static bool take(struct span *rest, const char *symbol, size_t size) {
    bool found = span_size(*rest) >= size && memcmp(rest->start, symbol, size) == 0;
    rest->start += found ? size : 0;
    return found;
}

// Takes one tile from a span that is not empty. Returns 0, and takes nothing, if none is there.
static inline uint8_t take_tile(struct span *rest) {
    uint8_t tile = TILE_BY_BYTE[*rest->start];
    if (tile) {
        rest->start++;
        return tile;
    }
    for (size_t box = 0; TILE_BY_BOX[box]; box++)
        if (take(rest, &BOXES[3 * box], 3))
            return (uint8_t)TILE_BY_BOX[box];
    return take(rest, MIDDLE_DOT, strlen(MIDDLE_DOT)) ? '.' : 0;
}

// Where in the row that column starts, or else where the tiles end.
static const uint8_t *place_of(struct span row, size_t column) {
    while (column > 0 && row.start < row.end && take_tile(&row))
        column--;
    return row.start;
}

static enum status read_row(struct job *job, const struct line *line, struct span row,
                            uint8_t *tiles, struct grid *grid, bool *has_start) {
    if (grid->height == MAX_SIDE)
        return fail_with_numbers(job, line, row.start,
                                 "the maze is over the limit of {wanted} rows", 0, MAX_SIDE);
    size_t width = 0;
    for (struct span rest = row; rest.start < rest.end; width++) {
        if (width == MAX_SIDE)
            return fail_with_numbers(job, line, row.start,
                                     "this row is over the limit of {wanted} tiles", 0, MAX_SIDE);
        uint8_t tile = tiles[width] = take_tile(&rest);
        if (!tile)
            return fail(job, line, rest.start,
                        "unknown tile {found}; the tiles are | - L J 7 F . and S");
        if (tile != 'S')
            continue;
        if (*has_start)
            return fail(job, line, rest.start - 1, "a second start S; a maze has only one");
        *has_start = true;
        grid->start = (struct position){grid->height, width};
    }
    if (grid->height > 0 && width != grid->width)
        return fail_with_numbers(job, line, place_of(row, grid->width),
                                 "this row has a width of {got}, but the first row has {wanted}",
                                 width, grid->width);
    grid->width = grid->stride = width;
    grid->height++;
    return DONE;
}

enum status read_grid(struct job *job, struct span text, uint8_t *tiles, struct grid *grid) {
    *grid = (struct grid){.tiles = tiles};
    bool has_start = false;
    struct line line;
    for (struct lines lines = lines_of(text, 0); next_line(&lines, &line);) {
        struct span row = trimmed(line.whole);
        if (should_stop(job, span_size(line.whole) + 1))
            return INTERRUPTED;
        uint8_t *next = tiles + grid->height * grid->width;
        if (row.start < row.end && read_row(job, &line, row, next, grid, &has_start) != DONE)
            return BAD_INPUT;
    }
    if (grid->height == 0)
        return fail(job, NULL, NULL, "the input is empty: it has no tiles");
    return has_start ? DONE : fail(job, NULL, NULL, "the maze has no start S");
}

enum status fail_at_tile(struct job *job, struct span text, struct position tile,
                         const char *message) {
    struct line line;
    size_t rows = 0;
    for (struct lines lines = lines_of(text, 0); next_line(&lines, &line);) {
        if (should_stop(job, span_size(line.whole) + 1))
            return INTERRUPTED;
        struct span row = trimmed(line.whole);
        if (row.start < row.end && rows++ == tile.row)
            return fail(job, &line, place_of(row, tile.column), message);
    }
    return fail(job, NULL, NULL, "the text changed while it was being read");
}
