#ifndef AOC23_CARDS_VECTOR_H
#define AOC23_CARDS_VECTOR_H

#include "cards/tally.h"
#include "common/text.h"

enum {
    BATCH_BYTES = 2048,
    BATCH_ROOM = BATCH_BYTES / 8 + 8, // the most entries that a batch writes in a column
    BYTES_BEFORE_BATCH = 8,           // must be readable
};

// Appends the hands of the whole lines in the first BATCH_BYTES or so of `text`, and returns their
// size in bytes. Returns 0, having added none, unless every one of those lines is clean.
// Without a tally it writes their keys. With one it writes their cards, and starts to fetch
// their piles.
size_t read_clean_batch(struct span text, const struct tally *tally, struct columns *columns);

#endif
