// The few vector operations that C's own operators lack. Each file in simd/ has them for one
// instruction set. The kernels are written against these, so one source serves all.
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
//
// The sorting network needs these, on 32-bit lanes, so NEON goes without:
//
//   lesser_u32s(a, b), greater_u32s(a, b)
//   lane_numbers()                0, 1, 2 and so on
//   swap_lanes(v, flip)           lane i ^ flip in each lane i, for a constant flip
//   lesser_or_greater(a, b, bit)  the greater in lanes whose number has that bit, else the lesser
//
// WITH_PEXT says that pext and pdep may be used. WITH_WORDS_AROUND says that there is a quick
//
//   words_around(block, bits, before, after)
//
// which copies the eight bytes before, and the eight after, each of the first eight marked bytes.
#ifndef AOC23_SIMD_H
#define AOC23_SIMD_H

#include <stdint.h>
#include <string.h>

#include "common/compiler.h"

#define VECTOR_INLINE VECTORISED static ALWAYS_INLINE
#define VECTOR_OF(bytes) __attribute__((vector_size(bytes)))

// A block is the 64 bytes that become one word of bits.
enum { BLOCK_BYTES = 64, BLOCK_VECTORS = BLOCK_BYTES / VECTOR_BYTES };

typedef uint8_t u8s VECTOR_OF(VECTOR_BYTES);
typedef int8_t i8s VECTOR_OF(VECTOR_BYTES);
typedef uint16_t u16s VECTOR_OF(VECTOR_BYTES);
typedef uint32_t u32s VECTOR_OF(VECTOR_BYTES);
typedef uint64_t u64s VECTOR_OF(VECTOR_BYTES);

static const uint8_t IN_ORDER[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

VECTOR_INLINE u8s load(const void *from) {
    u8s vector;
    memcpy(&vector, from, sizeof vector);
    return vector;
}

VECTOR_INLINE void store(void *to, u32s vector) { memcpy(to, &vector, sizeof vector); }

VECTOR_INLINE unsigned count_bits(uint64_t word) { return (unsigned)__builtin_popcountll(word); }

#endif
