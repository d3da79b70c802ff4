// What both sweeps share: the count of all loops together, from which they take each stray away.
#ifndef AOC23_CENSUS_H
#define AOC23_CENSUS_H

#include "maze/planes/planes.h"

#include <stdlib.h>

#include "common/compiler.h"

enum {
    LONGEST_STRAY = 32, // chance makes none so long; a maze that has one is declined
    MOST_BRACKETS = 64,
};

struct census {
    uint64_t length;   // of all the loops but the strays found so far
    int64_t area;      // of the same, where a hole counts as negative
    size_t candidates; // loops that may be the one through S
};

// How far a sweep has come. Bit i of `opens` is set if the i-th pipe that hangs into this row has
// its other end further right.
struct frontier {
    size_t row;
    uint64_t opens;
};

// A pipe goes down between any two squares of a row that differ.
static inline uint64_t pipes_beside(const uint64_t *squares) {
    return *squares ^ from_west(squares);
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

#endif
