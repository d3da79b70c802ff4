// Sums of up to 128 bits, in plain C.
#ifndef AOC23_WIDE_H
#define AOC23_WIDE_H

#include <stdint.h>

struct wide {
    uint64_t low, high;
};

static inline void wide_add(struct wide *sum, uint64_t value) {
    sum->low += value;
    sum->high += sum->low < value;
}

static inline void wide_add_product(struct wide *sum, uint64_t large, uint32_t small) {
    uint64_t upper = (large >> 32) * small;
    wide_add(sum, (large & UINT32_MAX) * small);
    wide_add(sum, upper << 32);
    sum->high += upper >> 32;
}

#endif
