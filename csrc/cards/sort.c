// Ranks hands without comparing any two: a radix sort in two passes, the low half first.
//
// Counting how often each value of a strength's half occurs tells where every hand belongs in the
// order of that half. One pass lists the hands in order of the low half. A second pass, by the high
// half, would finish the sort; but a hand's place in that order is its rank, so the pass moves
// nothing. Both passes keep equal hands in the order that they came.
#include "cards/sort.h"

#include <stdlib.h>
#include <string.h>

#include "cards/places.h"
#include "common/kernel.h"

struct sorter *new_sorter(size_t count) {
    return malloc(sizeof(struct sorter) + count * sizeof(uint32_t));
}

void order_by_low_half(const struct job *job, struct sorter *sorter, const struct key *keys,
                       size_t count) {
    memset(sorter, 0, sizeof *sorter);
    UNROLLED
    for (size_t i = 0; i < count; i++) {
        sorter->places[keys[i].low]++;
        sorter->places[keys[i].high]++;
    }
    if (job->kernel && job->kernel->counts_to_places)
        job->kernel->counts_to_places(sorter->places);
    else
        counts_to_places(sorter->places);
    UNROLLED
    for (size_t i = 0; i < count; i++)
        sorter->order[sorter->places[keys[i].low]++] = (uint32_t)i;
}

enum status sum_by_sorting(const struct job *job, const struct columns *hands,
                           struct wide totals[RULE_SETS]) {
    const struct columns in = *hands;
    assert(0 < in.count && in.count <= UINT32_MAX);
    const size_t sum_fits =
        UINT32_MAX / in.count; // so many products of a rank and a bid, in 64 bits
    struct sorter *sorter = new_sorter(in.count);
    if (!sorter)
        return NO_MEMORY;
    for (int rules = 0; rules < RULE_SETS; rules++) {
        const struct key *keys = in.keys[rules];
        order_by_low_half(job, sorter, keys, in.count);
        totals[rules] = (struct wide){0, 0};
        for (size_t i = 0; i < in.count;) {
            size_t end = in.count - i < sum_fits ? in.count : i + sum_fits;
            uint64_t sum = 0;
            UNROLLED
            for (; i < end; i++) {
                uint32_t hand = sorter->order[i], rank = next_rank(sorter, keys[hand]);
                sum += (uint64_t)rank * in.bids[hand];
            }
            wide_add(&totals[rules], sum);
        }
    }
    free(sorter);
    return DONE;
}
