// The wrappers of common/simd.h for AVX-512, with VBMI2 and VPOPCNTDQ.
#ifndef VECTORISED // the tests bring plain twins of the instructions
#include <immintrin.h>

#define VECTORISED \
    __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi,avx512vbmi2," \
                          "avx512vpopcntdq,bmi,bmi2,popcnt")))
#endif

#define VECTOR_BYTES 64
#define WITH_PEXT
#define WITH_WORDS_AROUND
#include "common/simd.h"

VECTOR_INLINE u8s table(const uint8_t bytes[16]) {
    return (u8s)_mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)bytes));
}

VECTOR_INLINE u8s look_up(u8s entries, u8s indexes) {
    return (u8s)_mm512_shuffle_epi8((__m512i)entries, (__m512i)indexes);
}

VECTOR_INLINE u8s lesser(u8s a, u8s b) { return (u8s)_mm512_min_epu8((__m512i)a, (__m512i)b); }

VECTOR_INLINE u16s join_bytes(u8s digits, uint8_t base) {
    return (u16s)_mm512_maddubs_epi16((__m512i)digits, _mm512_set1_epi16((short)(1 << 8 | base)));
}

VECTOR_INLINE u32s join_u16s(u16s digits, uint16_t base) {
    return (u32s)_mm512_madd_epi16((__m512i)digits, _mm512_set1_epi32(1 << 16 | base));
}

VECTOR_INLINE u64s sum_bytes(u8s bytes) {
    return (u64s)_mm512_sad_epu8((__m512i)bytes, _mm512_setzero_si512());
}

VECTOR_INLINE u16s narrow(u32s a, u32s b) {
    const u16s even = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30,
                       32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62};
    return (u16s)_mm512_permutex2var_epi16((__m512i)a, (__m512i)even, (__m512i)b);
}

VECTOR_INLINE uint64_t top_bits(const u8s block[BLOCK_VECTORS]) {
    return _mm512_movepi8_mask((__m512i)block[0]);
}

VECTOR_INLINE size_t lowest_bit(uint64_t word) { return _tzcnt_u64(word); }

VECTOR_INLINE u32s lesser_u32s(u32s a, u32s b) {
    return (u32s)_mm512_min_epu32((__m512i)a, (__m512i)b);
}

VECTOR_INLINE u32s greater_u32s(u32s a, u32s b) {
    return (u32s)_mm512_max_epu32((__m512i)a, (__m512i)b);
}

VECTOR_INLINE u32s lane_numbers(void) {
    return (u32s){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
}

VECTOR_INLINE u32s lesser_or_greater(u32s a, u32s b, unsigned bit) {
    uint16_t has_bit = bit == 1 ? 0xAAAA : bit == 2 ? 0xCCCC : bit == 4 ? 0xF0F0 : 0xFF00;
    return (u32s)_mm512_mask_max_epu32((__m512i)lesser_u32s(a, b), has_bit, (__m512i)a, (__m512i)b);
}

VECTOR_INLINE u32s swap_lanes(u32s lanes, unsigned flip) {
    if (flip < 4)
        return (u32s)look_up((u8s)lanes, table(IN_ORDER) ^ (uint8_t)(flip * sizeof(uint32_t)));
    return (u32s)_mm512_permutexvar_epi32((__m512i)(lane_numbers() ^ flip), (__m512i)lanes);
}

// It lists the places of the set bits, spreads each over a lane, and counts up from there.
VECTOR_INLINE void words_around(const uint8_t *block, uint64_t bits, uint64_t before[8],
                                uint64_t after[8]) {
    enum { WORD = 8, REST = 2 * WORD + 1 };
    const u64s lanes = (u64s){0, 1, 2, 3, 4, 5, 6, 7} * UINT64_C(0x0101010101010101);
    const u8s steps = (u8s)((u64s){0} + UINT64_C(0x0706050403020100));
    __m512i places = _mm512_maskz_compress_epi8(bits, (__m512i)((u8s)(lanes * WORD) + steps));
    u8s from = (u8s)_mm512_permutexvar_epi8((__m512i)lanes, places) + steps;
    __m512i first = (__m512i)load(block - WORD);
    __m512i rest = _mm512_maskz_loadu_epi8((1 << REST) - 1, block + BLOCK_BYTES - WORD);
    store(before, (u32s)_mm512_permutex2var_epi8(first, (__m512i)from, rest));
    store(after, (u32s)_mm512_permutex2var_epi8(first, (__m512i)(from + WORD + 1), rest));
}
