// The count of all loops together, from which a sweep takes each stray one away.
#ifndef AOC23_CENSUS_H
#define AOC23_CENSUS_H

#include "maze/planes/planes.h"

#include <stdlib.h>

#include "common/compiler.h"

enum { LONGEST_STRAY = 32 }; // chance makes none so long; a maze that has one is declined

struct census {
    uint64_t length;   // of all the loops but the strays found so far
    int64_t area;      // of the same, where a hole counts as negative
    size_t candidates; // loops that may be the one through S
};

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
