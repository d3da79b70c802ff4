// Hands that have been read, a column for each thing known about them, in input order.
#ifndef AOC23_COLUMNS_H
#define AOC23_COLUMNS_H

#include <stddef.h>

#include "cards/key.h"

struct columns {
    size_t count;
    uint32_t *bids;
    struct key *keys[RULE_SETS]; // for the sort
    uint32_t *cards;             // for the tally: the plain strength without its type
    uint64_t *lines;             // for a ranking, or else NULL
};

#endif
