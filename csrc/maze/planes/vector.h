// The vector kernel of day 10. It looks up the exits of many tiles with one instruction, and
// gathers a bit from each of them with another.
#include "maze/planes/planes.h"

#include "common/simd.h"

enum { TO_NORTH = 0x80, TO_SOUTH = 0x40, TO_EAST = 0x20 };

VECTOR_INLINE struct exits exits_of_block(const uint8_t *block) {
    // Each tile has its own low four bits, once '|' is lowered to 'p' to part it from 'L'.
    static const uint8_t labels[16] = {
        ['p' % 16] = '|', ['-' % 16] = '-', ['L' % 16] = 'L', ['J' % 16] = 'J', ['7' % 16] = '7',
        ['F' % 16] = 'F', ['.' % 16] = '.', ['I' % 16] = 'I', ['O' % 16] = 'O',
    };
    static const uint8_t ways[16] = {
        ['p' % 16] = TO_NORTH | TO_SOUTH,
        ['-' % 16] = TO_EAST,
        ['L' % 16] = TO_NORTH | TO_EAST,
        ['J' % 16] = TO_NORTH,
        ['7' % 16] = TO_SOUTH,
        ['F' % 16] = TO_SOUTH | TO_EAST,
    };
    u8s north[BLOCK_VECTORS], south[BLOCK_VECTORS], east[BLOCK_VECTORS];
    for (size_t i = 0; i < BLOCK_VECTORS; i++) {
        u8s tiles = load(block + i * VECTOR_BYTES);
        u8s slots = lesser(tiles, (u8s){0} + 'p');
        north[i] = look_up(table(ways), slots) | (u8s)(look_up(table(labels), slots) != tiles);
        south[i] = north[i] + north[i];
        east[i] = south[i] + south[i];
    }
    return (struct exits){top_bits(north), top_bits(south), top_bits(east)};
}

VECTOR_INLINE struct exits exits_of(const uint8_t *block, size_t count, const uint8_t *end) {
    (void)count; // more cost no more
    PREFETCH(block + 2048);
    if (end - block >= BLOCK_BYTES)
        return exits_of_block(block);
    uint8_t padded[BLOCK_BYTES] = {0};
    memcpy(padded, block, (size_t)(end - block));
    return exits_of_block(padded);
}

#define STEP VECTORISED static
#include "maze/planes/steps.h"
