// Step 3: the length and area of the loop through S, among all the loops. It overwrites the links.
//
// Think of the squares between the tiles' centres. Going down a column of them, each eastward link
// leads into or out of a loop, so a running XOR of those rows marks the squares inside. Counting
// bits then gives the length and the area of all the loops together.
//
// Stray pipes close a few small loops by chance, and no local pattern can rule that out. A sweep
// from top to bottom finds them all. It keeps, for each pipe that hangs down from the part already
// swept, the column where its other end hangs. A level stretch of pipe joins two columns; if they
// are the two ends of one pipe, a loop has closed.
//
// The sweep costs a few cycles for each level stretch, so first the loops are smoothed, which
// removes two thirds of the stretches and never joins, splits or loses a loop:
//
//     .F7.      ....      ....
//     .||.  ->  .F7.  ->  ....
//     -JL-      -JL-      ----
#include "maze/planes/planes.h"

#include <stdlib.h>

#include "common/compiler.h"

enum {
    SMOOTHING_ROUNDS = 3,
    LONGEST_STRAY = 32, // chance makes none so long; a maze that has one is declined
};

struct census {
    uint64_t length;   // of all the loops but the strays found so far
    int64_t area;      // of the same, where a hole counts as negative
    size_t candidates; // loops that may be the one through S
};

// Replaces the eastward links by the squares inside, each at the tile on its north-west corner.
STEP struct census fill_and_count(const struct planes *planes) {
    uint64_t *inside = planes->east;
    const uint64_t *above = inside - planes->pitch, *south = planes->south;
    struct census census = {0, 0, 0};
    for (size_t i = 0, words = planes->words; i < words; i++) {
        uint64_t east = inside[i], squares = east ^ above[i];
        inside[i] = squares;
        census.length += count_bits(east) + count_bits(south[i]);
        census.area += count_bits(squares);
    }
    return census;
}

// Flips each square that has pipe on exactly three sides, which pulls that finger in by one. Only
// fingers that point north or west move (or else south or east), so no two flips share a side.
STEP ALWAYS_INLINE void pull_in_fingers(const struct planes *planes, const uint64_t *restrict from,
                                        uint64_t *restrict to, bool north_west) {
    const uint64_t *above = from - planes->pitch, *below = from + planes->pitch;
    for (size_t i = 0, words = planes->words; i < words; i++) {
        uint64_t top = from[i] ^ above[i], left = from[i] ^ from_west(&from[i]);
        uint64_t bottom = from[i] ^ below[i], right = from[i] ^ from_east(&from[i]);
        to[i] =
            from[i] ^ (north_west ? top & left & (bottom ^ right) : bottom & right & (top ^ left));
    }
}

// Smoothing only takes tiles off a loop, so `tile` is on this one in the text as well.
OUT_OF_LINE static void note_loop(const struct grid *grid, struct position tile, bool filled,
                                  struct census *census) {
    unsigned exits = EXITS[tile_at(grid, tile)];
    struct path path = path_from(tile, exits & (exits - 1));
    if (exits)
        walk(grid, &path, LONGEST_STRAY); // S blocks it, so only a stray can close
    if (path.ending != CLOSED) {
        census->candidates++;
        return;
    }
    // A stray inside another loop made a hole in the filling.
    census->area -= filled ? llabs(path.area) : -llabs(path.area);
    census->length -= path.length;
}

// A column with no pipe is its own other end, so starting, moving and ending pipes are one case.
// Returns whether that closed a loop.
static inline bool join(uint32_t *other_end, size_t left, size_t right) {
    uint32_t far_left = other_end[left], far_right = other_end[right];
    other_end[left] = (uint32_t)left;
    other_end[right] = (uint32_t)right;
    if (far_left == right)
        return true;
    other_end[far_left] = far_right;
    other_end[far_right] = far_left;
    return false;
}

STEP enum status sweep(struct job *job, const struct planes *planes, uint32_t *other_end,
                       struct census *census) {
    const size_t pitch = planes->pitch;
    for (size_t row = 0; row < planes->grid.height; row++) {
        const uint64_t *below = planes->east + row * pitch, *above = below - pitch;
        for (size_t word = 0; word < pitch; word++) {
            // A stretch that runs on into the next word is simply joined in two pieces.
            uint64_t level = above[word] ^ below[word];
            uint64_t firsts = level & ~(level << 1), lasts = level & ~(level >> 1);
            for (; firsts; firsts &= firsts - 1, lasts &= lasts - 1) {
                size_t left = 64 * word + lowest_bit(firsts);
                if (join(other_end, left, 64 * word + lowest_bit(lasts) + 1))
                    note_loop(&planes->grid, (struct position){row, left},
                              above[word] >> left % 64 & 1, census);
            }
        }
        if (should_stop(job, 8 * pitch))
            return INTERRUPTED;
    }
    return DONE;
}

STEP enum status measure_loop(struct job *job, const struct planes *planes, struct loop *loop) {
    struct census census = fill_and_count(planes);
    for (int round = 0; round < SMOOTHING_ROUNDS; round++) {
        if (should_stop(job, planes->words))
            return INTERRUPTED;
        pull_in_fingers(planes, planes->east, planes->spare, true);
        pull_in_fingers(planes, planes->spare, planes->east, false);
    }

    uint32_t *other_end = malloc(planes->grid.width * sizeof *other_end);
    if (!other_end)
        return NO_MEMORY;
    for (size_t column = 0; column < planes->grid.width; column++)
        other_end[column] = (uint32_t)column;
    enum status status = sweep(job, planes, other_end, &census);
    free(other_end);

    loop->length = census.length;
    // Inside a stray, the loop through S was itself a hole.
    loop->area = (uint64_t)llabs(census.area);
    return status == DONE && census.candidates != 1 ? DECLINED : status;
}
