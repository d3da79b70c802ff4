#include "maze/chart.h"

#include <string.h>

#include "common/bits.h"

static enum status copy_exits(struct job *job, const struct grid *grid, uint8_t *restrict chart) {
    for (size_t row = 0, width = grid->width; row < grid->height; row++, chart += width) {
        const uint8_t *tiles = grid->tiles + row * grid->stride;
        for (size_t column = 0; column < width; column++)
            chart[column] = EXITS[tiles[column]];
        if (should_stop(job, width))
            return INTERRUPTED;
    }
    return DONE;
}

struct walker {
    uint8_t *tile;
    struct point at;
    unsigned heading;
};

// The loop is known to close, so no step needs checking.
static inline struct point advance(struct walker *walker, const ptrdiff_t strides[WEST + 1]) {
    static const struct point moves[WEST + 1] = {
        [NORTH] = {-1, 0}, [EAST] = {0, 1}, [SOUTH] = {1, 0}, [WEST] = {0, -1}};
    unsigned heading = walker->heading;
    walker->tile += strides[heading];
    walker->heading = *walker->tile ^ opposite(heading);
    *walker->tile |= ON_LOOP;
    walker->at.row += moves[heading].row;
    walker->at.column += moves[heading].column;
    return walker->at;
}

// Each step waits for the one before, so two walkers, going opposite ways, take half the time.
static enum status mark_loop(struct job *job, const struct maze *maze, uint8_t *chart,
                             struct point *loop) {
    const struct position start = maze->grid.start;
    const ptrdiff_t width = (ptrdiff_t)maze->grid.width;
    const ptrdiff_t strides[WEST + 1] = {
        [NORTH] = -width, [EAST] = 1, [SOUTH] = width, [WEST] = -1};
    const unsigned exits = maze->loop.start_exits;
    const size_t length = (size_t)maze->loop.length;
    const struct point origin = {(int32_t)start.row, (int32_t)start.column};
    if (loop)
        loop[0] = origin;
    uint8_t *tile = chart + start.row * maze->grid.width + start.column;
    *tile = (uint8_t)(exits | ON_LOOP);
    struct walker forth = {tile, origin, exits & (exits - 1)};
    struct walker back = {tile, origin, exits ^ forth.heading};
    for (size_t step = 1; step <= length / 2; step++) {
        struct point ahead = advance(&forth, strides), behind = advance(&back, strides);
        if (loop)
            loop[step] = ahead, loop[length - step] = behind;
        if (step % 1024 == 0 && should_stop(job, 2048))
            return INTERRUPTED;
    }
    return DONE;
}

// Treats up to eight tiles at once. A product with ones adds each byte to all the later ones.
// Returns whether the last of the eight is inside, given that for the tile before the first.
static inline uint64_t mark_eight(uint8_t *chart, uint8_t *regions, size_t count, uint64_t inside) {
    uint8_t bytes[8] = {0};
    memcpy(bytes, chart, count);
    uint64_t tiles = word_at(bytes), on_loop = tiles / ON_LOOP & EACH_BYTE(1);
    uint64_t sides = ((on_loop & tiles / NORTH) + inside) * EACH_BYTE(1) & EACH_BYTE(1);
    put_word(bytes, tiles | sides * NORTH_EAST_INSIDE);
    memcpy(chart, bytes, count);
    put_word(bytes, on_loop * LOOP | (sides & ~on_loop) * INSIDE);
    memcpy(regions, bytes, count);
    return sides >> 56;
}

// The even-odd rule: just above the tiles' centres, the inside begins or ends wherever the loop has
// an exit to the north. Each row ends outside, so the rows can be taken as one.
static enum status mark_inside(struct job *job, const struct grid *grid, uint8_t *chart,
                               uint8_t *regions) {
    size_t size = grid->height * grid->width, at = 0;
    uint64_t inside = 0;
    for (; at + 8 <= size; at += 8) {
        inside = mark_eight(chart + at, regions + at, 8, inside);
        if (at % 4096 == 0 && should_stop(job, 4096))
            return INTERRUPTED;
    }
    mark_eight(chart + at, regions + at, size - at, inside);
    return DONE;
}

// Going clockwise, the inside is on the right.
static bool leaves_clockwise(unsigned tile, struct point from, struct point to) {
    bool north_east = tile & NORTH_EAST_INSIDE;
    if (to.row < from.row)
        return north_east;
    bool south_east = north_east != (bool)(tile & EAST);
    if (to.column > from.column)
        return south_east;
    if (to.row > from.row)
        return !south_east;
    return north_east != (bool)(tile & NORTH);
}

enum status chart_maze(struct job *job, const struct maze *maze, uint8_t *chart, uint8_t *regions,
                       struct point *loop) {
    const struct grid *grid = &maze->grid;
    if (copy_exits(job, grid, chart) != DONE || mark_loop(job, maze, chart, loop) != DONE ||
        mark_inside(job, grid, chart, regions) != DONE)
        return INTERRUPTED;
    if (!loop || leaves_clockwise(chart[grid->start.row * grid->width + grid->start.column],
                                  loop[0], loop[1]))
        return DONE;
    for (struct point *a = loop + 1, *b = loop + maze->loop.length - 1; a < b; a++, b--) {
        struct point kept = *a;
        *a = *b, *b = kept;
    }
    return DONE;
}

// A bit for each of up to 64 regions that is inside. The product gathers one bit of each byte.
static uint64_t inside_among(const uint8_t *regions, size_t count) {
    uint8_t padded[64] = {0};
    if (count < sizeof padded)
        regions = memcpy(padded, regions, count);
    uint64_t bits = 0;
    for (size_t at = 0; at < sizeof padded; at += 8)
        bits |= (word_at(regions + at) / INSIDE & EACH_BYTE(1)) * 0x0102040810204080 >> 56 << at;
    return bits;
}

enum status list_inside(struct job *job, struct span regions, size_t width, struct point *inside,
                        size_t count) {
    size_t row = 0, row_start = 0;
    for (size_t first = 0, size = span_size(regions); first < size; first += 64) {
        uint64_t bits = inside_among(regions.start + first, size - first);
        for (; bits && count; bits &= bits - 1, count--) {
            size_t tile = first + lowest_bit(bits);
            for (; tile - row_start >= width; row_start += width)
                row++;
            *inside++ = (struct point){(int32_t)row, (int32_t)(tile - row_start)};
        }
        if (should_stop(job, 64))
            return INTERRUPTED;
    }
    return DONE;
}
