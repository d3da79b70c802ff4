// Every hand with its rank, for people to look at.
#ifndef AOC23_RANKING_H
#define AOC23_RANKING_H

#include <assert.h>

#include "cards/columns.h"
#include "common/job.h"

// Python and NumPy read these in place, so the fields are sized to leave no padding.
struct ranked_hand {
    uint64_t rank;
    char cards[HAND_SIZE];
    uint8_t type; // from 1
    char plays_as[HAND_SIZE + 1];
    uint32_t bid;
    uint64_t winnings, line;
};

static_assert(sizeof(struct ranked_hand) == 40, "aoc23/_cards.py and old pickles have this layout");

// Writes a row for each of the hands, weakest first. They must have their keys and lines.
enum status rank_hands(struct job *job, const struct columns *hands, enum rules rules,
                       struct ranked_hand *rows);

// Writes the hands in the order of their lines, and their size in bytes to `size`.
enum status write_hands(struct job *job, const struct columns *hands, uint8_t *out, size_t *size);

// Finds the rows of a ranking whose hand has these cards side by side. It counts them, and copies
// them to `out` unless that is NULL.
enum status select_rows(struct job *job, struct span rows, struct span cards, uint8_t *out,
                        size_t *count);

#endif
