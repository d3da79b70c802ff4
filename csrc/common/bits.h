// Operations on a word of bits for the portable kernels, which can count on no instruction.
#ifndef AOC23_BITS_H
#define AOC23_BITS_H

#include <stdint.h>

#include "common/compiler.h"

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

// A population count: sums of two bits, then of four, then of eight, then of all.
static inline unsigned count_bits(uint64_t word) {
    word -= word >> 1 & EACH_BYTE(0x55);
    word = (word & EACH_BYTE(0x33)) + (word >> 2 & EACH_BYTE(0x33));
    return (unsigned)(((word + (word >> 4)) & EACH_BYTE(0x0F)) * EACH_BYTE(1) >> 56);
}

// The position of the lowest set bit. There must be one.
static inline size_t lowest_bit(uint64_t word) {
#ifdef GNU_EXTENSIONS
    return (size_t)__builtin_ctzll(word);
#else
    return count_bits(~word & (word - 1));
#endif
}

// Eight bytes, the first being the lowest on any CPU. Compilers make this one load.
static inline uint64_t word_at(const uint8_t *at) {
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

static inline void put_word(uint8_t *at, uint64_t word) {
    for (int i = 0; i < 8; i++)
        at[i] = (uint8_t)(word >> 8 * i);
}

#endif
