#ifndef AOC23_SORT_H
#define AOC23_SORT_H

#include "cards/columns.h"
#include "common/job.h"
#include "common/wide.h"

// About where the tally's fixed cost starts to pay.
enum { MOST_TO_SORT = 250000 };

// A kernel may have a sorting network, which gives the same sums as the sort for up to so many.
enum { INDEX_BITS = 10, MOST_FOR_NETWORK = 1 << INDEX_BITS };

struct sorter {
    uint32_t places[KEY_ROWS * KEY_COLUMNS]; // how many hands go before the next with this half
    uint32_t order[];
};

// For up to 2^32 - 1 hands. Returns NULL, or memory to be freed.
struct sorter *new_sorter(size_t count);

// The first pass, which fills `order`.
void order_by_low_half(const struct job *job, struct sorter *sorter, const struct key *keys,
                       size_t count);

// The second pass: call it once for each hand, in that order.
static inline uint32_t next_rank(struct sorter *sorter, struct key key) {
    return ++sorter->places[key.high];
}

// Sums rank * bid under both rule sets.
enum status sum_by_sorting(const struct job *job, const struct columns *hands,
                           struct wide totals[RULE_SETS]);

#endif
