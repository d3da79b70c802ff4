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

// A spreadsheet saves a maze with one of these between each tile and the next.
static bool is_separator(uint8_t byte) {
    return byte == ',' || byte == ';' || byte == '\t' || byte == ' ';
}

// Takes a tile that may be in quotes. Returns 0, and takes nothing, if none is there.
static uint8_t take_field(struct span *rest) {
    struct span within = *rest;
    if (!take(&within, "\"", 1))
        return take_tile(rest);
    uint8_t tile = within.start < within.end ? take_tile(&within) : 0;
    if (!tile || !take(&within, "\"", 1))
        return 0;
    *rest = within;
    return tile;
}

// Takes a tile, and the separator that must follow it unless the row ends there.
static inline uint8_t take_cell(struct span *rest, uint8_t separator) {
    if (!separator)
        return take_tile(rest);
    uint8_t tile = take_field(rest);
    if (!tile || rest->start == rest->end)
        return tile;
    if (!take(rest, (const char *)&separator, 1))
        return 0;
    if (separator != ' ')
        take(rest, " ", 1);
    return tile;
}

// The rows of a text. The first one decides whether all have a separator.
struct rows {
    struct lines lines;
    struct line line;
    size_t count;
    uint8_t separator; // or 0
};

static struct span without_empty_cells(struct span row) {
    while (row.start < row.end && is_separator(row.end[-1]))
        row.end--;
    return row;
}

static uint8_t separator_of(struct span row) {
    struct span rest = without_empty_cells(row), first = rest;
    if (!take_field(&first) || first.start == first.end || !is_separator(*first.start))
        return 0;
    uint8_t separator = *first.start;
    while (rest.start < rest.end)
        if (!take_cell(&rest, separator))
            return 0; // it is some text, or a damaged row
    return separator;
}

// Returns the tiles of the current line, which are none if it is blank.
static struct span row_in(struct rows *rows) {
    struct span row = trimmed(rows->line.whole), cells = without_empty_cells(row);
    if (cells.start == cells.end)
        return cells;
    if (rows->count++ == 0)
        rows->separator = separator_of(row);
    return rows->separator ? cells : row;
}

// Where in the row that column starts, or else where the tiles end.
static const uint8_t *place_of(struct span row, size_t column, uint8_t separator) {
    while (column > 0 && row.start < row.end && take_cell(&row, separator))
        column--;
    return row.start;
}

static enum status read_row(struct job *job, const struct rows *rows, struct span row,
                            uint8_t *tiles, struct grid *grid, bool *has_start) {
    const struct line *line = &rows->line;
    if (grid->height == MAX_SIDE)
        return fail_with_numbers(job, line, row.start,
                                 "the maze is over the limit of {wanted} rows", 0, MAX_SIDE);
    size_t width = 0;
    for (struct span rest = row; rest.start < rest.end; width++) {
        if (width == MAX_SIDE)
            return fail_with_numbers(job, line, row.start,
                                     "this row is over the limit of {wanted} tiles", 0, MAX_SIDE);
        const uint8_t *place = rest.start;
        uint8_t tile = tiles[width] = take_cell(&rest, rows->separator);
        if (!tile && rest.start > place)
            return fail(job, line, rest.start,
                        "the first row has a separator after each tile, but here is {found}");
        if (!tile)
            return fail(job, line, rest.start,
                        "unknown tile {found}; the tiles are | - L J 7 F . and S");
        if (tile != 'S')
            continue;
        if (*has_start)
            return fail(job, line, place, "a second start S; a maze has only one");
        *has_start = true;
        grid->start = (struct position){grid->height, width};
    }
    if (grid->height > 0 && width != grid->width)
        return fail_with_numbers(job, line, place_of(row, grid->width, rows->separator),
                                 "this row has a width of {got}, but the first row has {wanted}",
                                 width, grid->width);
    grid->width = grid->stride = width;
    grid->height++;
    return DONE;
}

enum status read_grid(struct job *job, struct span text, uint8_t *tiles, struct grid *grid) {
    *grid = (struct grid){.tiles = tiles};
    bool has_start = false;
    for (struct rows rows = {.lines = lines_of(text, 0)}; next_line(&rows.lines, &rows.line);) {
        struct span row = row_in(&rows);
        if (should_stop(job, span_size(rows.line.whole) + 1))
            return INTERRUPTED;
        uint8_t *next = tiles + grid->height * grid->width;
        if (row.start < row.end && read_row(job, &rows, row, next, grid, &has_start) != DONE)
            return BAD_INPUT;
    }
    if (grid->height == 0)
        return fail(job, NULL, NULL, "the input is empty: it has no tiles");
    return has_start ? DONE : fail(job, NULL, NULL, "the maze has no start S");
}

enum status fail_at_tile(struct job *job, struct span text, struct position tile,
                         const char *message) {
    for (struct rows rows = {.lines = lines_of(text, 0)}; next_line(&rows.lines, &rows.line);) {
        if (should_stop(job, span_size(rows.line.whole) + 1))
            return INTERRUPTED;
        struct span row = row_in(&rows);
        if (rows.count > tile.row)
            return fail(job, &rows.line, place_of(row, tile.column, rows.separator), message);
    }
    return fail(job, NULL, NULL, "the text changed while it was being read");
}
