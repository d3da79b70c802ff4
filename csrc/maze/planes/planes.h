// The kernels of day 10. They do not walk the loop: a walk waits for each tile before it can find
// the next, while a bit a tile lets one instruction treat 64 tiles or more at once.
//
//   1. links.h    Check every byte, and note which neighbours are joined.
//   2. prune.h    Drop every pipe with a loose end, until only closed loops are left.
//   3. measure.h  Count the links for the length, and the squares inside for the area.
//                 Then find the few stray loops, and take their share away again.
//
// The steps are plain C. Each kernel compiles them for its own instructions, and portable.c or
// vector.h adds a way to read tiles. Whatever is wrong or strange is declined, and left to the
// walk.
#ifndef AOC23_PLANES_H
#define AOC23_PLANES_H

#include "maze/loop.h"

// Checks the tiles and finds the start, too. Declines if it would need more than `room` bytes.
enum status measure_by_planes(struct job *job, struct grid *grid, size_t room, struct loop *loop);

// Words; a plane starts and ends where a cache line and the widest vector do.
enum { PLANE_GRAIN = 8 };

// A plane has a bit for each tile, the lowest bit of a word being the westernmost. Rows are padded
// with zeros to whole words, and there is a row of zeros above and below. So one flat loop over the
// words can look in all four directions, with no case for the edges.
struct planes {
    struct grid grid;
    size_t pitch, words; // in a row, and in a plane
    uint64_t *east;      // the tile is joined to its eastern neighbour
    uint64_t *south;     // the tile is joined to its southern neighbour
    uint64_t *spare;
};

// As `word != 0`, in a form that even the oldest vector instructions have.
static inline uint64_t any_in(uint64_t word) { return (word | (0 - word)) >> 63; }

// For each bit of *word, the bit to its west.
static inline uint64_t from_west(const uint64_t *word) { return word[0] << 1 | word[-1] >> 63; }

static inline uint64_t from_east(const uint64_t *word) { return word[0] >> 1 | word[1] << 63; }

// Three of the exits of up to 64 tiles. links.h says what they mean.
struct exits {
    uint64_t north, south, east;
};

enum status run_portable_steps(struct job *job, struct planes *planes, struct loop *loop);

#endif
