// The middle step of the radix sort. It is in a header so that each kernel compiles it for itself.
#ifndef AOC23_PLACES_H
#define AOC23_PLACES_H

#include "cards/key.h"
#include "common/compiler.h"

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

#endif
