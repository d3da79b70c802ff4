// The wrappers of common/simd.h for NEON.
#include <arm_neon.h>

#define VECTOR_BYTES 16
#define VECTORISED
#include "common/simd.h"

VECTOR_INLINE u8s table(const uint8_t bytes[16]) { return load(bytes); }

VECTOR_INLINE u8s look_up(u8s entries, u8s indexes) {
    return (u8s)vqtbl1q_u8((uint8x16_t)entries, (uint8x16_t)(indexes & 0x8F));
}

VECTOR_INLINE u8s lesser(u8s a, u8s b) { return (u8s)vminq_u8((uint8x16_t)a, (uint8x16_t)b); }

VECTOR_INLINE u16s join_bytes(u8s digits, uint8_t base) {
    u8s weights = (u8s)vdupq_n_u16((uint16_t)(1 << 8 | base));
    return (u16s)vpaddlq_u8((uint8x16_t)(digits * weights));
}

VECTOR_INLINE u32s join_u16s(u16s digits, uint16_t base) {
    u32s pairs = (u32s)digits;
    return (pairs & 0xFFFF) * base + (pairs >> 16);
}

VECTOR_INLINE u64s sum_bytes(u8s bytes) {
    return (u64s)vpaddlq_u32(vpaddlq_u16(vpaddlq_u8((uint8x16_t)bytes)));
}

VECTOR_INLINE u16s narrow(u32s a, u32s b) { return (u16s)vuzp1q_u16((uint16x8_t)a, (uint16x8_t)b); }

// NEON has no such instruction: give each byte its bit's value, and add neighbours three times.
VECTOR_INLINE uint64_t top_bits(const u8s block[BLOCK_VECTORS]) {
    const u8s values = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t bits[BLOCK_VECTORS];
    for (size_t i = 0; i < BLOCK_VECTORS; i++)
        bits[i] = (uint8x16_t)((u8s)((i8s)block[i] < 0) & values);
    uint8x16_t fours = vpaddq_u8(vpaddq_u8(bits[0], bits[1]), vpaddq_u8(bits[2], bits[3]));
    return ((u64s)vpaddq_u8(fours, fours))[0];
}

VECTOR_INLINE size_t lowest_bit(uint64_t word) { return count_bits(~word & (word - 1)); }
