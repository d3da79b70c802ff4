// The kernels of day 7. They read clean lines: five cards, a space, a bid, and LF or CRLF.
#ifndef AOC23_CLEAN_H
#define AOC23_CLEAN_H

#include "cards/tally.h"
#include "common/text.h"

enum {
    BATCH_BYTES = 2048,
    BATCH_ROOM = BATCH_BYTES / 8 + 24, // for a batch's entries in a column, in whole vectors
    BYTES_BEFORE_BATCH = 8,            // must be readable
};

// A kernel appends the hands of some whole lines from the first BATCH_BYTES or so of `text`, and
// returns their size in bytes, which is 0 if it declines. Without a tally it writes their keys.
// With one it writes their cards, and starts to fetch their piles.
size_t read_clean_by_words(struct span text, const struct tally *tally, struct columns *columns);

#endif
