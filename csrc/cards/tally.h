#ifndef AOC23_TALLY_H
#define AOC23_TALLY_H

#include "cards/columns.h"
#include "common/wide.h"

// The copies of one hand. It is kept small, since the speed depends on how many fit in the cache.
struct pile {
    uint32_t copies, bids;
};

// Starts as all zeros.
struct tally {
    struct wide ties; // the sum of bid * earlier copies
    struct pile piles[DISTINCT_HANDS];
    uint32_t carries[DISTINCT_HANDS]; // how often a pile's sum of bids has overflowed
};

void tally_add(struct tally *tally, const struct columns *hands);

// Sums rank * bid under both rule sets.
void tally_sum(const struct tally *tally, struct wide totals[RULE_SETS]);

#endif
