// The vector kernel of day 10. It does not walk the loop: a walk waits for each tile before it can
// find the next, while a bit a tile lets one instruction treat hundreds of tiles at once.
//
//   1. links.c    Check every byte, and note which neighbours are joined.
//   2. prune.c    Drop every pipe with a loose end, until only closed loops are left.
//   3. measure.c  Count the links for the length, and the squares inside for the area.
//                 Then find the few stray loops, and take their share away again.
//
// Whatever is untidy, wrong or strange is declined, and the portable kernel deals with it.
#ifndef AOC23_MAZE_VECTOR_H
#define AOC23_MAZE_VECTOR_H

#include "maze/loop.h"

// Sets only the loop's length and area.
enum status measure_clean_maze(struct job *job, struct span text, struct loop *loop);

// A plane has a bit for each tile, the lowest bit of a word being the westernmost. Rows are padded
// with zeros to whole words, and there is a row of zeros above and below. So one flat loop over the
// words can look in all four directions, with no case for the edges.
struct planes {
    struct grid grid;    // the text itself
    size_t pitch, words; // in a row, and in a plane
    uint64_t *east;      // the tile is joined to its eastern neighbour
    uint64_t *south;     // the tile is joined to its southern neighbour
    uint64_t *spare;
};

// For each bit of *word, the bit to its west.
static inline uint64_t from_west(const uint64_t *word) { return word[0] << 1 | word[-1] >> 63; }

static inline uint64_t from_east(const uint64_t *word) { return word[0] >> 1 | word[1] << 63; }

// The three steps, in order. The last one overwrites the links.
enum status find_links(struct job *job, struct planes *planes);
enum status prune_loose_ends(struct job *job, const struct planes *planes);
enum status measure_loop(struct job *job, const struct planes *planes, struct loop *loop);

#endif
