// A strength in the form that the sort wants: two halves of three digits, each already turned into
// the index of its counter.
//
// The counters are one table. A half's first digit picks the column and its other two the row, so
// consecutive values lie below each other, and a running sum does all the columns at once.
//
//     hand     K3K9T, one pair
//     digits   1 11 1 | 11 7 8           the type, then each card's place in 23456789TJQKA
//     high     column 13 + 1, row 11 * 13 + 1 = 144     so its index is 144 * 20 + 14
//     low      column 11,     row  7 * 13 + 8 =  99     so its index is  99 * 20 + 11
#ifndef AOC23_KEY_H
#define AOC23_KEY_H

#include <assert.h>

#include "cards/hand.h"

enum {
    KEY_ROWS = CARD_KINDS * CARD_KINDS,
    FIRST_TYPE_COLUMN = CARD_KINDS,
    KEY_COLUMNS = FIRST_TYPE_COLUMN + HAND_TYPES,
    HALF_VALUES = KEY_ROWS * CARD_KINDS,
};

static_assert(KEY_ROWS * KEY_COLUMNS <= INT16_MAX, "the kernels work out a half in 15 bits");

struct key {
    uint16_t high; // the type and the first two cards
    uint16_t low;  // the last three cards
};

static inline struct key key_of(uint32_t strength) {
    uint32_t high = strength / HALF_VALUES, low = strength % HALF_VALUES;
    return (struct key){
        (uint16_t)(high % KEY_ROWS * KEY_COLUMNS + high / KEY_ROWS + FIRST_TYPE_COLUMN),
        (uint16_t)(low % KEY_ROWS * KEY_COLUMNS + low / KEY_ROWS),
    };
}

static inline unsigned type_of(struct key key) {
    return (unsigned)key.high % KEY_COLUMNS - FIRST_TYPE_COLUMN;
}

// The strength without its type.
static inline uint32_t cards_of(struct key key) {
    uint32_t high = key.high, low = key.low;
    return high / KEY_COLUMNS * HALF_VALUES + low % KEY_COLUMNS * KEY_ROWS + low / KEY_COLUMNS;
}

#endif
