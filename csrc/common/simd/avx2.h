// The wrappers of common/simd.h for AVX2.
#include <immintrin.h>

#define VECTOR_BYTES 32
#define VECTORISED __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define WITH_PEXT
#include "common/simd.h"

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

VECTOR_INLINE u32s lesser_u32s(u32s a, u32s b) {
    return (u32s)_mm256_min_epu32((__m256i)a, (__m256i)b);
}

VECTOR_INLINE u32s greater_u32s(u32s a, u32s b) {
    return (u32s)_mm256_max_epu32((__m256i)a, (__m256i)b);
}

VECTOR_INLINE u32s lane_numbers(void) { return (u32s){0, 1, 2, 3, 4, 5, 6, 7}; }

VECTOR_INLINE u32s lesser_or_greater(u32s a, u32s b, unsigned bit) {
    __m256i has_bit = (__m256i)((lane_numbers() & bit) != 0);
    return (u32s)_mm256_blendv_epi8((__m256i)lesser_u32s(a, b), (__m256i)greater_u32s(a, b),
                                    has_bit);
}

// A shuffle within each half of a vector is the quickest, so the halves swap only if they must.
VECTOR_INLINE u32s swap_lanes(u32s lanes, unsigned flip) {
    if (flip >= 4)
        lanes = (u32s)_mm256_permute4x64_epi64((__m256i)lanes, _MM_SHUFFLE(1, 0, 3, 2));
    return (u32s)look_up((u8s)lanes, table(IN_ORDER) ^ (uint8_t)(flip % 4 * sizeof(uint32_t)));
}
