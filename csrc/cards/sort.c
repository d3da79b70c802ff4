// Ranks hands without comparing any two.
//
// Counting how often each value of a strength's half occurs tells where every hand belongs in the
// order of that half. One pass lists the hands in order of the low half. A second pass, by the high
// half, would finish the sort; but a hand's place in that order is its rank, so the pass moves
// nothing. Both passes keep equal hands in the order that they came.
#include "cards/sort.h"

#include <stdlib.h>
#include <string.h>

#include "common/compiler.h"

enum { SUM_FITS = 1 << 14 }; // so many products of an 18-bit rank and a bid fit in 64 bits

struct sorter {
    uint32_t places[KEY_ROWS * KEY_COLUMNS]; // how many hands go before the next with this half
    uint32_t order[];
};

// Replaces each count by the sum of the counts for the lesser values of its half.
static ALWAYS_INLINE void counts_to_places(uint32_t *counts) {
    uint32_t totals[KEY_COLUMNS] = {0}, before[KEY_COLUMNS];
    for (size_t row = 0; row < KEY_ROWS; row++)
        for (size_t column = 0; column < KEY_COLUMNS; column++)
            totals[column] += counts[row * KEY_COLUMNS + column];
    // Each half starts from 0: the low one in the first column, the high one in its own.
    for (size_t column = 0; column < KEY_COLUMNS; column++)
        before[column] = column % FIRST_TYPE_COLUMN ? before[column - 1] + totals[column - 1] : 0;
    for (size_t row = 0; row < KEY_ROWS; row++)
        for (size_t column = 0; column < KEY_COLUMNS; column++) {
            uint32_t count = counts[row * KEY_COLUMNS + column];
            counts[row * KEY_COLUMNS + column] = before[column];
            before[column] += count;
        }
}

// The same code, compiled for the wider vectors.
VECTORISED static void counts_to_places_with_vectors(uint32_t *counts) { counts_to_places(counts); }

static void order_by_low_half(const struct job *job, struct sorter *sorter, const struct key *keys,
                              size_t count) {
    memset(sorter, 0, sizeof *sorter);
    UNROLLED
    for (size_t i = 0; i < count; i++) {
        sorter->places[keys[i].low]++;
        sorter->places[keys[i].high]++;
    }
    if (job->use_vectors)
        counts_to_places_with_vectors(sorter->places);
    else
        counts_to_places(sorter->places);
    UNROLLED
    for (size_t i = 0; i < count; i++)
        sorter->order[sorter->places[keys[i].low]++] = (uint32_t)i;
}

enum status sum_by_sorting(const struct job *job, const struct columns *hands,
                           struct wide totals[RULE_SETS]) {
    const struct columns in = *hands;
    struct sorter *sorter = malloc(sizeof *sorter + in.count * sizeof *sorter->order);
    if (!sorter)
        return NO_MEMORY;
    for (int rules = 0; rules < RULE_SETS; rules++) {
        const struct key *keys = in.keys[rules];
        order_by_low_half(job, sorter, keys, in.count);
        totals[rules] = (struct wide){0, 0};
        for (size_t i = 0; i < in.count;) {
            size_t end = in.count - i < SUM_FITS ? in.count : i + SUM_FITS;
            uint64_t sum = 0;
            UNROLLED
            for (; i < end; i++) {
                uint32_t hand = sorter->order[i], rank = ++sorter->places[keys[hand].high];
                sum += (uint64_t)rank * in.bids[hand];
            }
            wide_add(&totals[rules], sum);
        }
    }
    free(sorter);
    return DONE;
}
