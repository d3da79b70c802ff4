// The few vector operations that C's own operators lack, once for AVX2 and once for NEON.
// The kernels are written against these, so one source serves both.
//
//   table(t)            16 bytes, made ready for look_up
//   look_up(t, v)       t[byte % 16] for each byte of v, or 0 where the byte is 128 or more
//   lesser(a, b)        the smaller of each pair of bytes
//   join_bytes(v, b)    first * b + second for each two bytes, which must come to less than 256
//   join_u16s(v, b)     the same for each two 16-bit numbers, all three less than 32,768
//   sum_bytes(v)        the sum of the eight bytes in each 64-bit lane
//   narrow(a, b)        the 32-bit lanes of a and then of b, each small enough for 16 bits
//   top_bits(block)     the top bit of each of 64 bytes, as one word
//   lowest_bit(word)    the position of the lowest set bit, or 64 if there is none
//   count_bits(word)    how many are set
#ifndef AOC23_SIMD_H
#define AOC23_SIMD_H

#include <stdint.h>
#include <string.h>

#include "common/compiler.h"

#ifdef VECTOR_AVX2
#include <immintrin.h>
enum { VECTOR_BYTES = 32 };
#else
#include <arm_neon.h>
enum { VECTOR_BYTES = 16 };
#endif

// A block is the 64 bytes that become one word of bits.
enum { BLOCK_BYTES = 64, BLOCK_VECTORS = BLOCK_BYTES / VECTOR_BYTES };

typedef uint8_t u8s VECTOR_OF(VECTOR_BYTES);
typedef int8_t i8s VECTOR_OF(VECTOR_BYTES);
typedef uint16_t u16s VECTOR_OF(VECTOR_BYTES);
typedef uint32_t u32s VECTOR_OF(VECTOR_BYTES);
typedef uint64_t u64s VECTOR_OF(VECTOR_BYTES);

VECTOR_INLINE u8s load(const void *from) {
    u8s vector;
    memcpy(&vector, from, sizeof vector);
    return vector;
}

VECTOR_INLINE void store(void *to, u32s vector) { memcpy(to, &vector, sizeof vector); }

VECTOR_INLINE unsigned count_bits(uint64_t word) { return (unsigned)__builtin_popcountll(word); }

#ifdef VECTOR_AVX2

VECTOR_INLINE u8s table(const uint8_t bytes[16]) {
    return (u8s)_mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)bytes));
}

VECTOR_INLINE u8s look_up(u8s entries, u8s indexes) {
    return (u8s)_mm256_shuffle_epi8((__m256i)entries, (__m256i)indexes);
}

VECTOR_INLINE u8s lesser(u8s a, u8s b) { return (u8s)_mm256_min_epu8((__m256i)a, (__m256i)b); }

VECTOR_INLINE u16s join_bytes(u8s digits, uint8_t base) {
    return (u16s)_mm256_maddubs_epi16((__m256i)digits, _mm256_set1_epi16((short)(1 << 8 | base)));
}

VECTOR_INLINE u32s join_u16s(u16s digits, uint16_t base) {
    return (u32s)_mm256_madd_epi16((__m256i)digits, _mm256_set1_epi32(1 << 16 | base));
}

VECTOR_INLINE u64s sum_bytes(u8s bytes) {
    return (u64s)_mm256_sad_epu8((__m256i)bytes, _mm256_setzero_si256());
}

// AVX2 packs each half of a vector apart from the other, which swaps the middle quarters.
VECTOR_INLINE u16s narrow(u32s a, u32s b) {
    __m256i packed = _mm256_packus_epi32((__m256i)a, (__m256i)b);
    return (u16s)_mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
}

VECTOR_INLINE uint64_t top_bits(const u8s block[BLOCK_VECTORS]) {
    uint64_t low = (uint32_t)_mm256_movemask_epi8((__m256i)block[0]);
    uint64_t high = (uint32_t)_mm256_movemask_epi8((__m256i)block[1]);
    return high << 32 | low;
}

VECTOR_INLINE size_t lowest_bit(uint64_t word) { return _tzcnt_u64(word); }

#else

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

#endif
#endif
