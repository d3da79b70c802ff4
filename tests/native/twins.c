// The AVX-512 kernel once more, with plain twins of its instructions, so that any CPU can test it.
// SIMDe has most of them.
#pragma GCC diagnostic ignored "-Wpsabi" // no vector leaves this file
#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_INLINE
#include <simde/x86/avx512.h>

static inline __m512i twin_of_compress(uint64_t mask, __m512i vector) {
    uint8_t bytes[64], kept[64] = {0};
    _mm512_storeu_si512(bytes, vector);
    for (size_t i = 0, count = 0; i < 64; i++)
        if (mask >> i & 1)
            kept[count++] = bytes[i];
    return _mm512_loadu_si512(kept);
}

static inline __m512i twin_of_masked_load(uint64_t mask, const uint8_t *from) {
    uint8_t bytes[64];
    for (size_t i = 0; i < 64; i++)
        bytes[i] = mask >> i & 1 ? from[i] : 0;
    return _mm512_loadu_si512(bytes);
}

static inline uint64_t twin_of_pext(uint64_t word, uint64_t mask) {
    uint64_t packed = 0;
    for (uint64_t bit = 1; mask; mask &= mask - 1, bit <<= 1)
        packed |= word & mask & (0 - mask) ? bit : 0;
    return packed;
}

static inline uint64_t twin_of_pdep(uint64_t word, uint64_t mask) {
    uint64_t spread = 0;
    for (; mask; mask &= mask - 1, word >>= 1)
        spread |= word & 1 ? mask & (0 - mask) : 0;
    return spread;
}

// NOLINTBEGIN(bugprone-reserved-identifier): these are the names that the kernel calls
#define _mm512_maskz_compress_epi8 twin_of_compress
#define _mm512_maskz_loadu_epi8 twin_of_masked_load
#undef _mm512_madd_epi16 // SIMDe 0.7 gives this name the wrong arguments
#define _mm512_madd_epi16 simde_mm512_madd_epi16
#define _pext_u64 twin_of_pext
#define _pdep_u64 twin_of_pdep
#define _tzcnt_u64(word) ((word) ? (size_t)__builtin_ctzll(word) : 64)
// NOLINTEND(bugprone-reserved-identifier)

#define VECTORISED
#include "common/simd/avx512.h"

#include "kernels/vector.h"

const struct kernel AVX512_BY_TWINS = VECTOR_KERNEL("avx512 by twins", sum_by_network);
