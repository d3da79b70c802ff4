// A strength in the form that the sort wants: two halves of three digits, each already turned into
// the index of its counter.
//
// The counters are one table. A half's first digit picks the column and its other two the row, so
// consecutive values lie below each other, and a running sum does all the columns at once.
#ifndef AOC23_KEY_H
#define AOC23_KEY_H

#include "cards/hand.h"

enum {
    KEY_ROWS = CARD_KINDS * CARD_KINDS,
    FIRST_TYPE_COLUMN = CARD_KINDS,
    KEY_COLUMNS = FIRST_TYPE_COLUMN + HAND_TYPES,
    HALF_VALUES = KEY_ROWS * CARD_KINDS,
};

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

// The strength without its type.
static inline uint32_t cards_of(struct key key) {
    uint32_t high = key.high, low = key.low;
    return high / KEY_COLUMNS * HALF_VALUES + low % KEY_COLUMNS * KEY_ROWS + low / KEY_COLUMNS;
}

#endif
